"""All that `sheets` may use of `sewing`: the plan, the types of the values that it holds, and a few queries on them."""

from importlib import import_module
from typing import TYPE_CHECKING

from quiltgen.sewing.applique.cuts import web_margin
from quiltgen.sewing.applique.fans import Fan
from quiltgen.sewing.applique.pieces import largest_outline
from quiltgen.sewing.applique.templates import AppliqueLayout, AppliqueTemplate
from quiltgen.sewing.assembly.alternate_turns import looks_the_same
from quiltgen.sewing.assembly.zigzag_rows import row_degrees
from quiltgen.sewing.bands import Band
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.buying.backing import Backing, Direction, backing_seam
from quiltgen.sewing.buying.layout import TALLEST_STRIP, Piece, PieceBatch, Run, Strip, Way
from quiltgen.sewing.buying.precuts import Precuts
from quiltgen.sewing.buying.shopping import Shopping
from quiltgen.sewing.buying.strip_groups import StripGroup, strip_groups
from quiltgen.sewing.buying.yardage import Yardage
from quiltgen.sewing.convex import convex_corners, holds
from quiltgen.sewing.curves.pieces import CurvedTemplate
from quiltgen.sewing.curves.stretches import Mark, Stretch
from quiltgen.sewing.cuts import Cut, Diagonal, Nesting, RulerLine, Tracing, Use
from quiltgen.sewing.cutting.border_strips import SPARE_FOR_A_BORDER, SPARE_FOR_MITERS
from quiltgen.sewing.cutting.pieces import TRIANGLES
from quiltgen.sewing.finishing.seam_lines import straight_edges
from quiltgen.sewing.papers.honeycombs import Honeycomb, honeycomb
from quiltgen.sewing.papers.papers import Papers, paper_outline
from quiltgen.sewing.parts import TOLERANCE, Line, Part, PlacedPart, Seaming, Usage
from quiltgen.sewing.plan.batches import MADE_IN_TWOS, Batch
from quiltgen.sewing.plan.border_steps import BorderSteps, MiterSteps, border_style
from quiltgen.sewing.plan.finished import FinishedPlan
from quiltgen.sewing.plan.lessons import Chapter, ColorwayCount, Lesson
from quiltgen.sewing.plan.names import Name, block_name
from quiltgen.sewing.plan.placed_steps import LongStrip, PlacedJoin
from quiltgen.sewing.plan.plan import Plan
from quiltgen.sewing.plan.repeated_steps import Per
from quiltgen.sewing.plan.roles import COLUMNS_OF_A_BLOCK, LINES_OF_A_QUILT, ROWS_OF_A_BLOCK, Kind, PartKind
from quiltgen.sewing.plan.size_checks import Measured, most_to_ease, rectangle_to_check, size_to_check
from quiltgen.sewing.seams import heading, is_convex, legs_in_order, lies_on, overlap
from quiltgen.sewing.steps import (
    Action,
    Applique,
    CurvedJoin,
    EndToEnd,
    FabricCut,
    Join,
    Layer,
    LongStripCrosscut,
    Press,
    SegmentCrosscut,
    Sewing,
    Shortcut,
    Stage,
    Step,
    StripSet,
    Subcut,
    Technique,
    TemplateCut,
    Trim,
)
from quiltgen.sewing.techniques.alignment import Alignment, Guide
from quiltgen.sewing.techniques.seam_stops import inner_corners
from quiltgen.sewing.templates import Template
from quiltgen.sewing.units import Unit, unit_kind

# A booklet needs no foundations or cutting mats, so these are imported when they are first asked for.
if TYPE_CHECKING:
    from quiltgen.sewing.foundations.foundation import Foundation, Section, SectionJoin, other_patches
    from quiltgen.sewing.foundations.precutting import RoughCut
    from quiltgen.sewing.mats.jobs import CuttingJob, MatLayout
    from quiltgen.sewing.mats.mat import EDGE, Mat
    from quiltgen.sewing.mats.packing import PieceKind, fits, pack
else:
    _ON_DEMAND = {
        "foundations.foundation": ("Foundation", "Section", "SectionJoin", "other_patches"),
        "foundations.precutting": ("RoughCut",),
        "mats.jobs": ("CuttingJob", "MatLayout"),
        "mats.mat": ("EDGE", "Mat"),
        "mats.packing": ("PieceKind", "fits", "pack"),
    }

    def __getattr__(name: str) -> object:
        for home, names in _ON_DEMAND.items():
            if name in names:
                return getattr(import_module(f"quiltgen.sewing.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "COLUMNS_OF_A_BLOCK",
    "EDGE",
    "LINES_OF_A_QUILT",
    "MADE_IN_TWOS",
    "ROWS_OF_A_BLOCK",
    "SPARE_FOR_A_BORDER",
    "SPARE_FOR_MITERS",
    "TALLEST_STRIP",
    "TOLERANCE",
    "TRIANGLES",
    "Action",
    "Alignment",
    "Applique",
    "AppliqueLayout",
    "AppliqueTemplate",
    "Backing",
    "Band",
    "Batch",
    "BlockDesign",
    "BorderSteps",
    "Chapter",
    "ColorwayCount",
    "CurvedJoin",
    "CurvedTemplate",
    "Cut",
    "CuttingJob",
    "Diagonal",
    "Direction",
    "EndToEnd",
    "FabricCut",
    "Fan",
    "FinishedPlan",
    "Foundation",
    "Guide",
    "Honeycomb",
    "Join",
    "Kind",
    "Layer",
    "Lesson",
    "Line",
    "LongStrip",
    "LongStripCrosscut",
    "Mark",
    "Mat",
    "MatLayout",
    "Measured",
    "MiterSteps",
    "Name",
    "Nesting",
    "Papers",
    "Part",
    "PartKind",
    "Per",
    "Piece",
    "PieceBatch",
    "PieceKind",
    "PlacedJoin",
    "PlacedPart",
    "Plan",
    "Precuts",
    "Press",
    "RoughCut",
    "RulerLine",
    "Run",
    "Seaming",
    "Section",
    "SectionJoin",
    "SegmentCrosscut",
    "Sewing",
    "Shopping",
    "Shortcut",
    "Stage",
    "Step",
    "Stretch",
    "Strip",
    "StripGroup",
    "StripSet",
    "Subcut",
    "Technique",
    "Template",
    "TemplateCut",
    "Tracing",
    "Trim",
    "Unit",
    "Usage",
    "Use",
    "Way",
    "Yardage",
    "backing_seam",
    "block_name",
    "border_style",
    "convex_corners",
    "fits",
    "heading",
    "holds",
    "honeycomb",
    "inner_corners",
    "is_convex",
    "largest_outline",
    "legs_in_order",
    "lies_on",
    "looks_the_same",
    "most_to_ease",
    "other_patches",
    "overlap",
    "pack",
    "paper_outline",
    "rectangle_to_check",
    "row_degrees",
    "size_to_check",
    "straight_edges",
    "strip_groups",
    "unit_kind",
    "web_margin",
]
