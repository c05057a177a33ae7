"""The tokens and rules of checkers on paper."""

from quiltgen.gameplay.two_player.emblems import CROWN
from quiltgen.games.checkers.definition import GAME
from quiltgen.games.checkers.rules import MEN, Position, mask
from quiltgen.model.translation import _
from quiltgen.sheets.kit.two_player import Example, TwoPlayerPages


def examples(first: str, second: str) -> list[Example]:
    return [
        Example("setup", _("Ready to start")),
        Example(
            "turn",
            _("{first} moves forward: 11-15.").format(first=first),
            Position(mask(2, 6, 7, 11), mask(22, 26, 27, 31)),
            "11-15",
        ),
        Example(
            "turn",
            _("{first} jumps twice, takes two men, and is crowned: 15x22x31.").format(first=first),
            Position(mask(6, 7, 15), mask(18, 24, 26, 29)),
            "15x22x31",
        ),
        Example(
            "turn",
            _("A king jumps backward and forward: 22x15x24."),
            Position(mask(2, 5, 22), mask(18, 19, 29, 32), kings=mask(22)),
            "22x15x24",
        ),
    ]


PAGES = TwoPlayerPages(GAME, MEN, examples, back=CROWN)
