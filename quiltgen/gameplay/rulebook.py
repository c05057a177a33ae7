"""The rules of a game in words, apart from any page, so that paper and screen say the same."""

from dataclasses import asdict, dataclass

from quiltgen.model.json_object import Json
from quiltgen.model.translation import _


@dataclass(frozen=True)
class Paragraph:
    lead: str  # a few words in bold that open it, or none
    text: str


def paragraph(lead: str, *sentences: str) -> Paragraph:
    return Paragraph(lead, " ".join(sentences))


def with_lead(sentence: str, **values: object) -> tuple[str, str]:
    """Split a sentence that opens with **bold words** into those words and its rest, and fill in its values."""
    lead, rest = sentence.split("**")[1:] if sentence.startswith("**") else ("", sentence)
    return lead.format(**values), rest.lstrip().format(**values)


def ours(*sentences: str) -> str:
    """Join sentences, and mark each with a * as our own ruling or advice."""
    return " ".join(f"{sentence}*" for sentence in sentences)


@dataclass(frozen=True)
class ExampleTable:
    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Section:
    key: str  # never printed; pages find the section by it
    heading: str
    paragraphs: tuple[Paragraph, ...]
    table: ExampleTable | None = None


@dataclass(frozen=True)
class Rulebook:
    title: str
    subtitle: str
    sections: tuple[Section, ...]
    legend: str = ""  # a note under the title
    credit: str = ""  # a note at the end, on where the game comes from

    def __getitem__(self, key: str) -> Section:
        return {section.key: section for section in self.sections}[key]

    def to_json(self) -> Json:
        return asdict(self)


def inventors_legend() -> str:
    return _("A * ends each sentence that is our own ruling or advice. All the other rules are the inventor's.")


def inventors_credit() -> str:
    return _(
        "A quilter who loves antique game boards, with their quilt-like patterns, invented this game for a table "
        "topper of 46 × 46 cm, which she sewed and quilted by hand in three thin layers. She published her two games "
        "as blog posts, the second at lupinequilts.blogspot.com in May 2017. Our boards are reconstructions from "
        "her words."
    )
