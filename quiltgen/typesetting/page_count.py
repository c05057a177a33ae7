"""How many pages a document may have. They are counted before any is drawn."""

from quiltgen.model.errors import InputError

MANY_PAGES = 40
MOST_PAGES = 500


def check_page_count(count: int, what: str, way_out: str) -> list[str]:
    """Refuses too many pages, and returns a warning of many. `what` is like "the board", `way_out` a sentence."""
    if count > MOST_PAGES:
        raise InputError(f"{what} would take {count} pages, and the limit is {MOST_PAGES}. {way_out}")
    if count > MANY_PAGES:
        return [f"Printing {what} takes {count} pages. {way_out}"]
    return []
