"""The cover, the materials, what to know first, and the coloring page."""

from quiltgen.model.words import capitalized, counted, listing
from quiltgen.sheets.booklet.desk import Desk
from quiltgen.sheets.cut_list import shopping_list
from quiltgen.sheets.picture import Painter
from quiltgen.typesetting.flow import Panel, beside, centered, gallery, stack
from quiltgen.typesetting.scale_check import scale_bars

_MINIATURE_CELL = 45.0


def _is_miniature(desk: Desk) -> bool:
    return desk.quilt.size.cell < _MINIATURE_CELL


def _skill(desk: Desk) -> str:
    seams = max((len(batch.cell.kind.unit.joins) for batch in desk.plan.batches), default=0)
    level = (seams > 0) + (seams > 1) + _is_miniature(desk)
    return ("Beginner", "Confident beginner", "Intermediate", "Experienced")[level]


def cover(desk: Desk) -> list[Panel]:
    column, quilt = desk.column, desk.quilt
    patches = sum(sum(template.counts.values()) for template in desk.plan.templates.values())
    facts = (
        ("Finished size", quilt.size.label),
        ("Cells", f"{quilt.size.columns} × {quilt.size.rows}, each {desk.show(quilt.size.cell)}"),
        ("Patches", f"{patches}, in {counted(len(quilt.pattern.fabrics), 'fabric')}"),
        ("Skill level", _skill(desk)),
    )
    small = column.narrowed((column.width - 9) / 4)
    boxes = [
        stack([small.note(name, "middle"), small.text(value, bold=True, anchor="middle").spaced(0)])
        for name, value in facts
    ]
    title = column.title(quilt.pattern.name, f"A pattern to sew by {desk.plan.settings.method.value}")
    about = [quilt.pattern.description] if quilt.pattern.description else []
    if desk.playable.games:
        games = listing(game.full_name for game in desk.playable.games)
        about.append(f"The quilt is a board for {games}. The rules are at the back.")
    below = [beside(boxes, 3, gap=6), *([column.text(" ".join(about), anchor="middle").spaced(5)] if about else [])]
    height = desk.page_height - stack([title, *below]).height - 8
    return [title, centered(Painter(quilt).figure(column.width, height), column.width).spaced(6), *below]


def materials(desk: Desk) -> list[Panel]:
    column, plan = desk.column, desk.plan
    swatches: list[str | Panel] = [desk.swatch(needed.fabric, 5) for needed in plan.yardages]
    rows = [(swatch, *row[1:]) for swatch, row in zip([*swatches, "", ""], shopping_list(plan), strict=True)]
    shown = 5 if any(needed.scrap for needed in plan.yardages) else 4
    headers = ("", "Fabric", "For", "Buy", "Or a scrap of")[:shown]
    tools = (
        "card or template plastic, a sharp pencil, scissors, a ruler, fine needles and pins"
        if desk.by_hand
        else "a rotary cutter, a mat, a quilter's ruler and pins"
    )
    extra = ", and thin card or fusible web for the circles" if desk.quilt.circles else ""
    precuts = (
        f" A fat quarter is {desk.show(*(desk.quilt.size.system.pick(*p) for p in ((50, 18), (55, 21))))}, and a fat"
        " eighth half of that."
    )
    return [
        column.heading("Materials"),
        column.text(
            f"Amounts are for fabric with a usable width of {desk.show(plan.settings.fabric_width)}. They allow for "
            f"straightening the edge, but not for shrinkage or a wrong cut.{precuts if shown == 5 else ''}"
        ).kept(),
        *column.table((10, 34, 62, 27, 50)[:shown], headers, (row[:shown] for row in rows), size=3.1),
        column.text(f"thread for piecing and for quilting, an iron, {tools}{extra}.", "You also need").spaced(3),
    ]


def assumptions(desk: Desk) -> list[Panel]:
    column, plan, size = desk.column, desk.plan, desk.quilt.size
    shapes, fabrics = [t.label for t in plan.templates.values()], list(plan.letters.values())
    notes = [
        f"Seams are {size.seam} wide and sewn with right sides together. Sizes to check are from raw edge to raw edge.",
        f"{capitalized(_letters(shapes, 'shape'))}, and {_letters(fabrics, 'fabric')}. Diagrams show the right side.",
    ]
    if desk.by_hand:
        notes.append(
            "Pin two patches through the ends of their pencil lines, and sew a small running stitch from dot to dot,"
            " with a backstitch at each end. Where seams cross, pass the needle through the allowances and leave them"
            " free."
        )
    else:
        notes.append("Cutting sizes include the seam allowances. Sew from edge to edge, with a short stitch.")
        if plan.has_triangles and plan.settings.exact:
            notes.append(
                "Triangles are cut to the nearest mark of the ruler, with nothing to spare: sew them with a scant seam."
            )
        elif plan.has_triangles:
            notes.append("Triangles are cut a little large, and each unit is trimmed to size after sewing.")
    notes.append("Arrows show which way to press, so that meeting seams lie in opposite directions and nest.")
    if plan.has_triangles:
        notes.append("Where many points meet, press the seams open or spin them around the point, to spread the bulk.")
    blocks = [column.heading("Before you begin"), *(note.kept() for note in column.bullets(notes))]
    blocks += [column.text(warning, "Take care.") for warning in (*size.notes, *plan.warnings)]
    return [*blocks, _seam_test(desk)]


def _letters(letters: list[str], noun: str) -> str:
    if len(letters) == 1:
        return f"the letter {letters[0]} is the {noun}"
    return f"the letters {letters[0]} {'and' if len(letters) == 2 else 'to'} {letters[-1]} are {noun}s"


def _seam_test(desk: Desk) -> Panel:
    size, bars = desk.quilt.size, scale_bars()
    strip = size.system.pick(4, 1.5) * (1 + (size.seam.mm > 12))
    if desk.by_hand:
        test = (
            "Trace a square template three times, cut and join the three, and press. The middle one must be exactly as "
            "wide as the template. If it is wider, sew just inside your pencil line."
        )
    else:
        test = (
            f"Cut three scraps of {desk.show(strip, 2 * strip)}, join them along their long edges and press. The middle"
            f" one must now be {desk.show(strip - 2 * size.seam.mm)} wide. If not, adjust your seam and try again."
        )
    why = f" Any error is repeated {size.columns} times across the quilt."
    words = desk.column.narrowed(desk.column.width - bars.width - 13)
    check = desk.column.narrowed(bars.width).captioned(bars, "True only if printed at actual size")
    return desk.column.framed([beside([words.text(test + why, "Begin with a seam test."), check], align=0.5)])


def coloring_page(desk: Desk) -> list[Panel]:
    column = desk.column
    head = [column.heading("Coloring page"), column.text("Try out your own colors here, and note your fabrics below.")]
    line = column.narrowed((column.width - 12) / 3)
    blanks = [line.text(f"{'_' * 20}", letter, size=3.2) for letter in list(desk.plan.letters.values())[:21]]
    notes = gallery(blanks, column.width, gap=2.5)
    height = desk.page_height - stack([*head, *notes]).height - 8
    picture = centered(Painter(desk.quilt, blank=True).figure(column.width, height), column.width).yielding(0.45)
    return [*(block.kept() for block in (*head, picture, *notes[:-1])), notes[-1]]
