"""What the studio hands out: made by the same functions as on the command line, and so the same bytes."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from quiltgen.api import designing, printing, sewing
from quiltgen.api.document import Document
from quiltgen.api.language import in_language, language_tag
from quiltgen.api.stationery import stationery
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.photos import with_own_photos
from quiltgen.api.studio.requests import quilt_of, typed_size
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import one_of
from quiltgen.options.booklet import BookletOptions
from quiltgen.options.cutting import CutListOptions, CuttingOptions
from quiltgen.options.group import Option, Options
from quiltgen.options.page import KitOptions, LanguageOptions, PageOptions
from quiltgen.options.templates import TemplateOptions
from quiltgen.sewing.mats.mat import Mat

_GROUPS: dict[str, type[Options]] = {
    "cutting": CuttingOptions,
    "page": PageOptions,
    "booklet": BookletOptions,
    "templates": TemplateOptions,
    "kit": KitOptions,
}
_IN_THE_DESIGN = ("method", "precut", "sizes", "backing_width")  # the page sets these in the pattern file
_WITH_PHOTOS = ("booklet.pdf", "picture.png")
_WITHOUT_PHOTOS = "The file names its photos, and does not hold them. A backup, under My designs, takes them along."
_LABELS = {
    "exact": "Cut triangles exact",
    "style": "Kind of template",
    "mat": "Cutting mat",
    "margin": "Margin of the paper",
    "spare": "Spare fabric",
    "borders": "Cut borders",
    "all_copies": "Every copy of each foundation or paper",
}
_HELP = {
    "fabric_width": "Its usable width, without the selvages. Left empty, it is 105 cm or 40″.",
    "binding_width": "The width of the strips as they are cut. Left empty, it is 6 cm or 2¼″.",
    "spare": "More fabric, for shrinkage and slips, such as 10%.",
    "backing_margin": "Backing and batting beyond each side of the top. Left empty, it is 2″ to 4″, by the size.",
    "margin": "The blank edge of the paper. Left empty, it is 13 mm.",
    "mat": "",
}
_CHOICES = {
    "paper": {"": "A4 for cm, Letter for inches", "full": "One page at full size"},
    "language": {"en": "English", "de": "German (Deutsch)"},
    "ink": {"color": "Full color", "low": "Pale, to save ink", "bw": "Black and white"},
    "style": {"seam": "With seam allowance", "finished": "Finished size", "foundation": "Paper foundations"},
    "token_style": {"fold": "Fold-up tents", "disc": "Flat discs"},
}


def _keywords(request: JsonObject, *groups: type[Options]) -> Json:
    return {name: value for group in groups for name, value in group.from_request(request.values).keywords().items()}


def _booklet(quilt: Quilt, request: JsonObject) -> Document:
    return sewing.booklet(quilt, **_keywords(request, BookletOptions))


def _cut_list(quilt: Quilt, request: JsonObject) -> Document:
    quilt = in_language(quilt, LanguageOptions.from_request(request.values).language)
    return sewing.cut_list_file(sewing.cutting_plan(quilt, **_keywords(request, CutListOptions)), "csv")


def _templates(format: str, quilt: Quilt, request: JsonObject) -> Document:
    from quiltgen.api import templates

    given = _keywords(request, TemplateOptions, PageOptions)
    if format == "pdf":
        given["mat"] = None  # with a mat, the PDF would be the cutting job's sheet
    return templates.templates(quilt, format=format, **given)


_FILES: dict[str, Callable[[Quilt, JsonObject], Document]] = {
    "booklet.pdf": _booklet,
    "cutlist.csv": _cut_list,
    "templates.pdf": partial(_templates, "pdf"),
    "templates.svg": partial(_templates, "svg"),
    "templates.dxf": partial(_templates, "dxf"),
    "cuts.zip": partial(_templates, "zip"),
    "kit.pdf": lambda quilt, request: printing.play_kit(quilt, **_keywords(request, KitOptions)),
    "picture.png": lambda quilt, _: printing.export(quilt, "png"),
    "pattern.toml": lambda quilt, _: designing.pattern_file(quilt, "toml"),
    "pattern.xlsx": lambda quilt, _: designing.pattern_file(quilt, "xlsx"),
}


def download(request: JsonObject, folder: Path | None = None) -> tuple[str, Document]:
    """Return a file's name, and the file. The design's photos lie in `folder`."""
    quilt, file = quilt_of(request), one_of(request.text("file"), _FILES, "file")
    stem = "-".join(re.findall(r"\w+", quilt.pattern.name.lower())) or "quilt"
    is_printed = not file.startswith(("pattern.", "picture."))
    tag = language_tag(quilt, LanguageOptions.from_request(request.values).language) if is_printed else ""
    warnings = [_WITHOUT_PHOTOS] if file == "pattern.toml" and quilt.pattern.photos else []
    if folder and file in _WITH_PHOTOS:
        quilt, warnings = with_own_photos(quilt, folder)
    document = _FILES[file](quilt, request)
    return f"{stem}-{quilt.size.tag}{tag}-{file}", replace(document, warnings=(*warnings, *document.warnings))


def offered_options() -> Json:
    """Return every declared option, once, in the group whose card shows it."""
    offered: Json = {group: [] for group in _GROUPS}
    for option, group in _options().values():
        offered[group].append(_control(option))
    return offered


def checked_option(request: JsonObject) -> Json:
    """Return a typed option with its unit, so that it means the same for the next quilt."""
    quilt, text = quilt_of(request), request.text("text").strip()
    option, group = _options()[one_of(request.text("name"), _options(), "option")]
    if text and (option.metavar == "LENGTH" or option.name == "mat"):
        text = typed_size(text, quilt.size.system).typed
    values = JsonObject({option.name: text})
    if group == "cutting":
        sewing.cutting_plan(quilt, **_keywords(values, CutListOptions))
    elif option.name == "mat" and text:
        Mat.of(text)
    elif option.name == "margin":
        stationery(quilt, None, text or None)
    return {"text": text}


def _options() -> dict[str, tuple[Option, str]]:
    found: dict[str, tuple[Option, str]] = {}
    for name, group in _GROUPS.items():
        for option in group.declared():
            if option.name not in _IN_THE_DESIGN and not option.is_path:
                found.setdefault(option.name, (option, name))
    return found


def _control(option: Option) -> Json:
    words = _CHOICES.get(option.name, {})
    may_be_open = option.choices and option.default is None and option.name != "language"  # the design has one
    values = ["", *option.choices] if may_be_open else option.choices
    return {
        **option.to_json(),
        "label": _LABELS.get(option.name, option.label.capitalize()),
        "choices": [[value, words.get(value, value.capitalize() or "As usual")] for value in values],
        "help": "" if words else _HELP.get(option.name, for_page(option.help)),
    }
