"""The errors that quiltgen raises. Their messages are written for users."""

from collections.abc import Iterator
from contextlib import contextmanager


class QuiltgenError(Exception):
    """The base of every error below."""


class InputError(QuiltgenError):
    """A file, option or value cannot be used. The message names the cause and the way out."""


class RuleError(QuiltgenError):
    """A well-formed move or throw breaks a rule of its game."""


class UnplayableError(QuiltgenError):
    """A layout does not support the game that a job needs."""

    def __init__(self, message: str, can_force: bool = False) -> None:
        super().__init__(message)
        self.can_force = can_force


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put a file, line, cell or option in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}" if place else str(error)) from None
