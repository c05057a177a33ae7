"""What a rulebook is made of. All of it is plain text, and a * ends each sentence that is ours."""

from dataclasses import asdict, dataclass
from typing import Any

LEGEND = "A * ends each sentence that is our own ruling or advice. All the other rules are the inventor's."
CREDIT = (
    "A quilter who loves antique game boards, with their quilt-like patterns, invented this game for a table topper "
    "of 46 × 46 cm, which she sewed and quilted by hand in three thin layers. She published her two games as blog "
    "posts, the second at lupinequilts.blogspot.com in May 2017. This board is our reconstruction from her words."
)


@dataclass(frozen=True)
class Paragraph:
    lead: str  # a few words in bold that open it, or none
    text: str


def paragraph(lead: str, *sentences: str) -> Paragraph:
    return Paragraph(lead, " ".join(sentences))


def ours(*sentences: str) -> str:
    """Marks each sentence as a ruling of ours."""
    return " ".join(f"{sentence}*" for sentence in sentences)


@dataclass(frozen=True)
class Table:
    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Section:
    key: str
    heading: str
    paragraphs: tuple[Paragraph, ...]
    table: Table | None = None


@dataclass(frozen=True)
class Rulebook:
    title: str
    subtitle: str
    sections: tuple[Section, ...]
    legend: str = LEGEND
    credit: str = CREDIT

    def __getitem__(self, key: str) -> Section:
        return {section.key: section for section in self.sections}[key]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
