"""The functions that Python programs call. Each loads only what it needs."""

import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from papergen.codes.code import decode, tidy
from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.jobs.games.coded import require_agreement
from papergen.jobs.games.finder import GameFinder, require_fit
from papergen.jobs.options.game import DEFAULT_RULES, GameOptions, text_from
from papergen.jobs.options.local import language_from, paper_from, usual_language
from papergen.jobs.options.types import check_types
from papergen.jobs.problems import Report
from papergen.language.voice import Voice
from papergen.reading.files.source import naming

if TYPE_CHECKING:
    from pathlib import Path

FileName = str | PathLike[str]


def generate(
    rules: FileName = DEFAULT_RULES,
    *,
    seed: int | str | None = None,
    size: int | str | tuple[int, int] | None = None,
    land: int | None = None,
    variants: Iterable[str] = (),
    map: FileName | None = None,
    labels: FileName | None = None,
) -> Game:
    """A game whose force is proved to fit. With no seed and no map, the map is a fresh one."""
    check_types(locals())
    options = GameOptions.of(
        rules=rules,
        seed=seed,
        size=size,
        land=land,
        variant=variants,
        map=map,
        labels=labels,
        language=usual_language(),
    )
    said: list[str] = []
    game = GameFinder(options, said.append).new()
    said += [f"{options.map}: {doubt.worded()}" for doubt in game.origin.doubts]
    for warning in said:
        warnings.warn(warning, stacklevel=2)
    require_fit(game)
    return game


def from_code(code: str) -> Game:
    """The game that a printed code stands for."""
    check_types(locals())
    if (recipe := decode(tidy(code))) and recipe.has_own_files:
        raise PapergenError(
            f"{tidy(code)} is the fingerprint of a game made from someone's own files, which "
            "from_code cannot make. Call generate() with those files and the same options, and "
            "compare its game's code."
        )
    return GameFinder(GameOptions(code=code)).named()


def write_kit(
    game: Game,
    path: FileName,
    *,
    paper: str | None = None,
    language: str | None = None,
    names: Sequence[str] | None = None,
    class_list: FileName | None = None,
    name_columns: str | Iterable[str | int] | None = None,
    player: int | None = None,
    parts: str | Iterable[str] | None = None,
    ink_saver: bool = False,
    large_print: bool = False,
    duplex: bool = False,
    games: int | None = None,
    same_map: bool = False,
    ready_placed: bool = False,
    solo: bool = False,
    secret: str | None = None,
    save_forces: FileName | None = None,
    per_page: int = 1,
    words: FileName | None = None,
    rounds: int | None = None,
    shuffle: bool = False,
) -> "list[Path]":
    """Write a .pdf, or a .png for each page, and return the files. Keywords are kit's flags."""
    check_types(locals())
    from pathlib import Path

    from papergen.jobs.kit import Listener, make_kit
    from papergen.jobs.lessons import with_words
    from papergen.jobs.options.order import Order
    from papergen.printing.draw.style import Style

    order = Order.of(
        parts=parts,
        names=names,
        class_list=class_list,
        name_columns=name_columns,
        player=player,
        duplex=duplex,
        games=games,
        same_map=same_map,
        ready_placed=ready_placed,
        solo=solo,
        secret=secret,
        save_forces=save_forces,
        per_page=per_page,
        rounds=rounds,
        shuffle=shuffle,
    )
    voice = Voice.of(game, language_from(language))
    style = Style(paper_from(paper), bool(ink_saver), bool(large_print), voice.on_paper())
    said: list[str] = []
    if word_file := text_from(words, "words"):
        game = with_words(game, word_file, voice.language, said.append)
    listener = Listener(warn=said.append, tell=said.append)
    files, _ = make_kit(game, text_from(path or "", "path"), order, style, listener)
    for warning in said:
        warnings.warn(warning, stacklevel=2)
    return [Path(file) for file in files]


def validate(game: Game, path: FileName, *, language: str | None = None) -> Report:
    """Check a typed placement. A file that cannot be read raises PapergenError."""
    check_types(locals())
    from papergen.jobs.validate import only_code, open_placement, report_in

    name = text_from(path, "path") or ""
    language = language_from(language)
    table = open_placement(name, language)
    if code := only_code(table):
        with naming(name):
            require_agreement(game, code)
    return report_in(game, name, table, language)
