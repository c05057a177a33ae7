"""The rules of a board's games, which the kit and the booklet both print."""

from quiltgen.drawing.model import Drawing
from quiltgen.model.options import Ink
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.kit.game_pages import pages_and_boards
from quiltgen.typesetting.column import ACCENT, Column
from quiltgen.typesetting.pagination import paginate
from quiltgen.typesetting.paper import Stationery


def text_column(art: BoardArt, page: Stationery) -> Column:
    return Column(page.inner_width, "#333333" if art.painter.ink is Ink.BW else ACCENT)


def rules_pages(art: BoardArt, page: Stationery) -> list[Drawing]:
    column = text_column(art, page)
    return [
        sheet for pages, board in pages_and_boards(art) for sheet in paginate(pages.rules(art, board, column), page)
    ]
