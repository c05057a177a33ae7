"""The kit's first page: what it makes, the scale check, and how the sheets join."""

from quiltgen.drawing.model import BLACK, Item, Style, box
from quiltgen.model.colors import WHITE
from quiltgen.model.translation import _, all_of, ngettext, pgettext
from quiltgen.sheets.board import BoardArt, badge
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, centered, stack
from quiltgen.typesetting.pagination import room
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.scale_check import scale_check
from quiltgen.typesetting.tiling import Tiling

_LEAST_PICTURE = 40.0


def cover(art: BoardArt, tiling: Tiling, paper: Stationery, column: Column, contents: list[str]) -> list[Panel]:
    """Return the first page. `contents` are sentences on what follows the board's sheets."""
    quilt = art.quilt
    subtitle = _("{size} at true size").format(size=quilt.size.label)
    games = all_of(pgettext("a game in a list", "{name}").format(name=_(game.full_name)) for game in art.playable.games)
    if games and games != quilt.pattern.title:
        subtitle += f" · {games}"
    above = [column.title(quilt.pattern.title, subtitle), *_purpose(art, column), scale_check(column)]
    below = [column.heading(_("Print and join")), *column.steps(_steps(art, len(tiling.windows), paper, contents))]
    height = max(_LEAST_PICTURE, room(paper.text_page) - stack([*above, *below]).height - 12)
    key = [] if art.playable.games else symbol_key(art, column)  # the rules have their own
    if key:
        height = max(_LEAST_PICTURE, height - stack(key).height - 3)
    return [*above, _pictures(art, tiling, column, height), *below, *key]


def _purpose(art: BoardArt, column: Column) -> list[Panel]:
    if art.playable.games:
        return []
    text = _(
        "These sheets show the finished quilt at full size, to try it in its place or to plan the quilting. They have "
        "no seam allowances, so do not cut fabric by them. For what to buy, cut and sew, make the booklet: "
        "quiltgen booklet, with the same pattern and size."
    )
    return [column.text(text).spaced(3)]


def _steps(art: BoardArt, sheets: int, paper: Stationery, contents: list[str]) -> list[str]:
    size = art.quilt.size
    steps = [_("Print on {paper} paper, one side only, at actual size.").format(paper=paper.name)]
    if art.playable.games:
        steps[0] += " " + _("Light card makes a sturdier board.")
    if sheets > 1:
        steps += [
            _(
                "Pencil each sheet's number on its back. Cut out each of the {count} sheets along its outer black "
                "line, and leave the gray flaps on."
            ).format(count=sheets),
            _(
                "Lay them out as on the map. Start with sheet 1, and glue or tape each next sheet over the flap "
                "that names it. Lay each half diamond exactly over the diamond beside an arrow."
            ),
        ]
    else:
        steps.append(_("Cut out the sheet along its outer black line."))
    if not art.playable.games:
        return [*steps, _("The whole measures {size}, binding included.").format(size=size.label)]
    measures = _("The finished board measures {size}, and each cell {cell}.")
    return [*steps, " ".join([measures.format(size=size.label, cell=size.system.show(size.cell)), *contents])]


def _pictures(art: BoardArt, tiling: Tiling, column: Column, height: float) -> Panel:
    sheets = len(tiling.windows)
    map_width = column.width * (0.33 if sheets <= 30 else 0.5)
    picture = art.board_painter.figure(column.width - map_width - 6, height, lambda scale: art.marks(spot_names=False))

    def numbers(scale: float) -> list[Item]:
        items: list[Item] = []
        for left, top, right, bottom in tiling.windows:
            items.append(box(left, top, right - left, bottom - top, Style(None, WHITE, 1 / scale)))
            items.append(box(left, top, right - left, bottom - top, Style(None, BLACK, 0.4 / scale)))
        for number, (left, top, right, bottom) in enumerate(tiling.windows, 1):
            radius = min(4 / scale, (right - left) * 0.48, (bottom - top) * 0.48)
            items += badge(((left + right) / 2, (top + bottom) / 2), str(number), radius)
        return items

    caption = ngettext("The map: {count} sheet", "The map: {count} sheets, {across} across", sheets)
    caption = caption.format(count=sheets, across=tiling.across)
    sheet_map = column.narrowed(map_width).captioned(
        art.board_painter.pale.figure(map_width, height - 6, numbers), caption
    )
    return centered(beside([picture, sheet_map], gap=5, align=0.5), column.width)
