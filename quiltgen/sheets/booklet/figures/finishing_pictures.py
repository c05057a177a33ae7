"""Pictures of the backing, the quilt sandwich and each step of the binding."""

from dataclasses import dataclass

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Disc, Group, Item, Path, Ring, Style, Text, box, line
from quiltgen.model.colors import WHITE, mix
from quiltgen.sheets.booklet.figures.marks import cutting_lines
from quiltgen.sheets.picture import ink_on
from quiltgen.typesetting.flow import MUTED, Panel
from quiltgen.typesetting.lines import FOLD

_WIDTH, _HEIGHT = 54.0, 21.0  # of the frame in which each picture of the binding is drawn
_SCALE = 0.92  # at which the whole chapter usually fits one page
_BACKING = Style("#ddd6c8", MUTED, 0.2)
_BATTING = Style(WHITE, MUTED, 0.2)
_TOP = Style("#f3f1ec", MUTED, 0.2)
_LAYER_MARGIN = 3.6  # by which each layer of the sandwich shows beyond the one above it
_NAME = 2.7


def backing_picture(width: float, height: float, lengths: int, seams_run_down: bool) -> Panel:
    """Return the backing at this size on the page, with the seams between its lengths."""
    shares = [index / lengths for index in range(1, lengths)]
    seams: list[Ring] = [
        ((width * share, 0), (width * share, height))
        if seams_run_down
        else ((0, height * share), (width, height * share))
        for share in shares
    ]
    return Panel(
        width, height, [box(0, 0, width, height, _BACKING), Path(seams, Style(None, BLACK, 0.3), closed=False)]
    )


def sandwich_picture(top: Panel, names: tuple[str, str]) -> Panel:
    """Return a picture of the top on the batting, which is slid aside to show the backing. `names` name those two."""
    width = max(top.width + 2 * _LAYER_MARGIN, *(text_width(name, _NAME) + 4 for name in names))
    height, aside = top.height + 2 * _LAYER_MARGIN + 0.6, _LAYER_MARGIN + 0.6
    items: list[Item] = []
    for shift, style, name in zip((aside, 0), (_BACKING, _BATTING), names, strict=True):
        items.append(box(shift / 2, shift, width, height, style))
        items.append(Text((shift + width) / 2, shift + height - 1.2, name, _NAME, anchor="middle"))
    return Panel(width + aside / 2, height + aside, [*items, Group(top.items, (width - top.width) / 2, _LAYER_MARGIN)])


@dataclass(frozen=True)
class BindingPictures:
    """Draws the steps of binding a quilt, in the shade of the binding's fabric."""

    shade: str

    def joining_strips(self) -> Panel:
        return _picture([Group(self._diagonal_join(30), 10)])

    def folding(self) -> Panel:
        """Return a strip that lies open at its left end, and is pressed in half at its right."""
        opened = (2, 3), (52, 3), (52, 10.5), (32, 10.5), (16, 18), (2, 18)
        folded_over = (16, 18), (25, 3.6), (52, 3.6), (52, 10.5), (32, 10.5)
        crease = line(((2, 10.5), (20, 10.5)), FOLD._replace(dash=(2, 0.7, 0.4, 0.7)))
        return _picture([Path([opened], self._wrong_side), crease, Path([folded_over], self._right_side)])

    def sewing_on(self) -> Panel:
        """Return the binding sewn along an edge, from its loose tail to just before the corner."""
        strip = (3, 7), (17, 2), (52, 2), (52, 7.5), (18, 7.5), (5, 12.2)
        stop = Disc((44.2, 3.8), 0.6, Style(ink_on(self.shade)))
        return _picture(
            [box(2, 2, 44, 18, _TOP), Path([strip], self._right_side), self._stitches(19, 3.8, 44.2, 3.8), stop]
        )

    def mitering(self) -> Panel:
        """Return a corner twice: with the strip folded up, and then folded down along the next side."""
        along = Path([((0, 8), (23, 8), (18, 13), (0, 13))], self._right_side)
        corner = [box(0, 8, 23, 13, _TOP), along, self._stitches(0, 9.6, 20, 9.6)]
        up = Path([((23, 8), (18, 13), (18, 0), (23, 0))], self._right_side)
        down = [box(18, 8, 5, 13, self._right_side), self._stitches(21.4, 8, 21.4, 21)]
        return _picture([Group([*corner, up], 1), Group([*corner, *down], 30)])

    def joining_ends(self) -> Panel:
        """Return the two tails overlapped and trimmed, and then sewn together on the diagonal."""
        tails: list[Item] = [
            box(0, 5, 27, 13, _TOP),
            box(0, 5, 18, 5, self._right_side),
            Path([((9, 6), (27, 5), (27, 10), (9, 11))], self._right_side),
            self._stitches(0, 6.5, 4, 6.5),
            self._stitches(23, 6.5, 27, 6.5),
            *cutting_lines([((x, 2.5), (x, 13.5)) for x in (9, 18)]),
        ]
        return _picture([*tails, Group(self._diagonal_join(21), 31)])

    def tucking_ends(self) -> Panel:
        """Return the last end of the binding lying over the first, whose edge is turned under."""
        first = [box(22, 2, 30, 6, self._right_side), box(22, 2, 2.5, 6, self._wrong_side)]
        last = Path([((2, 2), (31, 2), (31, 6.6), (2, 8))], self._right_side)
        return _picture([box(2, 2, 50, 18, _TOP), *first, last, self._stitches(2, 3.6, 52, 3.6)])

    def stitching_down(self) -> Panel:
        """Return a corner from the back, with the binding folded over, mitered and slipstitched."""
        sides = ((6, 2), (48, 2), (44, 6), (6, 6)), ((48, 2), (48, 20), (44, 20), (44, 6))
        stitches: list[Ring] = [((x, 5.6), (x + 0.5, 6.9)) for x in range(8, 43, 3)]
        stitches += [((44.4, y), (43.1, y + 0.5)) for y in range(9, 20, 3)]
        miter = line(((48, 2), (44, 6)), Style(None, ink_on(self.shade), 0.2))
        thread = Path(stitches, Style(None, BLACK, 0.2), closed=False)
        return _picture([box(6, 2, 42, 18, _BACKING), Path(sides, self._right_side), miter, thread])

    @property
    def _right_side(self) -> Style:
        return Style(self.shade, mix(self.shade, ink_on(self.shade), 0.55), 0.25)

    @property
    def _wrong_side(self) -> Style:
        return Style(mix(self.shade, WHITE, 0.68), MUTED, 0.2)

    def _stitches(self, x1: float, y1: float, x2: float, y2: float) -> Item:
        return line(((x1, y1), (x2, y2)), Style(None, ink_on(self.shade), 0.25, (1, 0.7)))

    def _diagonal_join(self, length: float) -> list[Item]:
        """Return two ends at a right angle, right sides together, with the seam across them and the line to trim on."""
        left = length - 8
        return [
            box(0, 2, length, 8, self._right_side),
            box(left, 2, 8, 19, self._wrong_side),
            line(((left, 2), (length, 10)), Style(None, BLACK, 0.25, (1, 0.7))),
            *cutting_lines([((left + 1, 0.8), (length + 1.2, 9))]),
        ]


def _picture(items: list[Item]) -> Panel:
    return Panel(_WIDTH * _SCALE, _HEIGHT * _SCALE, [Group(items, scale=_SCALE)])
