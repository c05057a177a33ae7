"""What each fabric and each piece is for."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from quiltgen.model.blocks import Draft
from quiltgen.model.cells import is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape
from quiltgen.model.frames import Frame
from quiltgen.model.patches import Layer, Patch, applique_of, patches_of
from quiltgen.model.purposes import Purpose, Role
from quiltgen.model.quilt import Quilt
from quiltgen.model.translation import N_, _
from quiltgen.sewing.bands import Band
from quiltgen.sewing.cuts import Cut, Use

# Each name as it stands in a list, and as it follows "for".
_CENTER = N_("quilt center"), N_("the quilt center")
_INNER = N_("inner border"), N_("the inner border")
_MIDDLE = N_("middle border"), N_("the middle border")
_OUTER = N_("outer border"), N_("the outer border")
_ANY_SIZE = 100, 100  # of a block whose fabrics alone matter
_BORDERS = {2: [_INNER, _OUTER], 3: [_INNER, _MIDDLE, _OUTER]}
_SPACERS = {
    None: N_("the spacers ({border})"),
    False: N_("the side spacers ({border})"),
    True: N_("the top and bottom spacers ({border})"),
}
_AFTER_FOR = {
    Role.BLOCK: N_("the blocks"),
    Role.APPLIQUE: N_("the appliqué"),
    Role.SETTING_TRIANGLE: N_("the setting triangles"),
    Role.END: N_("the edge pieces"),
    Role.SASHING: N_("the sashing"),
    Role.CORNERSTONE: N_("the cornerstones"),
    Role.BORDER: N_("the border"),
    Role.BORDER_CIRCLE: N_("the appliqué circles"),
    Role.BINDING: N_("the binding"),
}


class Area(NamedTuple):
    """A part of the quilt that fabric is bought for. The role PLAIN stands for a center that has no blocks."""

    role: Role
    border: int = 0  # which of several borders it is, counted from the inside and from 0
    borders: int = 1
    are_ends: bool | None = None  # whether spacers are those at the top and bottom; None for all of them

    @property
    def name(self) -> str:
        """The area's name in a list, such as "inner border"."""
        return self._names[0]

    def __str__(self) -> str:
        """Return the area's name as it follows "for", such as "the inner border"."""
        return self._names[1]

    @property
    def _names(self) -> tuple[str, str]:
        if self.role is Role.PLAIN:
            return _(_CENTER[0]), _(_CENTER[1])
        if self.role is Role.SPACER:
            border = self._replace(role=Role.BORDER).name
            in_list, after_for = _("spacers ({border})"), _(_SPACERS[self.are_ends])
            return in_list.format(border=border), after_for.format(border=border)
        if self.borders == 1:
            return Purpose(self.role).words, _(_AFTER_FOR.get(self.role, _AFTER_FOR[Role.BLOCK]))
        if self.borders in _BORDERS:
            in_list, after_for = _BORDERS[self.borders][self.border]
            return _(in_list), _(after_for)
        numbered = _("border {number}").format(number=self.border + 1)
        return numbered, numbered


class Purposes:
    """The areas of one quilt in which each fabric and each cut is used."""

    def __init__(self, quilt: Quilt) -> None:
        self.quilt = quilt
        self.center = Area(Role.BLOCK if quilt.pattern.has_blocks else Role.PLAIN)

    def of_fabric(self, fabric: Fabric) -> list[Area]:
        """Return a fabric's areas from the center outward."""
        around = (area for area, _shape in self._around.get(fabric, {}))
        roles = sorted(self._in_center[fabric])
        inside = (Area(role) if role is Role.APPLIQUE else self.center for role in roles)
        return list(dict.fromkeys([*inside, *around]))

    def listed(self, fabric: Fabric) -> list[str]:
        """Return the names of a fabric's areas, as a shopping list gives them."""
        is_only_plain = self.quilt.pattern.has_blocks and self._in_center[fabric] == {Role.PLAIN}
        areas = self.of_fabric(fabric)
        return [_("plain blocks") if is_only_plain and area == self.center else area.name for area in areas]

    def in_detail(self, fabric: Fabric) -> list[str]:
        """Return the names of a fabric's areas, with the center told apart by the kinds of its cells."""
        around = (area.name for area, _shape in self._around.get(fabric, {}))
        return list(dict.fromkeys([*(Purpose(role).words for role in sorted(self._in_center[fabric])), *around]))

    def is_in_center(self, fabric: Fabric) -> bool:
        return bool(self._in_center[fabric])

    def of_cut(self, cut: Cut) -> list[Area]:
        """Return the areas that a cut is for, from the center outward."""
        if cut.use is Use.BINDING:
            return [Area(Role.BINDING)]
        in_bands = sorted(map(self._area, filter(None, cut.bands)), key=_from_the_center)
        if in_bands and None not in cut.bands:
            return in_bands
        if cut.template and cut.template.purposes[0].role is Role.APPLIQUE:
            return [Area(Role.APPLIQUE)]
        around = Counter[Area]()
        for (area, shape), count in self._around.get(cut.fabric, Counter()).items():
            if area.role is not Role.BINDING and not cut.block and shape and self._gives(cut, shape):
                around[area] += count
        is_in_center = not around or cut.patches > around.total()
        return list(dict.fromkeys([*([self.center] if is_in_center else []), *around, *in_bands]))

    def _area(self, band: Band) -> Area:
        if band.role is Role.SASHING:
            return Area(Role.SASHING)
        are_ends = band.are_ends if band.role is Role.SPACER else None
        return Area(band.role, band.border, len(self.quilt.frames), are_ends)

    def _gives(self, cut: Cut, shape: Shape) -> bool:
        """Whether patches of a shape come from a cut."""
        if not cut.lengths:
            return cut.use is not Use.SHORTCUT and shape in cut.patches_by_shape
        size = self.quilt.size
        sides = sorted(side + 2 * size.seam.mm for side in (shape.width, shape.height))
        return any(
            all(abs(a - b) < size.system.step for a, b in zip(sides, sorted((length, cut.height)), strict=True))
            for length in set(cut.lengths)
        )

    @cached_property
    def _in_center(self) -> defaultdict[Fabric, set[Role]]:
        found: defaultdict[Fabric, set[Role]] = defaultdict(set)
        for placement in self.quilt.pattern.cell_counts:
            block = placement.block
            if is_cell(placement) and isinstance(block, Draft):
                for patch in block.patches:
                    role = Role.BLOCK if patch.role is None else patch.role
                    found[placement.fabrics[block.slots.index(patch.fabric)]].add(role)
            elif block.has_applique:
                for piece in (*patches_of(placement, *_ANY_SIZE, 1), *applique_of(placement, *_ANY_SIZE)):
                    found[piece.fabric].add(Role.APPLIQUE if piece.kind is Layer.APPLIQUE else Role.BLOCK)
            else:
                for fabric in placement.shown:
                    found[fabric].add(Role.BLOCK)
        return found

    @cached_property
    def _around(self) -> dict[Fabric, Counter[tuple[Area, Shape | None]]]:
        """The shapes outside the center, each with its area, and how many there are. Those in units are left open."""
        frames = self.quilt.frames
        bands = {patch: area for index in range(len(frames)) for patch, area in _areas_in(frames, index)}
        units = (*self.quilt.surround_blocks, *(unit for frame in frames for side in frame.units for unit in side))
        in_units = {patch for place in units for patch in self.quilt.patches_at(place)}
        areas = ((bands.get(patch) or Area(patch.purpose.role), patch) for patch in self.quilt.surround)
        found: defaultdict[Fabric, Counter[tuple[Area, Shape | None]]] = defaultdict(Counter)
        for area, patch in sorted(areas, key=lambda entry: _from_the_center(entry[0])):
            found[patch.fabric][area, None if patch in in_units else patch.shape] += 1
        return dict(found)


def _areas_in(frames: Sequence[Frame], index: int) -> Iterator[tuple[Patch, Area]]:
    """Yield a border's patches with their areas. Plain cornerstones of a plain border are named by themselves."""
    frame = frames[index]
    has_own_corners = frame.border.is_pieced or frame.border.has_pieced_corners
    own = frame.strips + frame.cornerstones if has_own_corners else frame.strips
    yield from ((patch, Area(Role.SPACER, index, len(frames))) for patch in frame.spacer_strips)
    yield from ((patch, Area(Role.BORDER, index, len(frames))) for patch in own)


def _from_the_center(area: Area) -> tuple[Role, int, Role]:
    """Sort key that puts each border's spacers just before it."""
    return Role.BORDER if area.role is Role.SPACER else area.role, area.border, area.role
