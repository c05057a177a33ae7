"""The quilt drawn from its patches, whole or in part, in the quilt's own coordinates."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

from quiltgen.drawing.arcs import fitted
from quiltgen.drawing.model import BLACK, Box, Group, Item, Path, PhotoFill, Style
from quiltgen.model.colors import WHITE, Fabric, brightness, mix, takes_dark_text
from quiltgen.model.options import Ink
from quiltgen.model.patches import Layer, Patch
from quiltgen.model.places import Place
from quiltgen.model.purposes import Role
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import Points, bounds, placed
from quiltgen.sheets.fabric_photos import photo_fill
from quiltgen.typesetting.flow import Panel

SEAM_LINE, CELL_LINE = 0.15, 0.55
_HEAVIEST_APPLIQUE_LINE = 3.0  # at true size

_Look = tuple[Fabric, int, PhotoFill | None]  # a fabric, the number of its print, and its photo as it lies


def applique_line(width: float) -> float:
    """Return the true-size width for outlining appliqué, or 0 in a picture so small that outlines would blacken it."""
    return width if width <= _HEAVIEST_APPLIQUE_LINE else 0


def ink_on(shade: str) -> str:
    """Return black or white, whichever shows better on the shade."""
    return BLACK if takes_dark_text(shade) else WHITE


@dataclass(frozen=True)
class Painter:
    quilt: Quilt
    ink: Ink = Ink.COLOR
    blank: bool = False  # outlines only, for coloring in
    cell_lines: bool = True  # whether the lines between a lattice's spots are drawn heavier than other seams
    shows_photos: bool = False  # whether a fabric that has a photo is drawn with it

    def fill(self, fabric: Fabric, number: int | None = None) -> str:
        """Return the shade in which a fabric is drawn, or that of its print with this number, counted from 0."""
        pattern = self.quilt.pattern
        shade = pattern.shade(fabric) if number is None else pattern.print_shades(fabric)[number]
        if self.blank:
            return WHITE
        if self.ink is Ink.COLOR:
            return shade
        if self.ink is Ink.LOW:
            return mix(shade, WHITE, 0.9 if self.is_ground(fabric) else 0.55)
        return WHITE if self.is_ground(fabric) else "#ebebeb" if fabric.light else "#c4c4c4"

    def sample_fill(self, fabric: Fabric, points: Points) -> str:
        """Return the shade of a patch in a figure of a unit or a block, which stands for many in the quilt.

        Where each patch takes its own print, it is one that the patch's position picks. Otherwise it is the first.
        """
        color, (left, top, right, bottom) = self.quilt.pattern.colors[fabric.color], bounds(points)
        picked = crc32(f"{left + right:.0f} {top + bottom:.0f}".encode()) if color.varies_by_patch else 0
        return self.fill(fabric, picked % color.print_count)

    @property
    def pale(self) -> "Painter":
        """A painter for a picture that lies behind arrows or numbers."""
        return Painter(self.quilt, Ink.BW if self.ink is Ink.BW else Ink.LOW, cell_lines=self.cell_lines)

    def is_ground(self, fabric: Fabric) -> bool:
        """Whether the fabric is the neutral, or only frames the center: those mean nothing in a game."""
        pattern = self.quilt.pattern
        frame = (pattern.binding, *(border.fabric for border in pattern.borders))
        return fabric.color == pattern.neutral or (fabric in frame and fabric not in pattern.grid_fabrics)

    def places(self, places: Sequence[Place], seam_line: float, cell_line: float) -> list[Item]:
        """Draw blocks of the center. On a lattice, the lines between spots are heavier than the seams inside them."""
        quilt = self.quilt
        outlined = self.cell_lines and quilt.lattice is not None
        plain: defaultdict[_Look, list[Points]] = defaultdict(list)
        pieced: defaultdict[_Look, list[Points]] = defaultdict(list)
        bulges: defaultdict[_Look, list[Sequence[float]]] = defaultdict(list)
        for place in places:
            patches = quilt.own_patches(place)
            rings = plain if outlined and len(patches) == 1 else pieced
            for patch, number in zip(patches, quilt.prints.at(place), strict=True):
                look = patch.fabric, number, self._photo(patch, number, place)
                points, own = fitted(patch.points) if patch.curve else (patch.points, ())
                rings[look].append(placed(points, place.x, place.y, place.degrees))
                if rings is pieced:
                    bulges[look].append(own)
        items = [*self._filled({} if self.blank else plain, None), *self._filled(pieced, seam_line, bulges)]
        if outlined and places:
            xs = sorted({round(place.x + side, 6) for place in places for side in (0, place.width)})
            ys = sorted({round(place.y + side, 6) for place in places for side in (0, place.height)})
            edges = [((x, ys[0]), (x, ys[-1])) for x in xs] + [((xs[0], y), (xs[-1], y)) for y in ys]
            items.append(Path(edges, Style(None, BLACK, cell_line), closed=False))
        return items

    def patches(self, patches: Iterable[Patch], line_width: float) -> list[Item]:
        """Draw patches apart from the quilt, as those of a sample block."""
        return [
            Path(
                [p.points],
                _style(self.sample_fill(p.fabric, p.points), line_width, self._photo(p, 0)),
                smooth=_is_smooth(p),
            )
            for p in patches
        ]

    def picture(self, window: Box | None = None, weight: float = 1) -> list[Item]:
        """Draw the quilt, with only the blocks that show in a window if one is given.

        `weight` thickens the lines of a picture that will be shown small.
        """
        return self.with_places(self.quilt.places_in(window) if window else self.quilt.places, weight)

    def with_places(self, places: Sequence[Place], weight: float) -> list[Item]:
        """Draw these blocks, all that lies around the center's blocks, and the appliqué."""
        quilt = self.quilt
        surround, numbers = quilt.surround, quilt.prints.in_surround
        binding: defaultdict[_Look, list[Points]] = defaultdict(list)
        for patch, number in zip(surround, numbers, strict=True):
            if patch.kind is Layer.BINDING:
                binding[patch.fabric, number, self._photo(patch, number)].append(patch.points)
        # The binding has no outline of its own, so that no ink lies beyond the quilt's true edge.
        items = self._filled(binding, None)
        if brightness(self.fill(quilt.pattern.binding)) > 0.8:
            inset, width, height = SEAM_LINE * weight / 2, quilt.size.width, quilt.size.height
            edge = ((inset, inset), (width - inset, inset), (width - inset, height - inset), (inset, height - inset))
            items.append(Path([edge], Style(None, BLACK, 2 * inset)))
        return [
            *items,
            *self._in_place(surround, numbers, SEAM_LINE * weight),
            *self.places(places, SEAM_LINE * weight, CELL_LINE * weight),
            *self._in_place(quilt.block_applique, quilt.applique_prints, applique_line(SEAM_LINE * weight)),
        ]

    def figure(self, width: float, height: float, overlay: Callable[[float], Sequence[Item]] | None = None) -> Panel:
        """Draw the whole quilt to fit a box. `overlay` is given the scale, and draws in the quilt's coordinates."""
        size = self.quilt.size
        scale = min(width / size.width, height / size.height)
        weight = min(0.4, size.cell * scale / 30) / scale
        items = [*self.picture(weight=weight), *(overlay(scale) if overlay else ())]
        return Panel(size.width * scale, size.height * scale, [Group(items, scale=scale)], gap=3)

    def applique(self, line_width: float) -> list[Item]:
        """Draw every appliqué shape of the quilt."""
        quilt = self.quilt
        around = self._in_place(quilt.surround, quilt.prints.in_surround, line_width, (Layer.APPLIQUE,))
        return [*self._in_place(quilt.block_applique, quilt.applique_prints, line_width), *around]

    def _in_place(
        self,
        patches: Iterable[Patch],
        prints: Iterable[int],
        line_width: float,
        layers: Sequence[Layer] = (Layer.PATCH, Layer.APPLIQUE),
    ) -> list[Item]:
        """Draw those patches of the quilt that lie in some layers one by one, each in its print."""
        return [
            Path(
                [p.points],
                _style(self.fill(p.fabric, number), line_width, self._photo(p, number)),
                smooth=_is_smooth(p),
            )
            for p, number in zip(patches, prints, strict=True)
            if p.kind in layers
        ]

    def _photo(self, patch: Patch, number: int, place: Place | None = None) -> PhotoFill | None:
        shows = self.shows_photos and self.ink is Ink.COLOR
        return photo_fill(self.quilt.pattern, patch, number, place) if shows else None

    def _filled(
        self,
        rings: dict[_Look, list[Points]],
        line_width: float | None,
        bulges: dict[_Look, list[Sequence[float]]] | None = None,
    ) -> list[Item]:
        """Return one path for each print of each fabric."""
        return [
            Path(
                same,
                _style(self.fill(fabric, number), line_width, photo),
                bulges=bulges[fabric, number, photo] if bulges else (),
            )
            for (fabric, number, photo), same in rings.items()
        ]


def _is_smooth(patch: Patch) -> bool:
    """Whether a patch is drawn with true curves. A game board's circles are printed as they always were."""
    return bool(patch.curve) and patch.purpose.role is not Role.BORDER_CIRCLE


def _style(fill: str, line_width: float | None, photo: PhotoFill | None = None) -> Style:
    return Style(fill, BLACK, line_width, photo=photo) if line_width else Style(fill, photo=photo)
