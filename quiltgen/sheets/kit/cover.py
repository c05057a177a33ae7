"""The kit's first page: what it makes, the scale check, and how the sheets join."""

from quiltgen.drawing.model import BLACK, Item, Style, box
from quiltgen.model.colors import WHITE
from quiltgen.model.words import counted, listing
from quiltgen.sheets.board import BoardArt, badge
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, centered, stack
from quiltgen.typesetting.pagination import room
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.scale_check import scale_check
from quiltgen.typesetting.tiling import Tiling

_LEAST_PICTURE = 40.0


def cover(art: BoardArt, tiling: Tiling, paper: Stationery, column: Column, extras: list[str]) -> list[Panel]:
    quilt = art.quilt
    subtitle = f"{quilt.size.label} at true size"
    if art.playable.games:
        subtitle += f" · {listing(game.full_name for game in art.playable.games)}"
    above = [column.title(quilt.pattern.name, subtitle), *_purpose(art, column), scale_check(column)]
    below = [column.heading("Print and join"), *column.steps(_steps(art, len(tiling.windows), paper, extras))]
    height = max(_LEAST_PICTURE, room(paper.text_page) - stack([*above, *below]).height - 12)
    key = [] if art.playable.games else symbol_key(art, column)  # the rules have their own
    if key:
        height = max(_LEAST_PICTURE, height - stack(key).height - 3)
    return [*above, _pictures(art, tiling, column, height), *below, *key]


def _purpose(art: BoardArt, column: Column) -> list[Panel]:
    if art.playable.games:
        return []
    text = (
        "These sheets show the finished quilt at full size, to try it in its place or to plan the quilting. They have "
        "no seam allowances, so do not cut fabric by them. For what to buy, cut and sew, make the booklet: "
        "quiltgen booklet, with the same pattern and size."
    )
    return [column.text(text).spaced(3)]


def _steps(art: BoardArt, sheets: int, paper: Stationery, extras: list[str]) -> list[str]:
    size = art.quilt.size
    steps = [f"Print on {paper.name} paper, one side only, at actual size."]
    if art.playable.games:
        steps[0] += " Light card makes a sturdier board."
    if sheets > 1:
        steps += [
            f"Cut out each of the {sheets} sheets along its solid outline. Leave the gray flaps on.",
            "Lay them out as on the map. Start with sheet 1, and glue or tape each next sheet over the flap "
            "that names it. At each arrow, two halves make a small white diamond.",
        ]
    else:
        steps.append("Cut out the sheet along its solid outline.")
    if not art.playable.games:
        return [*steps, f"The whole measures {size.label}, binding included."]
    measures = f"The finished board measures {size.label}, and each cell {size.system.show(size.cell)}."
    return [*steps, f"{measures} The other pages hold the {listing(extras)}."]


def _pictures(art: BoardArt, tiling: Tiling, column: Column, height: float) -> Panel:
    sheets = len(tiling.windows)
    map_width = column.width * (0.33 if sheets <= 30 else 0.5)
    picture = art.painter.figure(column.width - map_width - 6, height, lambda _: art.marks(spot_names=False))

    def numbers(scale: float) -> list[Item]:
        items: list[Item] = []
        for left, top, right, bottom in tiling.windows:
            items.append(box(left, top, right - left, bottom - top, Style(None, WHITE, 1 / scale)))
            items.append(box(left, top, right - left, bottom - top, Style(None, BLACK, 0.4 / scale)))
        for number, (left, top, right, bottom) in enumerate(tiling.windows, 1):
            radius = min(4 / scale, (right - left) * 0.48, (bottom - top) * 0.48)
            items += badge(((left + right) / 2, (top + bottom) / 2), str(number), radius)
        return items

    caption = f"The map: {counted(sheets, 'sheet')}" + (f", {tiling.across} across" if sheets > 1 else "")
    sheet_map = column.narrowed(map_width).captioned(art.painter.pale.figure(map_width, height - 6, numbers), caption)
    return centered(beside([picture, sheet_map], gap=5, align=0.5), column.width)
