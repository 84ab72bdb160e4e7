"""Files are written whole or not at all, and never over one that was read."""

import os
import stat
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count, takewhile

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import listed

# These are never typed into, so they are replaced without asking.
PRINTED = (".pdf", ".png")


class Output:
    """Where a result goes. Making one does the checks that need no work to be done first."""

    def __init__(
        self, path: str, kinds: Collection[str], inputs: Collection[str], *, force: bool = False
    ) -> None:
        self.path, self.kind = path, os.path.splitext(path)[1].lower()
        self._inputs = inputs
        folder, endings = os.path.dirname(path) or ".", listed(kinds, "or")
        if os.path.isdir(path):
            raise PapergenError(f"{path} is a folder. Name a file, ending in {endings}.")
        if self.kind not in kinds:
            raise PapergenError(f"Cannot write {path}: the name must end in {endings}.")
        if not os.path.isdir(folder):
            raise PapergenError(
                f"Cannot write {path}: there is no folder {folder}. Make it, or choose another."
            )
        self._refuse_inputs([path])
        if self.kind not in PRINTED and not force and os.path.exists(path):
            raise PapergenError(
                f"{path} exists, and may hold someone's typing. "
                f"Choose another name, or add {option_name('force')} to replace it."
            )

    def write(self, data: bytes) -> None:
        _write_all({self.path: data})

    def write_pages(self, pages: Sequence[bytes], beside: Mapping[str, bytes]) -> list[str]:
        """A file for each: kit.png, or kit-1.png and so on. Those `beside` go with them."""
        paths = [self.path]
        if len(pages) > 1:
            paths = [_numbered(self.path, number) for number in range(1, len(pages) + 1)]
        self._refuse_inputs(paths)
        _write_all({**beside, **dict(zip(paths, pages, strict=True))})
        return paths

    def left_behind(self, written: Sequence[str]) -> list[str]:
        """The pages of an earlier run under this name, which could pass for part of this one."""
        if self.kind != ".png":
            return []
        first = len(written) + 1 if len(written) > 1 else 1
        later = takewhile(os.path.isfile, _all_numbered(self.path, first))
        earlier = [self.path, *later] if os.path.isfile(self.path) else later
        return [path for path in earlier if path not in written and not self._is_input(path)]

    def _is_input(self, path: str) -> bool:
        return any(is_same_file(path, read) for read in self._inputs)

    def _refuse_inputs(self, paths: Sequence[str]) -> None:
        if path := next(filter(self._is_input, paths), None):
            raise PapergenError(
                f"Cannot write {path}: it is one of the files that are being read. "
                "Choose another name."
            )


def is_same_file(path: str, read: str) -> bool:
    """By any spelling or link. `read` may be -, for whatever standard input comes from."""
    try:
        return os.path.samestat(os.stat(path), os.fstat(0) if read == "-" else os.stat(read))
    except (OSError, ValueError):
        return False


def free_name(path: str) -> str:
    """The path if nothing is there, else kit-2.pdf, kit-3.pdf and so on."""
    if not os.path.lexists(path):
        return path
    return next(name for name in _all_numbered(path, 2) if not os.path.lexists(name))


def _numbered(path: str, number: int) -> str:
    stem, suffix = os.path.splitext(path)
    return f"{stem}-{number}{suffix}"


def _all_numbered(path: str, first: int) -> Iterator[str]:
    return (_numbered(path, number) for number in count(first))


def _write_all(files: Mapping[str, bytes]) -> None:
    """Each is written beside its place, and moved there once all of them are whole."""
    drafts: dict[str, str] = {}
    path = ""
    try:
        for index, (path, data) in enumerate(files.items()):
            target = os.path.realpath(path)
            draft = os.path.join(os.path.dirname(target), f".papergen-{os.getpid()}-{index}.tmp")
            drafts[draft] = target
            os.makedirs(os.path.dirname(target), exist_ok=True)
            _write_draft(draft, data, target)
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


def _write_draft(draft: str, data: bytes, target: str) -> None:
    """A secret file stays secret: its draft is never open to more people than it is."""
    old = os.stat(target) if os.path.exists(target) else None
    if old and not (stat.S_ISREG(old.st_mode) and os.access(target, os.W_OK)):
        raise PermissionError(0, "it is read-only, or not a file")
    mode = 0o600 if old else 0o666
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
        file.write(data)
    if old:
        with suppress(OSError, AttributeError):  # Windows has no owners to set.
            os.chown(draft, old.st_uid, old.st_gid)
        with suppress(OSError):  # Nor has a memory stick any modes.
            os.chmod(draft, stat.S_IMODE(old.st_mode))
