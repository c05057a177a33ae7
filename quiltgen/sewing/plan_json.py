"""The steps as data, for other programs."""

from collections.abc import Sequence

from quiltgen.model.shapes import bounds, to_json
from quiltgen.sewing.parts import Part
from quiltgen.sewing.steps import Step, Trim
from quiltgen.sewing.templates import with_allowance


def raw_size(part: Part, seam: float) -> tuple[float, float]:
    """From raw edge to raw edge."""
    if part.raw:
        return part.raw
    if part.is_rectangle:
        return part.width + 2 * seam, part.height + 2 * seam
    left, top, right, bottom = bounds(with_allowance(part.outline, seam))
    return right - left, bottom - top


def steps_json(steps: Sequence[Step], top: Part, names: dict[Part, str], seam: float) -> dict[str, object]:
    ids: dict[Part, str] = {}
    sizes: dict[Part, tuple[float, float]] = {}
    for step in steps:
        for made in step.makes:
            ids.setdefault(made.part, f"p{len(ids) + 1}")
        if step.cut and not step.product.raw:
            piece, cut = step.product, step.cut
            sizes[piece] = (
                (cut.width, cut.height)
                if (piece.width >= piece.height) == (cut.width >= cut.height)
                else (cut.height, cut.width)
            )
    parts = {
        part_id: {
            "name": names.get(part),
            "size": [round(side, 6) for side in sizes.get(part) or raw_size(part, seam)],
            "patches": [{"fabric": patch.fabric.name, "polygon": to_json(patch.points)} for patch in part.patches],
        }
        for part, part_id in ids.items()
    }
    return {"seam": seam, "top": ids[top], "parts": parts, "steps": [_step(step, ids) for step in steps]}


def _step(step: Step, ids: dict[Part, str]) -> dict[str, object]:
    return {
        "do": step.do,
        "times": step.times,
        "seams": step.seams,
        "takes": [{"part": ids[take.part], "at": [round(value, 6) + 0 for value in take[1:]]} for take in step.takes],
        "makes": [{"part": ids[made.part], "count": made.count} for made in step.makes],
        "press": [
            {"seam": to_json(press.seam), "toward": press.toward and to_json((press.toward,))[0]}
            for press in step.presses
        ],
        "pressed_in_reverse": step.pressed_in_reverse,
        "reversed_takes": sorted(step.reversed_takes),
        "swapped_in_reverse": sorted(step.swapped_in_reverse),
        "trim": step.trim is not Trim.NONE,
    }
