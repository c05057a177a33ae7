"""Where files go. They are written whole or not at all, and never over an input."""

import os
import re
import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from quiltgen.cli import terminal
from quiltgen.model.errors import InputError
from quiltgen.model.words import listing

if TYPE_CHECKING:
    from quiltgen.api.document import Document
    from quiltgen.model.quilt import Quilt

FOLDER = Path("out")


def usual_name(pattern: str, quilt: "Quilt", ending: str) -> str:
    """Such as out/classic-46cm-booklet.pdf, so that one size does not replace another."""
    return str(FOLDER / f"{Path(pattern).stem[:80]}-{quilt.size.tag}{ending}")


def as_typed(path: object) -> str:
    """A path as it would be typed into the next command."""
    text = str(path)
    return text if re.fullmatch(r"[\w./\\:-]+", text) else f'"{text}"' if os.name == "nt" else shlex.quote(text)


@dataclass(frozen=True)
class Target:
    path: Path

    @property
    def format(self) -> str:
        return self.path.suffix.lower().removeprefix(".")

    @staticmethod
    def checked(
        name: str, formats: Sequence[str], inputs: Iterable[str | Path | None], replace: bool = True
    ) -> "Target":
        """Refuses, before any work is done, what could not or should not be written."""
        target = Target(Path(os.path.expanduser(name)))  # noqa: PTH111  (Path.expanduser fails on unknown users)
        path = target.path
        try:
            if path.is_dir() or name.endswith(("/", os.sep)):
                raise InputError(
                    f"{path}: this is a folder. Name a file in it, such as {path / f'quilt.{formats[0]}'}."
                )
            if target.format not in formats:
                endings = listing((f".{ending}" for ending in formats), "or")
                raise InputError(f"{path}: the ending picks the format, and here it must be {endings}. Change it.")
            if not path.exists():
                return target
            if any(source and Path(source).exists() and path.samefile(source) for source in inputs):
                raise InputError(
                    f"{path}: this is the file being read, which is never overwritten. Choose another name."
                )
            if not replace:
                raise InputError(f"{path}: the file exists. Choose another name, or add --force to replace it.")
            if not path.is_file() or not os.access(path, os.W_OK):
                raise InputError(f"{path}: the file is protected against writing. Choose another name.")
        except OSError as error:
            raise target._refusal(error) from None
        return target

    def write(self, data: bytes) -> None:
        real = Path(os.path.realpath(self.path))
        draft = real.with_name(f".quiltgen-{os.getpid()}.part")
        try:
            real.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(data)
                draft.replace(real)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise self._refusal(error) from None

    def produce(self, label: str, make: Callable[[], "Document"], next_step: str = "", stderr: bool = False) -> None:
        with terminal.progress(label):
            document = make()
        self.write(document.data)
        for warning in document.warnings:
            terminal.complain("Warning", warning)
        terminal.say(f"{self.path}: {document.summary}.", "Wrote", stderr)
        if next_step:
            terminal.say(next_step, "Next:", stderr)

    def _refusal(self, error: OSError) -> InputError:
        cause = "a file stands where its folder should be" if isinstance(error, FileExistsError) else error.strerror
        return InputError(
            f"{self.path}: it cannot be written ({cause}). Close it if it is open, or name a file in another folder."
        )
