"""The types of the arguments that Python programs pass, where a wrong one could not be used."""

from collections.abc import Iterable, Mapping
from os import PathLike
from types import UnionType
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.game import Game


class _Wanted(NamedTuple):
    """The types that an argument may have, and the words that ask for one."""

    types: type | UnionType
    described: str


_FILE = _Wanted(str | PathLike | None, "a file's name, as text or a Path")
_NAME_OR_FILE = _Wanted(str | PathLike | None, "a name or a file's name, as text or a Path")
_LIST = _Wanted(Iterable | None, "a list")
# Every other argument is read as text or as true or false, or is checked where it is used.
_WANTED = {
    "game": _Wanted(Game, "a Game, from generate() or from_code()"),
    "code": _Wanted(str, "a game code, as text"),
    "path": _Wanted(str | PathLike, _FILE.described),
    **dict.fromkeys(["map", "class_list", "words", "save_forces"], _FILE),
    **dict.fromkeys(["rules", "labels"], _NAME_OR_FILE),
    **dict.fromkeys(["variants", "names", "parts"], _LIST),
    "name_columns": _Wanted(Iterable | int | None, "a list of headings or numbers"),
}


def check_types(arguments: Mapping[str, object]) -> None:
    """Refuse an argument of a public function that has the wrong type, such as a code as `game`."""
    for keyword, value in arguments.items():
        wanted = _WANTED.get(keyword)
        if wanted and (not isinstance(value, wanted.types) or isinstance(value, bytes)):
            raise PapergenError(
                f"{keyword} is of type {type(value).__name__}. Give {wanted.described}."
            )
