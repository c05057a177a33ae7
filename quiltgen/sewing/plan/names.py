"""What the booklet calls each sewn part. Names are made last of all, from the parts' roles."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from quiltgen.model.printed_names import block_words, half_words
from quiltgen.model.spots import letters
from quiltgen.model.translation import N_, _
from quiltgen.sewing.block_designs import BlockDesign
from quiltgen.sewing.parts import Part
from quiltgen.sewing.plan.finished import FinishedPlan
from quiltgen.sewing.plan.lessons import Chapter
from quiltgen.sewing.plan.roles import LINES_OF_A_QUILT, Kind, PartKind, PartRole
from quiltgen.sewing.steps import FabricCut, StripSet
from quiltgen.sewing.units import Unit, is_four_patch, is_nine_patch, is_ohio_star

_NOUNS: dict[Kind, str] = {
    Unit.HALF_SQUARE: N_("HST"),
    Unit.HOURGLASS: N_("Hourglass"),
    PartKind.QUARTER_SQUARE: N_("QST"),
    Unit.GOOSE: N_("Flying geese unit"),
    Unit.CORNERED: N_("Corner-triangle unit"),
    Unit.SQUARE_IN_SQUARE: N_("Square in a square"),
    Unit.SNOWBALL: N_("Snowball"),
    PartKind.LARGE_HALF_SQUARE: N_("Large HST"),
    PartKind.TRIANGLE_PAIR: N_("Triangle pair"),
    PartKind.TWO_PATCH: N_("Two-patch"),
    PartKind.FOUR_PATCH: N_("Four-patch"),
    PartKind.NINE_PATCH: N_("Nine-patch"),
    PartKind.RAIL: N_("Rail unit"),
    PartKind.STRIP_SET: N_("Strip set"),
    PartKind.SEGMENT: N_("Segment"),
    PartKind.LONG_STRIP: N_("Long strip"),
    PartKind.STITCH_AND_FLIP: N_("Stitch-and-flip unit"),
    PartKind.PIECED_STRIP: N_("Pieced strip"),
    PartKind.SECTION: N_("Section"),
    PartKind.APPLIQUE_UNIT: N_("Appliqué unit"),
    PartKind.BACKGROUND: N_("Background"),
    PartKind.CURVED_UNIT: N_("Curved unit"),
    PartKind.CURVED_SECTION: N_("Curved section"),
    PartKind.CORNER_UNIT: N_("Corner unit"),
    PartKind.SIDE_UNIT: N_("Side unit"),
    PartKind.CENTER_UNIT: N_("Center unit"),
    PartKind.TOP_ROW: N_("Top row"),
    PartKind.MIDDLE_ROW: N_("Middle row"),
    PartKind.BOTTOM_ROW: N_("Bottom row"),
    PartKind.OUTER_ROW: N_("Outer row"),
    PartKind.BLOCK_ROW: N_("Row"),
    PartKind.LEFT_COLUMN: N_("Left column"),
    PartKind.MIDDLE_COLUMN: N_("Middle column"),
    PartKind.RIGHT_COLUMN: N_("Right column"),
    PartKind.OUTER_COLUMN: N_("Outer column"),
    PartKind.BLOCK_COLUMN: N_("Column"),
    PartKind.HALF_BLOCK: N_("Half block"),
    PartKind.BLOCK: N_("Block"),
    PartKind.ROW: N_("Row"),
    PartKind.COLUMN: N_("Column"),
    PartKind.DIAGONAL_ROW: N_("Row"),
    PartKind.SASHING_ROW: N_("Sashing row"),
    PartKind.ROW_OF_BLOCKS: N_("Block row"),
    PartKind.SASHED_ROW: N_("Sashed row"),
    PartKind.JOINED_ROWS: N_("Joined rows"),
    PartKind.CENTER: N_("Quilt center"),
    PartKind.SASHING_STRIP: N_("Sashing strip"),
    PartKind.PIANO_KEYS: N_("Piano keys"),
    PartKind.BORDER_STRIP_SET: N_("Border strip set"),
    PartKind.PIECED_BORDER: N_("Pieced border"),
    PartKind.SIDE_BORDER: N_("Side border"),
    PartKind.END_BORDER: N_("Top and bottom border"),
    PartKind.TOP_BORDER: N_("Top border"),
    PartKind.RIGHT_BORDER: N_("Right border"),
    PartKind.BOTTOM_BORDER: N_("Bottom border"),
    PartKind.LEFT_BORDER: N_("Left border"),
    PartKind.BORDER_WITH_CORNERSTONES: N_("Border with cornerstones"),
    PartKind.TOP_SO_FAR: N_("Quilt top so far"),
    PartKind.TOP: N_("Quilt top"),
}
_SHORT_NOUNS: dict[Kind, str] = {
    Unit.GOOSE: N_("Geese"),
    Unit.SQUARE_IN_SQUARE: N_("Sq. in sq."),
    PartKind.STITCH_AND_FLIP: N_("Stitch-and-flip"),
    PartKind.TRIANGLE_PAIR: N_("Pair"),
    PartKind.RAIL: N_("Rail"),
    PartKind.SASHING_STRIP: N_("Sashing"),
    PartKind.PIANO_KEYS: N_("Keys"),
    PartKind.APPLIQUE_UNIT: N_("Unit"),
    PartKind.CURVED_UNIT: N_("Unit"),
    PartKind.CURVED_SECTION: N_("Section"),
    PartKind.CORNER_UNIT: N_("Corner"),
    PartKind.SIDE_UNIT: N_("Side"),
    PartKind.CENTER_UNIT: N_("Center"),
}
_SHORTEST_TITLE = 3  # a block that the pattern calls by one or two letters is "Block A"


class Name(NamedTuple):
    """A part's kind, or a block's title, with a number or a letter where several parts have the same."""

    kind: Kind
    title: str = ""
    number: str = ""

    def __str__(self) -> str:
        if self.kind is PartKind.SEGMENT and self.number:
            return _("Set {number} segment").format(number=self.number)
        return self._numbered(self.title or _(_NOUNS[self.kind]))

    @property
    def forms(self) -> list[str]:
        """The name in ever shorter forms, for a picture with little room. The last may be the number alone."""
        forms = [str(self)]
        if self.kind in _SHORT_NOUNS:
            forms.append(self._numbered(_(_SHORT_NOUNS[self.kind])))
        elif self.kind is PartKind.SEGMENT and self.number:
            forms.append(_("Set {number}").format(number=self.number))
        return [*forms, self.number] if self.number else forms

    def _numbered(self, noun: str) -> str:
        return _("{name} {number}").format(name=noun, number=self.number) if self.number else noun


def block_name(title: str, design: BlockDesign | None = None) -> str:
    """Return a block's title as it is printed; it stays empty for a block that has none."""
    name = _("Block {name}").format(name=title) if 0 < len(title) < _SHORTEST_TITLE else block_words(title)
    return half_words(name) if design and design.is_half else name


def names_of(plans: Sequence[FinishedPlan], chapters: Sequence[Chapter]) -> list[dict[Part, Name]]:
    """Name the parts of each size. Units and blocks have the same names in all sizes; rows are named in each."""
    roles: dict[Part, PartRole] = {part: role for plan in reversed(plans) for part, role in plan.roles.items()}
    is_sampler = any(isinstance(step, FabricCut) and step.cut.block for plan in plans for step in plan.steps)
    shared = _unit_names(chapters, roles, is_sampler) | _block_names(chapters, plans)
    all_names = []
    for plan in plans:
        names = shared | _row_names(plan)
        for part, role in plan.roles.items():
            if part not in names:
                names[part] = shared.get(role.colorway_of or part) or Name(role.kind)
        for step in (step for step in plan.steps if isinstance(step, StripSet)):
            names[step.product] = Name(PartKind.STRIP_SET, number=names[step.segment].number)
        all_names.append({part: names[part] for part in plan.roles})
    return all_names


def _unit_names(chapters: Sequence[Chapter], roles: Mapping[Part, PartRole], is_sampler: bool) -> dict[Part, Name]:
    """Number each kind anew in each block's chapter; but all through the booklet if shared units or a band have it.

    HSTs, flying geese and the like are numbered all through the booklet too, except in a sampler.
    """
    sharing = (chapter for chapter in chapters if not chapter.blocks or chapter.band)
    shared = {roles[part].kind for chapter in sharing for part in _products(chapter)}
    shared.update(() if is_sampler else Unit)
    groups: defaultdict[Hashable, dict[Part, Name]] = defaultdict(dict)
    for index, chapter in enumerate(chapters):
        for part in _products(chapter):
            if (kind := roles[part].kind) not in (PartKind.BLOCK, PartKind.STRIP_SET):
                groups[kind, -1 if kind in shared else index][part] = Name(kind)
    return {part: name for group in groups.values() for part, name in _numbered(group)}


def _products(chapter: Chapter) -> Iterator[Part]:
    return (batch.step.product for lesson in chapter.lessons for batch in lesson.batches)


def _block_names(chapters: Sequence[Chapter], plans: Sequence[FinishedPlan]) -> dict[Part, Name]:
    """Name each block as the pattern does, numbering colorways that share a name or are taught once."""
    labels = {part: label for plan in plans for part, label in plan.assembly.labels.items()}
    numbered = {way.block: chapter.design for chapter in chapters for way in chapter.colorways}
    groups: defaultdict[Hashable, dict[Part, Name]] = defaultdict(dict)
    for family in (family for plan in plans for family in plan.assembly.families):
        own = [labels.get(colorway.block) or _title_by_look(colorway.block) for colorway in family.colorways]
        for colorway, label in zip(family.colorways, own, strict=True):
            is_numbered = colorway.block in numbered and family.design
            title = block_name(family.design.title if family.design and is_numbered else label, family.design)
            groups[title][colorway.block] = Name(PartKind.BLOCK, title)
    return {part: name for group in groups.values() for part, name in _numbered(group)}


def _title_by_look(block: Part) -> str:
    """Return a title for a block that was found in a flat grid, if it is one that every quilter knows."""
    if is_four_patch(block):
        return _(_NOUNS[PartKind.FOUR_PATCH])
    if is_ohio_star(block):
        return block_words("Ohio Star")
    return _(_NOUNS[PartKind.NINE_PATCH]) if is_nine_patch(block) else ""


def _row_names(plan: FinishedPlan) -> dict[Part, Name]:
    """Number the rows if each occurs once. Rows that recur get letters, as in "Row A"."""
    top, names = plan.top_steps, dict[Part, Name]()
    joins = [step for step in top.rows if plan.roles[step.product].kind is PartKind.JOINED_ROWS]
    uses = Counter(take.part for step in (*joins, *([top.center.step] if top.center else [])) for take in step.takes)
    rows = [step.product for step in top.rows]
    lines = [part for part in dict.fromkeys([*uses, *rows]) if part in plan.lines]
    # A tiling's rows are numbered too, since letters would be taken for those of its few pieces.
    are_numbered = all(uses[part] == 1 or (part.is_line_of_tiles and len(lines) > 1) for part in lines)
    for index, part in enumerate(lines):
        mark = str(index + 1) if are_numbered else letters(index) if len(lines) > 1 else ""
        names[part] = Name(plan.roles[part].kind, number=mark)
    for kind in {plan.roles[part].kind for part in rows}.difference(LINES_OF_A_QUILT, [PartKind.BLOCK]):
        names |= _numbered({part: Name(kind) for part in rows if plan.roles[part].kind is kind})
    return names


def _numbered(group: Mapping[Part, Name]) -> Iterable[tuple[Part, Name]]:
    """Add running numbers to parts that would otherwise share a name."""
    if len(group) == 1:
        return group.items()
    return [(part, name._replace(number=str(number))) for number, (part, name) in enumerate(group.items(), 1)]
