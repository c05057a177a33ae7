"""The play kit's pages, in order."""

from collections.abc import Iterable
from itertools import count

from quiltgen.drawing.model import Drawing
from quiltgen.model.options import TokenStyle
from quiltgen.model.translation import _
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.kit.cover import cover
from quiltgen.sheets.kit.game_pages import pages_and_boards
from quiltgen.sheets.kit.rules_pages import rules_pages, text_column
from quiltgen.sheets.kit.tokens import token_panels
from quiltgen.typesetting.pagination import paginate, room, with_footers
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.tiling import Tiling, plan_tiling, tile_sheets

_MOST_SHEETS_FOR_SEAMS = 1.2  # times as many as there must be


def board_tiling(art: BoardArt, paper: Stationery) -> Tiling:
    """Return how the board is split into sheets: along its seams, unless that wastes much paper."""
    quilt, size = art.quilt, art.quilt.size
    anywhere = plan_tiling(size.width, size.height, paper)
    if not quilt.pattern.setting.is_grid:  # no seam runs straight through it
        return anywhere
    on_seams = plan_tiling(size.width, size.height, paper, _edges(size.column_spans), _edges(size.row_spans))
    # A join through a small spot would be played on. Through a block it does no harm, and may save much paper.
    keeps_cells_whole = quilt.lattice and not any(pages.allows_joins_in_cells for pages, board in pages_and_boards(art))
    is_worth_it = keeps_cells_whole or len(on_seams.windows) <= _MOST_SHEETS_FOR_SEAMS * len(anywhere.windows)
    return on_seams if is_worth_it else anywhere


def _edges(spans: Iterable[tuple[float, float]]) -> list[float]:
    return [round(edge, 6) for span in spans for edge in span]


def board_sheets(art: BoardArt, tiling: Tiling, paper: Stationery) -> list[Drawing]:
    return tile_sheets(tiling, paper, art.quilt.title, art.items)


def token_sheets(art: BoardArt, paper: Stationery, style: TokenStyle) -> list[Drawing]:
    page = paper.text_page
    pages = paginate(token_panels(art, text_column(art, page), style), page)
    return paper.impose(with_footers(pages, page, art.quilt.title, count(1)))


def play_kit(art: BoardArt, tiling: Tiling, paper: Stationery, style: TokenStyle, with_rules: bool) -> list[Drawing]:
    page, sheets = paper.text_page, board_sheets(art, tiling, paper)
    column = text_column(art, page)
    rest, contents = [], []
    if art.playable.games:
        rest = paginate(token_panels(art, column, style), page)
        contents = [
            _("The other pages hold the tokens and the rules.") if with_rules else _("The other pages hold the tokens.")
        ]
    if with_rules:
        rest += rules_pages(art, page)
        for extra in (extra for pages, board in pages_and_boards(art) for extra in pages.extras(column, room(page))):
            rest += paginate(extra.panels, page)
            contents.append(extra.mention)
    first = paginate(cover(art, tiling, paper, column, contents), page)
    # On small paper the numbers are those that a print dialog shows, so they skip the board's sheets.
    skipped = len(sheets) if paper.across * paper.down == 1 else 0
    numbers = [1, *range(2 + skipped, 2 + skipped + len(first) + len(rest))]
    imposed = paper.impose(with_footers([*first, *rest], page, art.quilt.title, numbers))
    return [imposed[0], *sheets, *imposed[1:]]
