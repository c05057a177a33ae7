"""Headings, paragraphs, lists and tables, set to a width."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from quiltgen.drawing.fonts import text_width
from quiltgen.drawing.model import BLACK, Anchor, Disc, Group, Style, Text, box, label, line
from quiltgen.typesetting.flow import FAINT, MUTED, TINT, Panel, beside, stack

BODY = 3.5
SMALL = 2.9
ACCENT = "#8c2b2f"
_LEADING = 1.4
_BASELINE = 1.07
_CELL_PADDING = 1.5
# Within a measure such as 3.25 × 4 cm, a line must not break.
_JOINED_TO_PREVIOUS = ("cm", "mm", "m", "yd", "×")
_NO_BREAK = "\u00a0"


def unbroken(text: str) -> str:
    """Words that stay on one line, if a line can hold them."""
    return text.replace(" ", _NO_BREAK)


def _words(text: str, fits: Callable[[str], bool]) -> list[str]:
    words: list[str] = []
    for word in filter(None, text.split(" ")):
        joins = word.rstrip(".,;:)") in _JOINED_TO_PREVIOUS or ("/" in word and "″" in word)
        if words and (joins or words[-1].endswith("×")):
            words[-1] += " " + word
        elif _NO_BREAK in word and not fits(word):
            words += word.split(_NO_BREAK)
        else:
            words.append(word.replace(_NO_BREAK, " "))
    return words


def wrap(text: str, size: float, width: float, bold: bool = False, indent: float = 0) -> Iterator[str]:
    space, used = text_width(" ", size, bold), indent
    current: list[str] = []
    for word in _words(text, lambda words: text_width(words, size, bold) <= width):
        length = text_width(word, size, bold)
        if used and used + length > width:
            yield " ".join(current)
            current, used = [], 0
        while length > width and len(word) > 1:
            cut = next((n for n in range(len(word), 1, -1) if text_width(word[:n], size, bold) <= width), 1)
            yield word[:cut]
            word = word[cut:]
            length = text_width(word, size, bold)
        current.append(word)
        used += length + space
    yield " ".join(current)


@dataclass(frozen=True)
class Column:
    width: float
    accent: str = ACCENT

    def narrowed(self, width: float) -> "Column":
        return replace(self, width=width)

    def text(
        self,
        text: str,
        lead: str = "",
        size: float = BODY,
        color: str = BLACK,
        bold: bool = False,
        anchor: Anchor = "start",
    ) -> Panel:
        """A paragraph. `lead` is a few words in bold that open it."""
        indent = text_width(lead + " ", size, bold=True) if lead else 0
        if lead and indent > self.width:
            return self.text(f"{lead} {text}", "", size, color, bold, anchor)
        x = {"start": 0, "middle": self.width / 2, "end": self.width}[anchor]
        lines = list(wrap(text, size, self.width, bold, indent))
        items = [Text(0, size * _BASELINE, lead, size, color, bold=True)] if lead else []
        items += [
            Text(x + (0 if row else indent), size * (_BASELINE + row * _LEADING), words, size, color, bold, anchor)
            for row, words in enumerate(lines)
            if words
        ]
        return Panel(self.width, len(lines) * size * _LEADING, items, gap=1.8)

    def note(self, text: str, anchor: Anchor = "start") -> Panel:
        return self.text(text, size=SMALL, color=MUTED, anchor=anchor).spaced(1.2)

    def title(self, text: str, subtitle: str = "") -> Panel:
        size = 8.5 if text_width(text, 8.5, bold=True) <= self.width else 6.5
        parts = [self.text(text, size=size, color=self.accent, bold=True)]
        parts += [self.text(subtitle, size=4, color=MUTED).spaced(0)] if subtitle else []
        return replace(stack(parts, gap=8), keep=True, bookmark=text)

    def heading(self, text: str) -> Panel:
        words = self.text(text, size=5, color=self.accent, bold=True)
        rule = line(((0, words.height + 0.2), (self.width, words.height + 0.2)), Style(None, FAINT, 0.3))
        return Panel(self.width, words.height + 0.6, [*words.items, rule], gap=5, keep=True, bookmark=text)

    def subheading(self, text: str) -> Panel:
        return self.text(text, size=3.9, bold=True).spaced(4).kept()

    def step_number(self, number: int, size: float = BODY) -> Panel:
        """Level with the first line of text of this size."""
        place = 2.3, size * 0.71
        return Panel(4.6, 0, [Disc(place, 2.3, Style(self.accent)), label(place, str(number), 2.8, "#ffffff", True)])

    def steps(self, texts: Iterable[str], first: int = 1, size: float = BODY) -> list[Panel]:
        words = self.narrowed(self.width - 7)
        return [
            beside([self.step_number(number, size), words.text(text, size=size)], 2.4, gap=1.8)
            for number, text in enumerate(texts, first)
        ]

    def bullets(self, texts: Iterable[str]) -> list[Panel]:
        dot = Panel(2.5, 0, [Disc((1.2, BODY * 0.78), 0.6, Style(self.accent))])
        return [beside([dot, self.narrowed(self.width - 4.5).text(text)], 2, gap=1.1) for text in texts]

    def framed(self, panels: Iterable[Panel], style: Style | None = None, padding: float = 3.5) -> Panel:
        """A box around panels that were set to this width less twice the padding."""
        content = stack(panels)
        height = content.height + 2 * padding
        frame = box(0, 0, self.width, height, style or Style(TINT))
        return Panel(self.width, height, [frame, Group(content.items, padding, padding)], gap=3.5)

    def captioned(self, figure: Panel, caption: str) -> Panel:
        return stack([figure, self.note(caption, "middle")], gap=3, centered=True)

    def table(
        self, shares: Sequence[float], headers: Sequence[str], rows: Iterable[Sequence[str | Panel]], size: float = 3.2
    ) -> list[Panel]:
        """One panel for each row, so that a table can run over pages."""
        widths = [self.width * share / sum(shares) for share in shares]

        def row(cells: Sequence[str | Panel], is_header: bool) -> Panel:
            texts = [
                self.narrowed(width - 2 * _CELL_PADDING).text(cell, size=size, bold=is_header)
                if isinstance(cell, str)
                else replace(cell, width=width - 2 * _CELL_PADDING)
                for cell, width in zip(cells, widths, strict=True)
            ]
            content = beside(texts, 2 * _CELL_PADDING, align=0.5)
            height = content.height + 1.4
            rule = line(((0, height), (self.width, height)), Style(None, FAINT, 0.2))
            ground = box(0, 0, self.width, height, Style(TINT)) if is_header else rule
            return Panel(self.width, height, [ground, Group(content.items, _CELL_PADDING, 0.7)])

        header = row(headers, True).spaced(2).kept() if headers else None
        body = [replace(row(cells, False), header=header) for cells in rows]
        if len(body) > 1:  # no row stands alone on a page
            body[0], body[-2] = body[0].kept(), body[-2].kept()
        return [header, *body] if header else [body[0].spaced(1), *body[1:]]
