"""How each row of a set-in design is sewn: as a line of units, as a braid, or as a line with parts set into it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from quiltgen.sewing.assembly.neighbors import Contact, Group, Neighbors, count_legs
from quiltgen.sewing.assembly.part_factory import PartFactory
from quiltgen.sewing.assembly.zigzag_rows import Rows
from quiltgen.sewing.parts import PlacedPart, Seaming

Sew = Callable[[Sequence[PlacedPart]], PlacedPart]  # makes one part of any smaller group

_LARGEST_UNIT = 6  # parts; more is a stretch of braid
_FEW_UNITS = 12  # kinds of unit that a quilter keeps apart, beyond one for each row


def sewn_in_rows(
    factory: PartFactory, takes: Sequence[PlacedPart], neighbors: Neighbors, way: Rows, sew: Sew
) -> PlacedPart:
    """Return the part that the rows make. Rows are made of units, such as cubes, only where those repeat."""
    sewer = _RowSewer(factory, takes, neighbors, way, sew)
    lines = [sewer.units(row) for row in way.rows]
    kinds = {unit.part for line in lines for unit in line if unit.part.inside}
    do_units_repeat = len(kinds) <= _FEW_UNITS + len(way.rows)
    rows = [
        factory.joined(line) if len(line) == len(row) or (line and do_units_repeat) else sewer.without_units(row)
        for row, line in zip(way.rows, lines, strict=True)
    ]
    return factory.joined(rows, Seaming.ZIGZAG)


class _RowSewer:
    def __init__(
        self, factory: PartFactory, takes: Sequence[PlacedPart], neighbors: Neighbors, way: Rows, sew: Sew
    ) -> None:
        self.factory, self.takes, self.neighbors, self.sew = factory, takes, neighbors, sew
        self.level_of = {part: index for index, level in enumerate(way.levels) for part in level}

    def units(self, row: Group) -> list[PlacedPart]:
        """Return the small units into which straight seams across a row divide it, or [] if it has no such seams."""
        groups = _between_straight_seams(self.neighbors, row)
        is_line = len(groups) == len(row) or (len(groups) > 1 and max(map(len, groups)) <= _LARGEST_UNIT)
        is_braid = len(groups) < len(row) and self.neighbors.is_braid(row)
        return [self.sew(self._takes(group)) for group in _evened(groups)] if is_line and not is_braid else []

    def without_units(self, row: Group) -> PlacedPart:
        """Return a row whose parts are added one by one: as a braid, or else as a line with the others set into it."""
        order, corners = self.neighbors.sewing_order(row)
        if not corners:
            return self.factory.joined(self._takes(order), Seaming.BRAID)
        spine = self._spine(row)
        groups = [spine, *([part] for part in row if part not in spine)]
        if len(spine) > 1 and len(indexes := self.neighbors.grown(groups)) == len(groups):
            order = [part for index in indexes for part in groups[index]]
        return self.factory.joined(self._takes(order), Seaming.SET_IN)

    def _spine(self, row: Group) -> Group:
        """Return the longest plain line of parts that lie on one level of the row."""
        levels = dict.fromkeys(self.level_of[part] for part in row)
        on_levels = ([part for part in row if self.level_of[part] == level] for level in levels)
        groups = (group for parts in on_levels for group in self.neighbors.without_holes(parts))
        lines = (group for group in groups if len(_between_straight_seams(self.neighbors, group)) == len(group))
        return max(lines, key=len, default=row[:1])

    def _takes(self, parts: Group) -> list[PlacedPart]:
        return [self.takes[part] for part in parts]


def _evened(groups: list[Group]) -> list[Group]:
    """Put small neighboring groups together, up to the size of the largest, as the halves of cubes at a row's ends."""
    largest, evened = max(map(len, groups)), groups[:1]
    for group in groups[1:]:
        if len(evened[-1]) + len(group) <= largest:
            evened[-1] = evened[-1] + group
        else:
            evened.append(group)
    return evened


def _between_straight_seams(neighbors: Neighbors, row: Group) -> list[Group]:
    """Divide a row wherever one straight seam parts all before from all after. Each group touches only the next."""
    later, stops = set(row), [0]
    crossing: list[tuple[int, Contact]] = []  # the contacts of earlier parts with later ones, each with its place
    for place, part in enumerate(row[:-1]):
        later.remove(part)
        crossing += [(place, contact) for contact in neighbors.contacts[part]]
        crossing = [(earlier, contact) for earlier, contact in crossing if contact.other in later]
        is_from_this_group = all(earlier >= stops[-1] for earlier, _ in crossing)
        if is_from_this_group and count_legs([contact for _, contact in crossing]) == 1:
            stops.append(place + 1)
    return [row[start:end] for start, end in pairwise([*stops, len(row)])]
