"""The choices that users make by name."""

from enum import StrEnum
from typing import TypeVar

from quiltgen.model.words import one_of


class Game(StrEnum):
    RACE = "color-to-color"
    QUIZ = "friends"

    @property
    def full_name(self) -> str:
        return "From Color to Color" if self is Game.RACE else "With a Little Help From My Friends"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    LEGAL = "legal"
    TABLOID = "tabloid"
    A3 = "a3"
    A2 = "a2"
    A1 = "a1"
    A0 = "a0"
    FULL = "full"
    PROJECTOR = "projector"


class Ink(StrEnum):
    COLOR = "color"
    LOW = "low"
    BW = "bw"


class TokenStyle(StrEnum):
    FOLD = "fold"
    DISC = "disc"


class TemplateStyle(StrEnum):
    SEAM = "seam"
    FINISHED = "finished"
    FOUNDATION = "foundation"


class Method(StrEnum):
    MACHINE = "machine"
    HAND = "hand"
    QUICK = "quick"


Choice = TypeVar("Choice", bound=StrEnum)


def choose(choices: type[Choice], word: str, what: str) -> Choice:
    return choices(one_of(word, (choice.value for choice in choices), what))
