"""The kit's first page: what it makes, the scale check, and how the sheets join."""

from quiltgen.drawing.model import BLACK, Item, Style, box
from quiltgen.model.colors import WHITE
from quiltgen.model.words import counted, listing
from quiltgen.sheets.board import BoardArt, badge
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, centered, stack
from quiltgen.typesetting.pagination import room
from quiltgen.typesetting.paper import Stationery
from quiltgen.typesetting.scale_check import scale_check
from quiltgen.typesetting.tiling import Tiling


def cover(art: BoardArt, tiling: Tiling, paper: Stationery, column: Column, extras: list[str]) -> list[Panel]:
    quilt, sheets = art.quilt, len(tiling.windows)
    games = listing(game.full_name for game in art.playable.games)
    title = column.title(quilt.pattern.name, f"{quilt.size.label} at true size" + (f" · {games}" if games else ""))
    steps = [f"Print on {paper.name} paper, one side only, at actual size. Light card makes a sturdier board."]
    if sheets > 1:
        steps += [
            f"Cut out each of the {sheets} sheets along its solid outline. Leave the gray flaps on.",
            "Lay them out as on the map. Start with sheet 1, and glue or tape each next sheet over the flap "
            "that names it, so that the patches meet with no gap.",
        ]
    else:
        steps.append("Cut out the board along its solid outline.")
    side = quilt.size.system.show(quilt.size.cell)
    steps.append(f"The finished board measures {quilt.size.label}, and each cell {side}.")
    if extras:
        steps[-1] += f" The other pages hold the {listing(extras)}."
    how, check = [column.heading("Print and join"), *column.steps(steps)], scale_check(column)
    height = room(paper.text_page) - stack([title, check, *how]).height - 16
    return [title, check, _pictures(art, tiling, column, height), *how]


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
