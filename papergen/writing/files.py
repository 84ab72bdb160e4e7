"""Files are written whole or not at all, and never over one that was read."""

import os
import signal
import stat
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count, takewhile

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import listed

# These are never typed into, so they are replaced without asking.
PRINTED = (".pdf", ".png")
_STANDARD_INPUT = "-"
# Permissions for a draft, before the user's umask narrows them.
_OWNER_ONLY = 0o600
_EVERYONE = 0o666


class Output:
    """The file that a result goes to. Making one refuses a bad path, before any work is done."""

    def __init__(
        self, path: str, kinds: Collection[str], inputs: Collection[str], *, force: bool = False
    ) -> None:
        """`kinds` are the endings allowed, and `inputs` the files that the job reads."""
        self.path, self.kind = path, os.path.splitext(path)[1].lower()
        self._inputs = inputs
        _require_a_place(path, self.kind, kinds)
        self._refuse_inputs([path])
        if self.kind not in PRINTED and not force and os.path.exists(path):
            raise PapergenError(
                f"{path} exists, and may hold someone's typing. "
                f"Choose another name, or add {option_name('force')} to replace it."
            )

    def write(self, data: bytes, *, sync: bool = False) -> None:
        """Write the file, whole or not at all. With `sync`, wait until it is on the disk."""
        _write_all({self.path: data}, sync=sync)

    def write_pages(self, pages: Sequence[bytes], beside: Mapping[str, bytes]) -> list[str]:
        """Write a file for each page, as kit.png or as kit-1.png and so on, and return their paths.

        The files `beside` are written with them, so that there are all of them or none.
        """
        paths = [self.path]
        if len(pages) > 1:
            paths = [_numbered(self.path, number) for number in range(1, len(pages) + 1)]
        self._refuse_inputs(paths)
        _write_all({**beside, **dict(zip(paths, pages, strict=True))})
        return paths

    def left_behind(self, written: Sequence[str]) -> list[str]:
        """The PNGs of an earlier run under this name, which could pass for pages of this one."""
        if self.kind != ".png":
            return []
        first_unused = len(written) + 1 if len(written) > 1 else 1  # One page gets no number.
        numbered = takewhile(os.path.isfile, _all_numbered(self.path, first_unused))
        found = [self.path, *numbered] if os.path.isfile(self.path) else numbered
        return [path for path in found if path not in written and not self._is_input(path)]

    def _is_input(self, path: str) -> bool:
        """Whether the path leads to one of the files that the job reads."""
        return any(is_same_file(path, read) for read in self._inputs)

    def _refuse_inputs(self, paths: Sequence[str]) -> None:
        """Refuse to write to any of these paths if the job reads it."""
        if path := next(filter(self._is_input, paths), None):
            raise PapergenError(
                f"Cannot write {path}: it is one of the files that are being read. "
                "Choose another name."
            )


def _require_a_place(path: str, kind: str, kinds: Collection[str]) -> None:
    """Refuse a path that is a folder, has the wrong ending, or is in no folder that exists."""
    folder, endings = os.path.dirname(path) or ".", listed(kinds, "or")
    if os.path.isdir(path):
        raise PapergenError(f"{path} is a folder. Name a file, ending in {endings}.")
    if kind not in kinds:
        raise PapergenError(f"Cannot write {path}: the name must end in {endings}.")
    if not os.path.isdir(folder):
        raise PapergenError(
            f"Cannot write {path}: there is no folder {folder}. Make it, or choose another."
        )


def is_same_file(path: str, read: str) -> bool:
    """Whether two paths lead to one file, by any spelling or link. `read` may be -."""
    try:
        return os.path.samestat(os.stat(path), _status_of(read))
    except (OSError, ValueError):
        return False


def _status_of(read: str) -> os.stat_result:
    """What the system knows of a file that is read. For -, that is the file of descriptor 0."""
    return os.fstat(0) if read == _STANDARD_INPUT else os.stat(read)


def free_name(path: str) -> str:
    """The path if nothing is there, else kit-2.pdf, kit-3.pdf and so on."""
    if not os.path.lexists(path):
        return path
    return next(name for name in _all_numbered(path, 2) if not os.path.lexists(name))


def _numbered(path: str, number: int) -> str:
    """The path with a number before its ending, as in kit-2.pdf."""
    stem, suffix = os.path.splitext(path)
    return f"{stem}-{number}{suffix}"


def _all_numbered(path: str, first: int) -> Iterator[str]:
    """The path with each number in turn, from `first` on without end."""
    return (_numbered(path, number) for number in count(first))


@contextmanager
def _holding_back_signals() -> Iterator[None]:
    """Make a signal to stop wait until the block ends, so that no draft is left behind."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows ends a program with no signal.
        yield
        return
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@_holding_back_signals()
def _write_all(files: Mapping[str, bytes], *, sync: bool = False) -> None:
    """Write several files, so that a failure leaves no part of one.

    Each is written as a draft beside its place, and moved there once all the drafts are whole.
    """
    drafts: dict[str, str] = {}  # the file that each draft is to become
    path = ""  # the one in hand, for an error to name
    try:
        for index, (path, data) in enumerate(files.items()):
            target = os.path.realpath(path)
            draft = os.path.join(os.path.dirname(target), f".papergen-{os.getpid()}-{index}.tmp")
            drafts[draft] = target
            os.makedirs(os.path.dirname(target), exist_ok=True)
            _write_draft(draft, data, target, sync=sync)
        for draft, path in drafts.items():
            os.replace(draft, path)
            if sync:
                _sync_folder(os.path.dirname(path))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PapergenError(
            f"Cannot write {path} ({reason}). Close it if it is open, or choose another place."
        ) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                os.remove(draft)


def _sync_folder(folder: str) -> None:
    """Wait until the folder's new names are on the disk, where the system allows that."""
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _write_draft(draft: str, data: bytes, target: str, *, sync: bool) -> None:
    """Write the draft that will become `target`, with its owner and permissions if it exists.

    A secret file stays secret: its draft is never open to more people than it is.
    """
    old = os.stat(target) if os.path.exists(target) else None
    if old and not (stat.S_ISREG(old.st_mode) and os.access(target, os.W_OK)):
        raise PermissionError(0, "it is read-only, or not a file")
    mode = _OWNER_ONLY if old else _EVERYONE
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
        file.write(data)
        if sync:
            file.flush()
            os.fsync(file.fileno())
    if old:
        _copy_access(old, draft)


def _copy_access(old: os.stat_result, path: str) -> None:
    """Give a file the owner and permissions of the one that it replaces, where that is possible."""
    with suppress(OSError, AttributeError):  # Windows has no owners to set.
        os.chown(path, old.st_uid, old.st_gid)
    with suppress(OSError):  # Nor has a memory stick any modes.
        os.chmod(path, stat.S_IMODE(old.st_mode))
