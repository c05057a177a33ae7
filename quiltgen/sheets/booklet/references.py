"""References from the instructions to the pages of templates and papers, which follow them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from quiltgen.drawing.model import Group, Item
from quiltgen.model.translation import _, all_of, ngettext
from quiltgen.typesetting.column import unbroken
from quiltgen.typesetting.flow import Panel

PAPERS = "papers"  # the anchor of each page of papers; a template's is its letter, and a placement drawing's its number
_WIDEST_NUMBER = 888


class PageReferences:
    """Knows what stands on each page behind the instructions, and learns later what number the first of those has.

    A panel that cites a page is set with room for the widest number, and set again once the pages are counted.
    """

    def __init__(self, anchors: Sequence[Collection[str | int]] = ()) -> None:
        self._anchors, self._first = anchors, _WIDEST_NUMBER
        self._waiting: list[tuple[list[Item], Callable[[], Panel]]] = []

    def citing(self, anchors: Iterable[str | int], typeset: Callable[[str], Panel]) -> Panel:
        """Return the panel that `typeset` makes of words like "page 9", which say where the anchors are."""
        wanted = set(anchors)
        places = [index for index, found in enumerate(self._anchors) if not wanted.isdisjoint(found)]
        panel = typeset(self._words(places))
        items = list(panel.items)
        self._waiting.append((items, lambda: typeset(self._words(places))))
        return replace(panel, items=[Group(items)], enlarged=None)

    def settle(self, first: int) -> None:
        """Put the true numbers into all panels that cite a page."""
        self._first = first
        for items, typeset in self._waiting:
            items[:] = typeset().items

    def _words(self, places: Sequence[int]) -> str:
        numbers = [self._first + place for place in places]
        listed = all_of(map(str, numbers))
        if len(numbers) > 2 and numbers[-1] - numbers[0] < len(numbers):
            listed = _("{first} to {last}").format(first=numbers[0], last=numbers[-1])
        return unbroken(ngettext("page {numbers}", "pages {numbers}", len(numbers))).format(numbers=listed)
