"""The rules of Nine Men's Morris in words."""

from collections.abc import Iterable

from quiltgen.gameplay.rulebook import Rulebook, Section, paragraph
from quiltgen.games.morris.rules import QUIET_MOVES, STONES
from quiltgen.model.options import Game
from quiltgen.model.printed_names import color_name, color_title
from quiltgen.model.translation import _, any_of


def morris_rulebook(first: str, point_colors: Iterable[str], line_colors: Iterable[str]) -> Rulebook:
    points, lines = (any_of(map(color_name, colors)) for colors in (point_colors, line_colors))
    sections = _setup(color_title(first), points, lines), _turn(), _end()
    return Rulebook(_(Game.MORRIS.full_name), _("Also called Mills. For two players."), sections)


def _setup(first: str, points: str, lines: str) -> Section:
    paragraphs = (
        paragraph(
            _("The aim."),
            _("Make mills of three stones in a line, and take the other side's stones with them."),
        ),
        paragraph(
            _("The board."),
            _("Stones stand only on the 24 points, which are the {color} patches.").format(color=points),
            _("The lines are the {color} paths between them: three squares, and four links.").format(color=lines),
            _("Everything else is decoration, the seams and the middle too."),
        ),
        paragraph(
            _("Setting up."),
            _("The board starts empty, and each player takes {count} tokens, called stones.").format(count=STONES),
            _("Buttons in two colors will do."),
            _("{first} moves first, and then you take turns.").format(first=first),
            _("Swap colors for the next game."),
        ),
    )
    return Section("setup", _("Getting ready"), paragraphs)


def _turn() -> Section:
    paragraphs = (
        paragraph(_("Place."), _("As long as you have a stone in your hand, put one on any free point.")),
        paragraph(
            _("Then move."),
            _("Once all of yours are placed, slide one along a line to the next point, which must be free."),
            _("You may not jump or pass."),
        ),
        paragraph(
            _("Fly."),
            _("Once all are placed and you have only three on the board, you may move one to any free point."),
        ),
        paragraph(
            _("Make a mill."),
            _(
                "A mill is three of your stones side by side on one line: never around a corner, on a diagonal or "
                "across the middle."
            ),
            _(
                "Whenever you make one, by placing, sliding or flying, take one of the other side's stones out of the "
                "game."
            ),
            _("You may take a stone from a mill only if all of that side's stones on the board are in mills."),
            _("Two mills at once still take only one stone."),
            _("You may move out of a mill, and make it again on a later turn."),
        ),
    )
    return Section("turn", _("Your turn"), paragraphs)


def _end() -> Section:
    paragraphs = (
        paragraph(
            _("Winning."),
            _("You win when the other player has only two stones, on the board and in hand, or cannot move."),
        ),
        paragraph(
            _("A draw."),
            _("Nobody wins if the same position comes up for the third time, with the same player to move."),
            _(
                "It is also a draw if both players have {count} turns each in a row, placing included, and take "
                "no stone."
            ).format(count=QUIET_MOVES),
        ),
        paragraph(
            _("Writing a game down."),
            _("Write a placed stone as d2, and a move as d2-d3."),
            _("After a mill, add the stone that you take, as in d2-d3xg7."),
        ),
    )
    return Section("end", _("The end"), paragraphs)
