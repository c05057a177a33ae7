"""The layers of a file for a cutting machine. Each has its own color, by which cutters tell operations apart."""

from typing import NamedTuple


class LayerColor(NamedTuple):
    rgb: str
    dxf: int  # the same color in DXF's own palette


CUT_LAYER, SEW_LAYER, OUTLINE_LAYER, MARKS_LAYER, REFERENCE_LAYER = "cut", "sew", "outline", "marks", "reference"

LAYER_COLORS = {
    CUT_LAYER: LayerColor("#ff0000", 1),
    SEW_LAYER: LayerColor("#0000ff", 5),
    OUTLINE_LAYER: LayerColor("#808080", 8),
    MARKS_LAYER: LayerColor("#000000", 7),
    REFERENCE_LAYER: LayerColor("#00ff00", 3),
}
