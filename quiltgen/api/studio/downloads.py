"""What the studio hands out: made by the same functions as on the command line, and so the same bytes."""

import re

from quiltgen.api import designing, printing
from quiltgen.api.document import Document
from quiltgen.api.studio.design import quilt_of
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.words import one_of

_FILES = ("kit.pdf", "templates.pdf", "booklet.pdf", "pattern.toml", "pattern.xlsx")


def fabric_needed(request: JsonObject) -> Json:
    from quiltgen.api import sewing

    plan = sewing.cutting_plan(quilt_of(request), method=request.optional_text("method") or "machine")
    listed = sewing.cut_list(plan)
    names = [needed.fabric.name for needed in plan.yardages]
    return {
        "assumptions": listed.assumptions,
        "warnings": plan.warnings,
        "rows": [
            {**row._asdict(), "name": name} for row, name in zip(listed.shopping, [*names, None, None], strict=True)
        ],
    }


def download(request: JsonObject) -> tuple[str, Document]:
    """A file's name, and the file."""
    from quiltgen.api import sewing, templates

    quilt, file = quilt_of(request), one_of(request.text("file"), _FILES, "file")
    paper, method = request.optional_text("paper"), request.optional_text("method") or "machine"
    match file:
        case "kit.pdf":
            ink = request.optional_text("ink") or "color"
            document = printing.play_kit(quilt, paper=paper, ink=ink, symbols=request.flag("symbols"))
        case "templates.pdf":
            document = templates.templates(quilt, paper=paper, style=request.optional_text("style") or "seam")
        case "booklet.pdf":
            document = sewing.booklet(quilt, paper=paper, method=method)
        case _:
            document = designing.pattern_file(quilt, file.rpartition(".")[2])
    stem = "-".join(re.findall(r"\w+", quilt.pattern.name.lower())) or "quilt"
    return f"{stem}-{quilt.size.tag}-{file}", document
