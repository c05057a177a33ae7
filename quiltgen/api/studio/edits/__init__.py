"""The edits that the page asks for by name. Each reads its values, and calls quiltgen.design.editing."""

import json
import threading
from functools import lru_cache

from quiltgen.api.studio.drafting import last_line, read_drafting, view_of
from quiltgen.api.studio.edits import colors, drafting, finishing, layout, sizes, strokes, surround
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.picture import has_same_places, without_places
from quiltgen.api.studio.requests import quilt_from, quilt_of
from quiltgen.design.editing.strips import with_spacers
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.pattern import Pattern
from quiltgen.model.sizing import measure
from quiltgen.model.words import one_of

_EDITS = {**strokes.EDITS, **colors.EDITS, **layout.EDITS, **surround.EDITS, **sizes.EDITS, **finishing.EDITS}
_editing = threading.Lock()


def edit(request: JsonObject) -> Json:
    """Return the view of the changed design, as the next request will read it."""
    with _editing:
        return _edit_once(json.dumps(request.values))


@lru_cache(maxsize=1)  # the request for the figures brings the same edit again, at the same time
def _edit_once(values: str) -> Json:
    request = JsonObject(json.loads(values))
    view = _edited_view(request)
    if request.flag("knows_places") and has_same_places(quilt_of(request), quilt_from(view["pattern"])):
        return view | {"picture": without_places(view["picture"])}
    return view


def _edited_view(request: JsonObject) -> Json:
    name, text = one_of(request.text("edit"), [*_EDITS, *drafting.EDITS], "edit"), request.text("pattern")
    if name in drafting.EDITS:
        return view_of(drafting.EDITS[name](read_drafting(text), request).text()) | {"notes": []}
    pattern = quilt_of(request).pattern
    try:
        return _view(_EDITS[name](pattern, request), text)
    except InputError:
        if with_spacers(pattern) == pattern:
            raise
        # A pieced border from a file may have no fabric for spacers, since it fitted without them until now.
        return _view(_EDITS[name](with_spacers(pattern), request), text)


def _view(changed: Pattern, old_text: str) -> Json:
    measure(changed)  # which refuses without naming a line of the file
    view = view_of(write_pattern(changed) + last_line(old_text))
    return {**view, "notes": [for_page(note) for note in changed.source.notes]}
