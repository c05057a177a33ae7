"""Tic-tac-toe, as the rest of quiltgen sees it."""

from dataclasses import replace

from quiltgen.gameplay.findings import Finding, Level, named
from quiltgen.gameplay.marks import Marks
from quiltgen.gameplay.rulebook import Rulebook, Section, paragraph
from quiltgen.gameplay.sight import look_alikes
from quiltgen.gameplay.two_player.board import Reading, TwoPlayerBoard, Window, commonest_fabric, middle_fabric
from quiltgen.gameplay.two_player.definition import TwoPlayerGame
from quiltgen.games.tic_tac_toe.rules import SPOTS, TicTacToe
from quiltgen.model.options import Game
from quiltgen.model.pattern import Pattern
from quiltgen.model.printed_names import color_title
from quiltgen.model.translation import _


class TicTacToeGame(TwoPlayerGame):
    """The board is a nine patch: 3 × 3 cells in two fabrics, or two sets of scraps, by turns."""

    game = Game.TIC_TAC_TOE
    shipped_board = "tic-tac-toe"
    rules = TicTacToe()
    side = 3
    about = "Crosses against rings on nine squares. Be the first with three in a line."

    def read(self, pattern: Pattern, window: Window) -> Reading:
        """Return the cell of each spot, and a finding for the cells that break the nine patch."""
        cells = window.cells
        spots = dict(zip(SPOTS, cells, strict=True))
        middle = window.cell(1, 1)
        # Many quilts have a nine patch somewhere, and are no board for all that.
        if (2 * middle.row + 1, 2 * middle.column + 1) != (pattern.rows, pattern.columns):
            message = "The nine squares must lie in the very middle. Give the grid an odd number of rows and columns."
            return Reading(spots, [Finding(Level.ERROR, "grid-size", self.game, message, cells=cells)])
        five, four = cells[::2], cells[1::2]
        usual = commonest_fabric(pattern, five), commonest_fabric(pattern, four)
        if usual[0] == usual[1]:
            message = f"The nine squares must be in two fabrics by turns. Give {named(pattern, four)} another fabric."
            return Reading(spots, [Finding(Level.ERROR, "square-color", self.game, message, cells=four)])
        findings = look_alikes(pattern, self.game, [usual])
        for kind, own, other in ((five, *usual), (four, *usual[::-1])):
            if odd := tuple(cell for cell in kind if middle_fabric(pattern, cell) == other):
                message = f"The nine squares must be in two fabrics by turns. Make {named(pattern, odd)} {own.label}."
                findings.append(Finding(Level.ERROR, "square-color", self.game, message, None, odd, odd, own.name))
        return Reading(spots, findings)

    def marks(self, board: TwoPlayerBoard) -> Marks:
        return replace(super().marks(board), frames=(board.window.cells,))

    def rulebook(self, board: TwoPlayerBoard) -> Rulebook:
        """Return the rules in words, with the players named by this board's colors."""
        first, second = (color_title(name) for name in board.players)
        start = paragraph(
            _("Setting up."),
            _("Play only on the nine squares in the middle of the board, a1 to c3, which start empty."),
            _("Anything around them is decoration."),
            _("Each player takes five tokens: X's for {first}, and O's for {second}.").format(
                first=first, second=second
            ),
            _("Buttons in two colors will do."),
        )
        turn = paragraph(
            _("A turn."),
            _("{first} starts, and then you take turns.").format(first=first),
            _("Put one of your tokens on any free square. It stays there, and you may not pass."),
            _("Swap colors for the next game."),
        )
        win = paragraph(
            _("Winning."), _("The first with three of their own tokens in a row, a column or a diagonal wins.")
        )
        draw = paragraph(_("A draw."), _("If all nine squares are filled and nobody has a line, the game is drawn."))
        sections = (Section("play", _("How to play"), (start, turn)), Section("end", _("The end"), (win, draw)))
        return Rulebook(_(self.game.full_name), _("For two players"), sections)


GAME = TicTacToeGame()
