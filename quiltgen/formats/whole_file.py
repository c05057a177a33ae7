"""Writing a file whole or not at all."""

import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_LONGEST_STEM = 200  # bytes; file systems take 255 for the whole name


def write_whole(path: Path, data: bytes, keep_old: bool = False) -> Path | None:
    """Writes a draft and then renames it. A replaced file's permissions carry over.

    With `keep_old`, the file that was there stays beside the new one, under the name that is returned.
    """
    draft = path.with_name(f".quiltgen-{os.getpid()}-{threading.get_ident()}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    with _cleaning_up_when_terminated():
        try:
            _write_draft(draft, data, like=path)
            kept = _copy_aside(path) if keep_old else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return kept


def _write_draft(draft: Path, data: bytes, like: Path) -> None:
    old = like.stat() if like.exists() else None
    draft.touch(0o600 if old else 0o666)  # a private file's successor is never open to others, even for a moment
    draft.write_bytes(data)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())  # some disks say only now that they are full
    if old and hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):  # not every user may give a file away
                os.chown(draft, owner, group)
    if old:
        with suppress(OSError):  # memory sticks know no permissions
            shutil.copymode(like, draft)


def _copy_aside(path: Path) -> Path:
    """Gives the file a second name, such as games-kept.jsonl, that no other file has."""
    stem = os.fsencode(path.stem)[:_LONGEST_STEM].decode(errors="ignore")
    names = (f"{stem}-kept{path.suffix}" if n == 1 else f"{stem}-kept-{n}{path.suffix}" for n in count(1))
    kept = next(path.with_name(name) for name in names if not os.path.lexists(path.with_name(name)))
    try:
        os.link(path, kept)
    except OSError:  # memory sticks know no links
        write_whole(kept, path.read_bytes())
        with suppress(OSError):
            shutil.copystat(path, kept)
    return kept


@contextmanager
def _cleaning_up_when_terminated() -> Iterator[None]:
    """Left to themselves, these signals end Python at once, and no `finally` runs."""

    def leave(number: int, frame: object) -> None:
        raise SystemExit(128 + number)

    may_handle = threading.current_thread() is threading.main_thread()
    unhandled = [number for number in _ENDING_SIGNALS if may_handle and signal.getsignal(number) == signal.SIG_DFL]
    for number in unhandled:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in unhandled:
            signal.signal(number, signal.SIG_DFL)
