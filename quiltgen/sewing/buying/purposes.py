"""What each fabric and each piece is for, in the words of a shopping list."""

from collections import Counter, defaultdict
from functools import cached_property

from quiltgen.model.blocks import Draft, Purpose
from quiltgen.model.cells import is_cell
from quiltgen.model.colors import Fabric
from quiltgen.model.congruence import Shape
from quiltgen.model.patches import Patch
from quiltgen.model.quilt import Quilt
from quiltgen.model.surround import BINDING, BORDER
from quiltgen.sewing.cuts import Cut, Use

_BLOCKS = Purpose(7, "blocks")
_BORDERS = {1: ["border"], 2: ["inner border", "outer border"], 3: ["inner border", "middle border", "outer border"]}


class Purposes:
    def __init__(self, quilt: Quilt) -> None:
        self.quilt = quilt
        self.center = "blocks" if quilt.pattern.has_blocks else "quilt center"

    def of_fabric(self, fabric: Fabric) -> list[str]:
        """From the center outward."""
        around = (words for words, _ in self._around.get(fabric, {}))
        return list(dict.fromkeys([*(purpose.words for purpose in sorted(self._in_center[fabric])), *around]))

    def is_in_center(self, fabric: Fabric) -> bool:
        return bool(self._in_center[fabric])

    def of_cut(self, cut: Cut) -> list[str]:
        """Nothing for a piece that only the center takes."""
        around = Counter[str]()
        for (words, shape), count in self._around.get(cut.fabric, Counter()).items():
            if words != BINDING.words and self._gives(cut, shape):
                around[words] += count
        return [self.center, *around] if around and cut.patches > around.total() else list(around)

    def names_for(self, cut: Cut) -> list[str]:
        """What any cut is for, be it only the center."""
        return [BINDING.words] if cut.use is Use.BINDING else self.of_cut(cut) or [self.center]

    def shapes_from(self, cut: Cut) -> list[Shape]:
        """Those outside the center that come from the cut."""
        return [shape for _, shape in self._around.get(cut.fabric, {}) if self._gives(cut, shape)]

    def _gives(self, cut: Cut, shape: Shape) -> bool:
        if not cut.lengths:
            return cut.use is not Use.SHORTCUT and cut.template is not None and cut.template.shape == shape
        size = self.quilt.size
        sides = [size.system.nearest_mark(side + 2 * size.seam.mm) for side in (shape.width, shape.height)]
        return any(sorted(sides) == sorted((length, cut.height)) for length in set(cut.lengths))

    @cached_property
    def _in_center(self) -> defaultdict[Fabric, set[Purpose]]:
        found: defaultdict[Fabric, set[Purpose]] = defaultdict(set)
        for placement in self.quilt.pattern.cell_counts:
            block = placement.block
            if is_cell(placement) and isinstance(block, Draft):
                for patch in block.patches:
                    found[placement.fabrics[block.slots.index(patch.fabric)]].add(patch.purpose or _BLOCKS)
            else:
                for fabric in placement.shown:
                    found[fabric].add(_BLOCKS)
        return found

    @cached_property
    def _around(self) -> dict[Fabric, Counter[tuple[str, Shape]]]:
        """The shapes outside the center, each with what it is called, and how many there are."""
        frames = self.quilt.frames
        borders = {
            strip.points: _border_name(index, len(frames)) for index, f in enumerate(frames) for strip in f.strips
        }

        def words(patch: Patch) -> str:
            return borders[patch.points] if patch.purpose == BORDER else patch.purpose.words

        found: defaultdict[Fabric, Counter[tuple[str, Shape]]] = defaultdict(Counter)
        for patch in sorted(self.quilt.surround, key=lambda patch: patch.purpose):
            found[patch.fabric][words(patch), patch.shape] += 1
        return dict(found)


def with_article(words: str) -> str:
    """A numbered one, such as "border 4", takes none."""
    return words if words[-1].isdigit() else f"the {words}"


def _border_name(index: int, count: int) -> str:
    return _BORDERS[count][index] if count in _BORDERS else f"border {index + 1}"
