"""The quilting suggestion, with its diagram."""

from collections.abc import Iterator

from quiltgen.drawing.model import BLACK, Item, Path, Style
from quiltgen.model.translation import _
from quiltgen.sheets.board import cased_line
from quiltgen.sheets.booklet.context import BookletContext
from quiltgen.sheets.booklet.figures.whole_quilt import fitting_scale, quilt_picture, top_left_corner
from quiltgen.typesetting.flow import FAINT, Panel, beside, growing, scaled, stack

# The box that the diagram fits. It is larger where it shows lines within many different blocks, or a board's paths.
_DIAGRAM, _DETAILED_DIAGRAM, _DIAGRAM_WITH_PATHS = (76.0, 54.0), (90.0, 88.0), (100.0, 100.0)
_SMALLEST_BLOCK = 20.0  # on the page, in a diagram of one corner; at under half of this, its lines cannot be followed
_MOST_BLOCKS_SHOWN_WHOLE = 20  # more than a sampler has
_MOST_REPEATED_BLOCKS = 3
_NARROWEST_CAPTION = 42.0
_LARGEST_ZOOM, _WIDEST_DIAGRAM = 2.0, 0.58  # where the page has room; the second is a share of the column
_MARKED = "#0b57d0"  # lines to mark and quilt; red ones would mean "cut"
_EVERY = 3  # of the points of a curve, which is plenty for a small diagram


def quilting(context: BookletContext) -> list[Panel]:
    """Return the steps for quilting beside a diagram of the lines."""
    column, diagram, caption, steps = context.column, _diagram(context), _caption(context), list(_steps(context))

    def typeset(zoom: float) -> Panel:
        picture = scaled(diagram, zoom)
        figure = column.narrowed(max(picture.width, _NARROWEST_CAPTION)).captioned(picture, caption)
        words = column.narrowed(column.width - figure.width - 7)
        panels = words.steps(steps)
        if not context.playable.games:
            tip = _("Any allover design works too. Your batting's label says how far apart the stitching may be.")
            panels.append(words.tip(tip, _("Make it your own.")))
        return beside([stack([words.subheading(_("Quilting")), *panels]), figure], 7, gap=4)

    return [growing(typeset, min(_LARGEST_ZOOM, _WIDEST_DIAGRAM * column.width / diagram.width))]


def _caption(context: BookletContext) -> str:
    if context.playable.games:
        return _("Quilting diagram")
    if _shows_a_corner(context):
        return _("Quilting suggestion: one corner, to repeat across the quilt")
    names = [name for name, sized in context.each_size.items() if name and sized.plan is context.plan]
    return _("Quilting suggestion ({size})").format(size=names[0]) if names else _("Quilting suggestion")


def _whole_scale(context: BookletContext) -> float:
    """Return the scale at which the diagram shows the whole quilt."""
    quilt = context.quilt
    if context.playable.tracks:
        return fitting_scale(quilt, *_DIAGRAM_WITH_PATHS)
    is_varied = len({placement.block for placement in quilt.pattern.cell_counts}) > _MOST_REPEATED_BLOCKS
    design = context.plan.finishing.quilting
    is_told_by_the_diagram = bool(design.ditches) and not context.playable.games and not _tells_of_blocks(context)
    is_detailed = (is_varied and design.inside_blocks) or is_told_by_the_diagram
    return fitting_scale(quilt, *(_DETAILED_DIAGRAM if is_detailed else _DIAGRAM))


def _tells_of_blocks(context: BookletContext) -> bool:
    return context.plan.finishing.quilting.around_every_block and len(context.quilt.places) > 1


def _shows_a_corner(context: BookletContext) -> bool:
    """Whether the whole quilt would be too small to show the lines within its blocks."""
    quilt, design = context.quilt, context.plan.finishing.quilting
    is_small = quilt.size.cell * _whole_scale(context) < _SMALLEST_BLOCK / 2
    repeats = len(quilt.places) > _MOST_BLOCKS_SHOWN_WHOLE
    return design.around_every_block and design.inside_blocks and is_small and repeats


def _steps(context: BookletContext) -> Iterator[str]:
    quilt, design = context.quilt, context.plan.finishing.quilting
    if context.by_hand:
        yield _("Quilt with a small running stitch, working from the center outward.")
    else:
        yield _("Attach a walking foot, and work from the center outward.")
    if context.playable.games:
        yield _("Quilt in the ditch around every square of the board, along the dashed lines.")
    elif _tells_of_blocks(context) and design.inside_blocks:
        yield _("Quilt in the ditch around each block, and then along the dashed seams within the blocks.")
    elif _tells_of_blocks(context):
        yield _("Quilt in the ditch around each block, along the dashed lines.")
    elif design.row_spacing == 0:
        yield _("Quilt in the ditch of every seam in the quilt center.")
    elif design.row_spacing and quilt.pattern.setting.row_degrees:
        words = _("Quilt in the ditch between the columns, but only along the dashed seams, {spacing} apart.")
        yield words.format(spacing=context.about(design.row_spacing))
    elif design.row_spacing:
        words = _("Quilt in the ditch between the rows, but only along the dashed seams, {spacing} apart.")
        yield words.format(spacing=context.about(design.row_spacing))
    elif design.ditches:
        yield _("Quilt in the ditch of the seams that are dashed in the diagram.")
    if design.curves:
        yield _("Quilt in the ditch along the curved seams too. Go slowly, and turn the quilt a little at a time.")
    if quilt.block_applique or quilt.surround_applique:
        yield _(
            "Quilt close around each appliqué shape. If your batting needs closer quilting than that, echo each "
            "outline, inside and out, with lines {spacing} apart, stopping at the block's seams."
        ).format(spacing=context.show(design.echo_spacing))
    if quilt.circles:
        yield _("Quilt in the ditch of each border seam, and around each circle.")
    elif quilt.frames:
        yield _("Quilt in the ditch of each border seam.")
    if design.diagonals:
        yield _(
            "With chalk or a washable pen, mark both diagonals of each block from corner to corner, shown in blue. "
            "Quilt along them."
        )
    if design.echoes:
        yield _echoing(context)
    if context.playable.tracks:
        yield _(
            "Mark the path of each player's track with chalk or a washable pen. Follow its heavy black line in the "
            "diagram, from the middle of the circle to the middle of the cornerstone. It turns only in the middle of "
            "a patch."
        )
        yield _(
            "Stitch the paths by hand through all layers, with long running stitches in size 8 pearl cotton of a color "
            "that stands out. Do not leave them out: they show players where a track jumps to its corner."
        )


def _echoing(context: BookletContext) -> str:
    """Say where to mark and quilt the lines that echo the seams of large patches."""
    quilt, design = context.quilt, context.plan.finishing.quilting
    echoing = _(
        "With chalk or a washable pen, mark a line {spacing} inside the seams of the large patches, as shown "
        "in blue, and quilt along it."
    )
    if len(design.echoes) == sum(place.placement.block.patch_count == 1 for place in quilt.places):
        echoing = _(
            "With chalk or a washable pen, mark a line {spacing} inside the seams of each plain block, as shown in "
            "blue, and quilt along it."
        )
    further = _("Any further lines are {spacing} apart.") if design.has_inner_echoes else ""
    return f"{echoing} {further}".strip().format(spacing=context.show(design.echo_spacing))


def _diagram(context: BookletContext) -> Panel:
    """Return the quilt drawn pale, with the lines to quilt on it."""
    design, tracks = context.plan.finishing.quilting, context.playable.tracks
    scale = _whole_scale(context)
    shows_a_corner = _shows_a_corner(context)
    if shows_a_corner:
        scale = _SMALLEST_BLOCK / context.quilt.size.cell
    width = 0.22 / scale

    def lines() -> Iterator[Item]:
        yield Path(design.echoes, Style(None, _MARKED, width))
        yield Path(design.diagonals, Style(None, _MARKED, width), closed=False)
        dashed = Style(None, BLACK, width, (4 * width, 2.5 * width))
        yield Path(design.ditches, dashed, closed=False)
        yield Path([(*curve[:-1:_EVERY], curve[-1]) for curve in design.curves], dashed, closed=False)
        yield Path(design.around_applique, dashed)
        for track in tracks:
            yield from cased_line([patch.middle for patch in track.patches], 0.6 / scale)

    picture = quilt_picture(context.plan, context.painter.pale, scale, FAINT, lines)
    return top_left_corner(picture, *_DIAGRAM) if shows_a_corner else picture
