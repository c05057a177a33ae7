"""Which parts touch which, as a graph. It answers in what order parts can be sewn, without any more geometry."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.shapes import Point, Points
from quiltgen.sewing.seams import PointNumbers, all_contacts, heading, turn_between

Group = list[int]  # parts, by their indexes


class Contact(NamedTuple):
    """A straight stretch of a part's edge that touches one other part. It runs clockwise, between two junctions."""

    other: int
    start: int
    end: int
    heading: Point


class Neighbors:
    """Parts that fill an outline with no hole. Each is known by its index, and so is each junction of their seams."""

    def __init__(self, outlines: tuple[Points, ...]) -> None:
        self.outlines = outlines
        self.contacts: list[list[Contact]] = [[] for _ in outlines]
        self._parts_at: defaultdict[int, set[int]] = defaultdict(set)
        numbers = PointNumbers()
        for one, _, other, line in all_contacts(outlines):
            start, end, (dx, dy) = numbers.add(line[0]), numbers.add(line[1]), heading(line)
            if start != end:
                self.contacts[one].append(Contact(other, start, end, (dx, dy)))
                self.contacts[other].append(Contact(one, end, start, (-dx, -dy)))
                self._parts_at[start].update((one, other))
                self._parts_at[end].update((one, other))
        self._junctions = [{end for contact in own for end in (contact.start, contact.end)} for own in self.contacts]
        self._orders: dict[tuple[int, ...], tuple[Group, int]] = {}

    def outer_junctions(self, part: int) -> set[int]:
        """Return the junctions at which a part's seams reach the outline. A part that lies inside has none."""
        return {contact.start for contact in self.contacts[part]} ^ {contact.end for contact in self.contacts[part]}

    def seam(self, group: Iterable[int], others: Container[int]) -> list[Contact]:
        """Return the contacts of a group with some other parts."""
        return [contact for part in group for contact in self.contacts[part] if contact.other in others]

    def can_add(self, group: Collection[int], sewn: set[int]) -> bool:
        """Whether a group meets the sewn parts along one unbroken seam and nowhere else, so that no hole is left."""
        seam = self.seam(group, sewn)
        junctions = {junction for part in group for junction in self._junctions[part]}
        touched = sum(not sewn.isdisjoint(self._parts_at[junction]) for junction in junctions)
        return bool(seam) and touched == len(seam) + 1

    def can_remove(self, group: Collection[int], rest: set[int]) -> bool:
        """Whether a group could be added last, because the rest hangs together by its edges without it."""

        def is_one_fan(junction: int) -> bool:
            parts = self._parts_at[junction] & rest
            return len(parts) == 1 or sum(c.start == junction for c in self.seam(parts, parts)) == len(parts) - 1

        return self.can_add(group, rest) and all(is_one_fan(contact.end) for contact in self.seam(group, rest))

    def grown(self, groups: Sequence[Group]) -> list[int]:
        """Return an order in which groups can be added to the first, as indexes, always taking the earliest that can.

        Groups that cannot be reached in this way are left out.
        """
        place = {part: index for index, group in enumerate(groups) for part in group}
        order, sewn, waiting = [], set[int](), [0]
        while waiting:
            index = heapq.heappop(waiting)
            group = groups[index]
            if group[0] not in sewn and (not sewn or self.can_add(group, sewn)):
                order.append(index)
                sewn.update(group)
                for neighbor in {place[contact.other] for contact in self.seam(group, place)}:
                    heapq.heappush(waiting, neighbor)
        return order

    def without_holes(self, parts: Sequence[int]) -> list[Group]:
        """Divide parts into groups that each hang together and enclose nothing."""
        groups, left = [], list(parts)
        while left:
            groups.append([left[index] for index in self.grown([[part] for part in left])])
            taken = set(groups[-1])
            left = [part for part in left if part not in taken]
        return groups

    def sewing_order(self, parts: Sequence[int]) -> tuple[Group, int]:
        """Return an order for adding a group's parts one by one, and how many corners they are then set into.

        The order is found from its end, by taking off the part with the fewest corners. Among equals, it keeps the
        given order.
        """
        if (key := tuple(parts)) not in self._orders:
            self._orders[key] = self._taken_apart(parts)
        return self._orders[key]

    def is_braid(self, parts: Sequence[int]) -> bool:
        """Whether a group's parts can be added one by one, each with a single straight seam."""
        order, corners = self._orders.get(tuple(parts)) or self._taken_apart(parts, stops_at_a_corner=True)
        if not corners:
            self._orders[tuple(parts)] = order, corners
        return not corners

    def _taken_apart(self, parts: Sequence[int], stops_at_a_corner: bool = False) -> tuple[Group, int]:
        place = {part: index for index, part in enumerate(parts)}
        left, order, corners = set(parts), [], 0
        waiting: list[tuple[int, int]] = []

        def consider(part: int) -> None:
            heapq.heappush(waiting, (count_legs(self.seam([part], left)), -place[part]))

        for part in parts:
            consider(part)
        while waiting and len(left) > 1 and not (corners and stops_at_a_corner):
            legs, index = heapq.heappop(waiting)
            if (part := parts[-index]) not in left:
                continue
            left.remove(part)
            seam = self.seam([part], left)
            if legs != count_legs(seam) or not self.can_remove([part], left):
                left.add(part)  # it is considered again when one of its neighbors is taken off
                continue
            order.append(part)
            corners += legs - 1
            for neighbor in {contact.other for contact in seam}:
                consider(neighbor)
        return [*sorted(left, key=place.__getitem__), *reversed(order)], corners


@lru_cache(maxsize=8)  # a quilt is planned a second time, to learn what the quick method would save
def neighbors_of(outlines: tuple[Points, ...]) -> Neighbors:
    return Neighbors(outlines)


def count_legs(seam: Sequence[Contact]) -> int:
    """Return how many straight stretches some contacts form."""
    leaving = {contact.start: contact.heading for contact in seam}
    return sum(
        contact.end not in leaving or turn_between(contact.heading, leaving[contact.end]) != 0 for contact in seam
    )
