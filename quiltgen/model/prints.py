"""Scrappy quilts: which of a color's prints each block or patch takes."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from quiltgen.model.colors import Color, Fabric
from quiltgen.model.dealing import Neighbors, deal
from quiltgen.model.dimensions import Dimensions
from quiltgen.model.neighbors import along_edges, at_corners
from quiltgen.model.patches import Patch, applique_of, patches_of
from quiltgen.model.places import Place
from quiltgen.model.shapes import Points, box_center, edges, placed, rectangle

# With more patches of a color than this, each is a speck in a picture. Like prints may then meet at corners; and where
# the pattern does not count its prints, so that the picture is only an impression, they may lie side by side.
_MOST_SEEN_SINGLY = 20_000


class _Taker(NamedTuple):
    """What takes one print: a block, one patch of a block, or a patch outside the blocks."""

    place: Place | None
    patches: tuple[int, ...]  # among those of the place, or else of the surround
    kind: Hashable  # those of one kind are cut alike


class Prints:
    """The print of every patch, counted from 0. A patch of a color that is not scrappy has print 0.

    Like blocks, or like patches, are shared evenly among the prints, so that all prints can be cut alike.
    """

    def __init__(
        self, palette: Sequence[Color], places: Sequence[Place], surround: Sequence[Patch], size: Dimensions
    ) -> None:
        """`places` are the blocks of the center, and then any in the sashing and the borders, which have a purpose."""
        self._surround, self._size = surround, size
        self._in_places: dict[Hashable, list[int]] = {}
        self._counts: dict[str, Counter[int]] = {}
        self.in_surround = [0] * len(surround)  # in the order of `Quilt.surround`
        scrappy = {color.name: color for color in palette if color.print_count > 1 or color.supply.prints}
        outer = [place for place in places if place.purpose] if scrappy else []
        self._in_blocks = {
            patch: (p, at) for p in outer for at, patch in enumerate(p.patches(size.system.step) + p.applique())
        }
        for name, takers in self._takers(scrappy, places).items():
            self._share(scrappy[name], takers)
        for index, patch in enumerate(surround if outer else ()):
            if found := self._in_blocks.get(patch):
                self.in_surround[index] = self._dealt(found[0])[found[1]]

    def at(self, place: Place) -> Sequence[int]:
        """Return the print of each patch of a block, in the order of `Quilt.own_patches`."""
        count, dealt = place.placement.block.patch_count, self._in_places.get(_key(place))
        return dealt[:count] if dealt else [0] * count

    def of_applique(self, place: Place) -> Sequence[int]:
        """Return the print of each appliqué shape of a block, in the order of `Place.applique`."""
        return self._dealt(place)[place.placement.block.patch_count :]

    def _dealt(self, place: Place) -> Sequence[int]:
        return self._in_places.get(_key(place)) or [0] * len(self._own(place))

    def of_block(self, place: Place, fabric: Fabric) -> int:
        """Return the print that a block has for a fabric that it shows. Of assorted prints, it is the first patch's."""
        return next(
            each for patch, each in zip(self._own(place), self._dealt(place), strict=True) if patch.fabric == fabric
        )

    def uses(self, color: Color) -> list[int]:
        """Return for each print of a scrappy color how many blocks, and patches that are dealt singly, take it."""
        return [self._counts.get(color.name, Counter())[each] for each in range(color.print_count)]

    def _own(self, place: Place) -> tuple[Patch, ...]:
        """Return a block's patches, and then its appliqué shapes."""
        block = place.placement, place.width, place.height
        return patches_of(*block, self._size.system.step) + applique_of(*block)

    def _takers(self, scrappy: dict[str, Color], places: Sequence[Place]) -> dict[str, list[_Taker]]:
        takers: defaultdict[str, list[_Taker]] = defaultdict(list)
        in_block: dict[Hashable, list[tuple[str, tuple[int, ...], Hashable]]] = {}
        for place in places if scrappy else ():
            if (key := (place.placement, place.width, place.height)) not in in_block:
                in_block[key] = list(self._takers_in(place, scrappy))
            for name, patches, kind in in_block[key]:
                takers[name].append(_Taker(place, patches, kind))
        for index, patch in enumerate(self._surround):
            if patch.fabric.color in scrappy and patch not in self._in_blocks:
                takers[patch.fabric.color].append(_Taker(None, (index,), (patch.fabric, patch.shape.key)))
        return takers

    def _takers_in(self, place: Place, scrappy: dict[str, Color]) -> Iterator[tuple[str, tuple[int, ...], Hashable]]:
        by_color: defaultdict[str, dict[int, tuple[Fabric, tuple[int, ...]]]] = defaultdict(dict)
        for index, patch in enumerate(self._own(place)):
            if patch.fabric.color in scrappy:
                by_color[patch.fabric.color][index] = patch.fabric, patch.shape.key
        for name, kinds in by_color.items():
            if scrappy[name].varies_by_patch:
                yield from ((name, (index,), kind) for index, kind in kinds.items())
            else:
                yield name, tuple(kinds), frozenset(Counter(kinds.values()).items())

    def _share(self, color: Color, takers: list[_Taker]) -> None:
        count = len(takers)
        sides: Neighbors = [()] * count
        corners = sides
        if count <= _MOST_SEEN_SINGLY or color.supply.prints:
            sides = along_edges((self._outline(taker, color) for taker in takers), count)
        if count <= _MOST_SEEN_SINGLY:
            corners = at_corners((self._near_points(taker, color) for taker in takers), count)
        chosen = deal([taker.kind for taker in takers], color.print_count, sides, corners, color.shuffle)
        self._counts[color.name] = Counter(chosen)
        for (place, patches, _kind), each in zip(takers, chosen, strict=True):
            if place and _key(place) not in self._in_places:
                self._in_places[_key(place)] = [0] * len(self._own(place))
            prints = self._in_places[_key(place)] if place else self.in_surround
            for index in patches:
                prints[index] = each

    def _near_points(self, taker: _Taker, color: Color) -> Points:
        """Return the points that a taker shares with those that are near it without lying beside it.

        They are its corners. A block also has the centers of the four places around it, since two blocks look like
        neighbors across a plain one.
        """
        corners = self._outline(taker, color)
        if not taker.place or color.varies_by_patch:
            return corners
        x, y = box_center(corners)
        return *corners, *((x1 + x2 - x, y1 + y2 - y) for (x1, y1), (x2, y2) in edges(corners))

    def _outline(self, taker: _Taker, color: Color) -> Points:
        """Return the outline by which a taker's neighbors are found. Blocks count as neighbors across sashing."""
        place, half = taker.place, self._size.sashing / 2
        if not place:
            return self._surround[taker.patches[0]].points
        if color.varies_by_patch:
            own = self._own(place)[taker.patches[0]].points
        else:
            own = place.own_outline or rectangle(-half, -half, place.width + 2 * half, place.height + 2 * half)
        return placed(own, place.x, place.y, place.degrees)


def _key(place: Place) -> Hashable:
    """Return what tells a place from all others. One that is turned, or not a rectangle, may share its corner."""
    return place.x, place.y, place.degrees, place.own_outline
