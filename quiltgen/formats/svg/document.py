"""An SVG file as a tree that is safe to hand to svgelements: of limited size, and with no link out of the file."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from quiltgen.formats.text import decode
from quiltgen.model.errors import InputError

_SVG, _XLINK_HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_MOST_ELEMENTS, _DEEPEST = 20_000, 100  # with every clone counted as a copy
_DRAWN_ONLY_WHEN_USED = {"symbol", "marker", "mask", "filter", "pattern", "linearGradient", "radialGradient"}
_UNUSABLE = {"text": "text", "flowRoot": "text", "image": "image", "foreignObject": "text"}
_SAVE_AGAIN = "Save it again from the drawing program, as plain SVG."

NAME, UNUSABLE = "data-quiltgen-name", "data-quiltgen-unusable"  # attributes that are added to the tree


def svg_tree(data: bytes) -> Element:
    """Return the drawing's elements. Whatever cannot be used is an empty group, with its kind under `UNUSABLE`."""
    try:
        root = fromstring(decode(data).strip())  # the parser loads no outside entity, and limits those inside
    except ParseError as error:
        raise InputError(
            f"this is not a whole SVG file: it is damaged at line {error.position[0]}. {_SAVE_AGAIN}"
        ) from None
    if root.tag.removeprefix(_SVG) != "svg":
        raise InputError(f"this is not an SVG drawing. {_SAVE_AGAIN}")
    for element in root.iter():
        _simplify(element)
    by_id = {element.get("id", ""): element for element in reversed(list(root.iter()))}
    _check_size(root, by_id)
    hidden = Element("defs")
    for parent, child in [(outer, inner) for outer in root.iter() for inner in outer]:
        if child.tag == "use":
            _resolve_clone(child, by_id)
        elif child.tag == "style" or child.tag in _DRAWN_ONLY_WHEN_USED:
            parent.remove(child)
            hidden.append(child)
    hidden[:] = sorted(hidden, key=lambda each: each.tag != "style")  # svgelements applies a style only to what follows
    root.insert(0, hidden)
    return root


def link(element: Element) -> str:
    """Return the id that an element refers to, or "" if it refers to nothing within the file."""
    target = element.get("href", "").strip()
    return target[1:] if target.startswith("#") else ""


def _simplify(element: Element) -> None:
    """Take an element's namespace off, drop the editor's own data from it, and empty it if it cannot be used."""
    element.tag = element.tag.removeprefix(_SVG)
    if _XLINK_HREF in element.attrib:
        element.attrib.setdefault("href", element.attrib.pop(_XLINK_HREF))
    # svgelements inherits what is left unsaid, and takes the word "inherit" for a color.
    element.attrib = {key: value for key, value in element.items() if value.strip() != "inherit"}
    element.set("style", re.sub(r"[\w-]{1,30}\s{0,9}:\s{0,9}inherit", "", element.get("style", "")))
    element.set(NAME, element.get(_LABEL) or element.get("id", ""))
    element[:] = [child for child in element if not _is_for_the_editor(child)]
    if kind := _UNUSABLE.get(element.tag):
        words = " ".join("".join(element.itertext()).split())
        element.set(NAME, words or element.get(NAME, ""))
        _leave_out(element, kind if words or kind == "image" else "")


def _is_for_the_editor(element: Element) -> bool:
    tag = element.tag.removeprefix(_SVG)
    return tag.startswith("{") or tag in ("metadata", "script") or bool(element.get("requiredExtensions"))


def _leave_out(element: Element, kind: str) -> None:
    kept = {key: value for key, value in element.items() if key in (NAME, "id", "class", "style", "display")}
    element.clear()
    element.tag, element.attrib = "g", kept | {UNUSABLE: kind}


def _check_size(root: Element, by_id: dict[str, Element]) -> None:
    """Refuse a drawing that is too large or too deep once its clones are copied. One that holds itself is both."""

    def inner(element: Element) -> Iterator[Element]:
        yield from element
        if element.tag == "use" and link(element) and link(element) in by_id:
            yield by_id[link(element)]

    waiting, count = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        count += 1 + len(element.get("d", "") + element.get("points", "")) // 100
        if depth > _DEEPEST:
            raise InputError(f"the groups and clones lie over {_DEEPEST} deep, or a clone holds itself. Ungroup them.")
        if count > _MOST_ELEMENTS:
            raise InputError("the drawing has far more in it than a block can hold. Save a copy with only the block.")
        waiting += ((each, depth + 1) for each in inner(element))


def _resolve_clone(clone: Element, by_id: dict[str, Element]) -> None:
    """Leave out a clone of something outside the file. Fit a symbol to its clone, which svgelements does not."""
    from svgelements import Length, Viewbox

    target = by_id.get(link(clone)) if link(clone) else None
    if target is None:
        _leave_out(clone, "link")
        return
    clone.set("href", f"#{link(clone)}")
    if target.tag != "symbol":
        return
    group = SubElement(clone, "g", {key: value for key, value in target.items() if key not in ("id", "transform")})
    group.extend(target)
    del clone.attrib["href"]
    box = Viewbox(target.get("viewBox"), target.get("preserveAspectRatio"))
    sides = [Length(clone.get(key) or target.get(key) or "100%").value(ppi=96) for key in ("width", "height")]
    if box.width and box.height and all(isinstance(side, float) for side in sides):
        aspect = target.get("preserveAspectRatio")
        group.set("transform", Viewbox.viewbox_transform(0, 0, *sides, box.x, box.y, box.width, box.height, aspect))
    for key in ("width", "height", "x", "y"):
        group.attrib.pop(key, None)
