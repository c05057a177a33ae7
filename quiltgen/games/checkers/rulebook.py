"""The rules of checkers in words, in this board's own color names."""

from quiltgen.gameplay.rulebook import Rulebook, Section, paragraph
from quiltgen.games.checkers.rules import MEN, QUIET_MOVES
from quiltgen.model.options import Game
from quiltgen.model.printed_names import color_title
from quiltgen.model.translation import _


def checkers_rulebook(first: str, second: str) -> Rulebook:
    sections = _setup(color_title(first), color_title(second)), _turn(), _end()
    return Rulebook(_(Game.CHECKERS.full_name), _("Also called English draughts. For two players."), sections)


def _setup(first: str, second: str) -> Section:
    paragraphs = (
        paragraph(_("The aim."), _("Take all of the other side's pieces, or leave them with no move.")),
        paragraph(
            _("The board."),
            _("Play only on the 32 dark squares of the 8 × 8 checkerboard."),
            _("Anything around it is decoration."),
        ),
        paragraph(
            _("Setting up."),
            _("Each player puts {count} pieces, called men, on the dark squares of the three nearest rows.").format(
                count=MEN
            ),
            _("Buttons in two colors will do."),
            _("{first} sits behind squares 1 to 4, and {second} behind 29 to 32.").format(first=first, second=second),
            _("{first} moves first, and then you take turns.").format(first=first),
            _("Swap colors for the next game."),
        ),
        paragraph(
            _("Writing a game down."),
            _("Write a move as 11-15, and a jump with every square that it lands on, as 15x22x29."),
        ),
    )
    return Section("setup", _("Getting ready"), paragraphs)


def _turn() -> Section:
    paragraphs = (
        paragraph(
            _("Move."),
            _("Move one man diagonally forward, to a free dark square next to it."),
            _("A man never moves or jumps backward, and you may not pass."),
        ),
        paragraph(
            _("Jump."),
            _(
                "If a piece of the other side stands where your man could move, and the next square on the same "
                "diagonal is free, jump to that square and take that piece off the board."
            ),
            _("If the same man can jump again from there, it must."),
        ),
        paragraph(
            _("If you can jump, you must."),
            _("You may choose any jump, even one that takes fewer pieces, but must go on with it to its end."),
            _("If you overlook one, take your move back and jump."),
        ),
        paragraph(
            _("Kings."),
            _("A man who reaches the far row is crowned king: turn it crown side up, or stack a second button on it."),
            _("That ends your turn, even if the new king could jump on."),
            _("A king moves and jumps like a man, but backward too, and must keep jumping in any direction."),
            _("A man may take a king."),
        ),
    )
    return Section("turn", _("Your turn"), paragraphs)


def _end() -> Section:
    paragraphs = (
        paragraph(_("Winning."), _("You win when the other player has no piece left, or cannot move on their turn.")),
        paragraph(
            _("A draw."),
            _("Nobody wins if the same position comes up for the third time, with the same player to move."),
            _("It is also a draw if both players move only kings for {count} turns each, and take nothing.").format(
                count=QUIET_MOVES
            ),
        ),
    )
    return Section("end", _("The end"), paragraphs)
