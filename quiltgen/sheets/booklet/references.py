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

    def __init__(self, anchors: Sequence[Collection[str | int]] = (), tiled: Collection[str | int] = ()) -> None:
        """`tiled` names the shapes that are larger than a page, whose sheets end the booklet and have no numbers."""
        self._anchors, self._tiled, self._first = anchors, tiled, _WIDEST_NUMBER
        self._waiting: list[tuple[list[Item], Callable[[], Panel]]] = []

    def citing(self, anchors: Iterable[str | int], typeset: Callable[[str], Panel]) -> Panel:
        """Return the panel that `typeset` makes of words like "page 9", which say where the anchors are."""
        wanted = set(anchors)
        places = [index for index, found in enumerate(self._anchors) if not wanted.isdisjoint(found)]
        wording = "{pages}" if wanted.isdisjoint(self._tiled) else _("{pages} and the unnumbered sheets at the end")

        def typeset_now() -> Panel:
            return typeset(wording.format(pages=self._words(places)))

        panel = typeset_now()
        items = list(panel.items)
        self._waiting.append((items, typeset_now))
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
