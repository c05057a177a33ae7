"""Joining the cells, in rows or in blocks, with the pressing arrows."""

from quiltgen.drawing.model import Item, Style, Text, arrow, box, label
from quiltgen.model.words import counted
from quiltgen.sewing.assembly import center_size
from quiltgen.sewing.blocks import Block as QuiltBlock
from quiltgen.sewing.blocks import Pressing, Setting
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.typesetting.flow import MUTED, TINT, Panel, centered, gallery, stack

_ROW_GAP = 1.6
_ARROWS = 13.0  # the room for one set of arrows
_NUMBERS = 5.0


def assembly(desk: Desk) -> list[Panel]:
    column, setting = desk.column, desk.plan.setting
    check = f"The whole must measure {desk.show(*center_size(desk.quilt))}."
    things = "squares and units" if desk.plan.batches else "squares"
    turn = ", with each unit turned as it is drawn" if desk.plan.batches else ""
    lay_out = f"Lay out the {things} as in the diagram{turn}. The letters are the fabrics."
    if len(setting.rows) * len(setting.rows[0]) == 1:
        block, size = setting.blocks[0], desk.quilt.size
        steps = [
            lay_out,
            (
                "Join each row from left to right, and press as its arrow shows. A row measures"
                f" {desk.raw_size(size.columns, 1)}."
            ),
            f"Join the rows from top to bottom, pinning where seams meet, and press these seams downward. {check}",
        ]
        words = [column.heading("Rows"), *(step.kept() for step in column.steps(steps))]
        return [
            *words,
            centered(_block_figure(desk, block, column.width, desk.page_height * 0.75), column.width)
            .spaced(4)
            .yielding(0.25),
        ]
    steps = [
        lay_out.replace("the diagram", "each diagram"),
        "Join each row of a block, and press as the arrow beside it shows.",
        (
            "Join the rows, pinning where seams meet, and press as the upright arrow shows. Pin the block's number to"
            " its top left corner."
        ),
    ]
    if any(len(block.counts) > 1 for block in setting.blocks):
        steps.append(
            "A block marked R is sewn the same, but pressed by the arrows on its right, so that it nests with its"
            " neighbors."
        )
    cards = [_block_card(desk, block) for block in setting.blocks]
    joining = [
        "Lay out the blocks as on the map, all with their tops up.",
        "Join each row of blocks, and press as its arrow shows.",
        f"Join the rows, and press these seams downward. {check}",
    ]
    return [
        column.heading("Blocks"),
        *(step.kept() for step in column.steps(steps)),
        *gallery(cards, column.width, between=4, gap=5),
        column.heading("Joining the blocks"),
        *(step.kept() for step in column.steps(joining)),
        centered(_map(desk, setting), column.width).spaced(4).yielding(0.2),
    ]


def _block_card(desk: Desk, block: QuiltBlock) -> Panel:
    columns, rows, width = len(block.cells[0]), len(block.cells), desk.column.width
    least = 10.5 if any(cell.kind.sign for row in block.cells for cell in row) else 6.5
    needed = columns * least + _NUMBERS + _ARROWS * len(block.counts)
    share = next((share for share in ((width - 8) / 3, (width - 4) / 2) if share >= needed), width)
    words = desk.column.narrowed(share)
    title = "; ".join(f"{block.name(pressing)}: make {count}" for pressing, count in block.counts.items())
    parts = [
        words.text(f"Block {title}", bold=True),
        words.note(f"Each measures {desk.raw_size(columns, rows)}.").spaced(0),
        _block_figure(desk, block, share, desk.page_height / 2 - 15).spaced(1.5),  # two to a page, with their captions
    ]
    return stack(parts)


def _row_arrow(x: float, y: float, right: bool) -> Item:
    ends = (x, y), (x + 5.5, y)
    return arrow(*(ends if right else (ends[1], ends[0])))


def _arrows(x: float, pitch: float, rows: int, columns: int, pressing: Pressing) -> list[Item]:
    centers = [(row + 0.5) * pitch - _ROW_GAP / 2 for row in range(rows)]
    items = [_row_arrow(x + 2, y, pressing.row_right(row)) for row, y in enumerate(centers) if columns > 1]
    if rows > 1:
        ends = (x + 10.5, centers[0]), (x + 10.5, min(centers[-1], centers[0] + 25))
        items.append(arrow(*(ends if pressing.rows_down else (ends[1], ends[0]))))
    return items


def _block_figure(desk: Desk, block: QuiltBlock, width: float, height: float) -> Panel:
    """The first way of pressing is drawn on the left, and a second on the right."""
    columns, rows = len(block.cells[0]), len(block.cells)
    left = _NUMBERS + _ARROWS
    side = min(13.5, (width - _NUMBERS - _ARROWS * len(block.counts)) / columns, height / rows - _ROW_GAP)
    pitch = side + _ROW_GAP
    placed = ((cell, left + c * side, r * pitch) for r, row in enumerate(block.cells) for c, cell in enumerate(row))
    items = desk.cells(placed, side)
    items += [Text(3.5, row * pitch + side / 2 + 1, str(row + 1), 2.8, MUTED, anchor="end") for row in range(rows)]
    for x, pressing in zip((_NUMBERS - 1, left + columns * side), block.counts, strict=False):
        items += _arrows(x, pitch, rows, columns, pressing)
    return Panel(_NUMBERS + _ARROWS * len(block.counts) + columns * side, rows * pitch - _ROW_GAP, items)


def _map(desk: Desk, setting: Setting) -> Panel:
    size, left = desk.quilt.size, _NUMBERS + 10
    first = setting.rows[0][0][0].cells
    gaps = len(setting.rows) * 0.8
    cell = min((desk.column.width - left) / size.columns, (desk.page_height * 0.6 - gaps) / size.rows, 16 / len(first))
    items: list[Item] = []
    y = 0.0
    for number, row in enumerate(setting.rows):
        x, height = left, len(row[0][0].cells) * cell
        items.append(Text(3.5, y + height / 2 + 1, str(number + 1), min(2.8, height + 0.5), MUTED, anchor="end"))
        items += [_row_arrow(_NUMBERS + 2, y + height / 2, number % 2 == 0)] * (len(row) > 1)
        for block, pressing in row:
            width, name = len(block.cells[0]) * cell, block.name(pressing)
            items.append(box(x, y, width, height, Style(TINT if block.number % 2 else None, MUTED, 0.2)))
            upright = width < height / 2
            short, long = sorted((width, height))
            items.append(
                label(
                    (x + width / 2, y + height / 2),
                    name,
                    min(3.6, short * 0.9, long * 1.4 / len(name)),
                    angle=-90 * upright,
                )
            )
            x += width
        y += height + 0.8
    figure = Panel(left + size.columns * cell, y, items)
    across, down = len(setting.rows[0]), len(setting.rows)
    return desk.column.captioned(figure, f"{counted(down, 'row')} of {counted(across, 'block')}")
