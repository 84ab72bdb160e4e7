"""Files are written whole or not at all."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress

from papergen.game.errors import PapergenError, option
from papergen.game.mends import listed

# These are never typed into, so they are replaced without asking.
PRINTED = (".pdf", ".png")


def kind_of(path: str, kinds: Collection[str], force: bool = False) -> str:
    """The path's suffix, after the checks that can be made before any work is done."""
    kind = os.path.splitext(path)[1].lower()
    folder = os.path.dirname(path) or "."
    if os.path.isdir(path):
        raise PapergenError(f"{path} is a folder. Name a file, ending in {listed(kinds, 'or')}.")
    if kind not in kinds:
        raise PapergenError(f"Cannot write {path}: the name must end in {listed(kinds, 'or')}.")
    if not os.path.isdir(folder):
        raise PapergenError(
            f"Cannot write {path}: there is no folder {folder}. Make it, or choose another."
        )
    if kind not in PRINTED and not force and os.path.exists(path):
        raise PapergenError(
            f"{path} exists, and may hold someone's typing. "
            f"Choose another name, or add {option('force')} to replace it."
        )
    return kind


def write(path: str, data: bytes) -> None:
    _write_all([(path, data)])


def write_pages(path: str, contents: Sequence[bytes]) -> list[str]:
    """A file for each: kit.png, or kit-1.png, kit-2.png and so on."""
    stem, suffix = os.path.splitext(path)
    numbered = [f"{stem}-{number}{suffix}" for number in range(1, len(contents) + 1)]
    paths = numbered if len(contents) > 1 else [path]
    _write_all(list(zip(paths, contents, strict=True)))
    return paths


def _write_all(files: list[tuple[str, bytes]]) -> None:
    """Each is written beside its place, and moved there once all of them are whole."""
    drafts: dict[str, str] = {}
    path = ""
    try:
        for index, (path, data) in enumerate(files):
            target = os.path.realpath(path)
            if os.path.exists(target) and not (
                os.path.isfile(target) and os.access(target, os.W_OK)
            ):
                raise PermissionError(0, "it is read-only, or not a file")
            draft = os.path.join(os.path.dirname(target), f".papergen-{os.getpid()}-{index}.tmp")
            drafts[draft] = target
            with open(draft, "wb") as file:
                file.write(data)
        for draft, path in drafts.items():
            os.replace(draft, path)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PapergenError(
            f"Cannot write {path} ({reason}). Close it if it is open, or choose another place."
        ) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                os.remove(draft)
