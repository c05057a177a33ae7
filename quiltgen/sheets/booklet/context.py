"""What every chapter needs: the plan of each size, the column to write in, and how lengths are shown."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from quiltgen.gameplay.verdict import Playable
from quiltgen.model.options import Method
from quiltgen.model.quilt import Quilt
from quiltgen.model.translation import _, all_of
from quiltgen.sewing.public import Batch, FinishedPlan, Name, Part, Plan
from quiltgen.sheets.booklet.print_shades import PrintShades
from quiltgen.sheets.booklet.references import PageReferences
from quiltgen.sheets.picture import Painter
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, stack

STAR = "*"  # marks a part that is pressed the other way


@dataclass(frozen=True)
class BookletContext:
    """`plan` is the size on the cover. A booklet in several sizes has them all in `sizes`, by their printed names."""

    plan: Plan
    playable: Playable
    column: Column
    page_height: float
    painter: Painter
    sizes: Mapping[str, Plan] = field(default_factory=dict)  # planned together, by `Plan.in_sizes`
    is_one_of_several_sizes: bool = False
    references: PageReferences = field(default_factory=PageReferences)

    @cached_property
    def each_size(self) -> dict[str, "BookletContext"]:
        """A context for each size, by its name. A booklet in one size has only its own, with an empty name."""
        sized = {
            name: replace(self, plan=plan, painter=Painter(plan.quilt), sizes={}, is_one_of_several_sizes=True)
            for name, plan in self.sizes.items()
        }
        return sized or {"": self}

    def by_size(self, text_for: Callable[["BookletContext"], str]) -> str:
        """Return a figure once if all sizes agree on it, and otherwise like "41″ (Baby), 61″ (Throw)"."""
        texts = {name: text_for(context) for name, context in self.each_size.items()}
        if len(set(texts.values())) == 1:
            return next(iter(texts.values()))
        return ", ".join(_("{figure} ({size})").format(figure=text, size=name) for name, text in texts.items())

    @property
    def quilt(self) -> Quilt:
        return self.plan.quilt

    @property
    def by_hand(self) -> bool:
        return self.plan.settings.method is Method.HAND

    @property
    def over_papers(self) -> bool:
        return self.plan.settings.over_papers

    @property
    def work(self) -> FinishedPlan:
        """The steps of this context's own size, with what is known about them."""
        return self.plan.finished

    @property
    def names(self) -> Mapping[Part, Name]:
        return self.plan.names

    @cached_property
    def print_shades(self) -> PrintShades:
        return PrintShades(self.painter)

    def label(self, part: Part, starred: bool = False) -> str:
        """Return a cut piece's label, like B3, or a sewn part's name, with a star if it is pressed the other way."""
        return self.plan.label(part) if part.fabric else self.name_forms(part, starred)[0]

    def name_forms(self, part: Part, starred: bool = False) -> list[str]:
        """Return a sewn part's name, and then its ever shorter forms."""
        star = STAR if starred and part in self.work.starred_parts else ""
        return [form + star for form in self.names[part].forms]

    def of_batch(self, batch: Batch) -> "BookletContext":
        """Return the context of a size that needs a batch, which knows the batch's parts."""
        return list(self.each_size.values())[batch.size_index] if len(batch.counts) > 1 else self

    def under_size_names(self, sentences: Mapping[str, str]) -> list[str]:
        """Given a sentence for each size, return it once if all agree, and otherwise each after its sizes' names."""
        sizes: defaultdict[str, list[str]] = defaultdict(list)
        for name, sentence in sentences.items():
            sizes[sentence].append(name)
        return [
            sentence
            if len(own) == len(self.each_size)
            else _("{size}: {words}").format(size=all_of(own), words=sentence)
            for sentence, own in sizes.items()
            if sentence
        ]

    def show(self, *lengths: float) -> str:
        return self.quilt.size.system.show(*lengths)

    def show_cut(self, *lengths: float) -> str:
        return self.quilt.size.system.show_cut(*lengths)

    def about(self, *lengths: float) -> str:
        return self.quilt.size.system.about(*lengths)

    def round_figure(self, centimeters: float, inches: float) -> str:
        return self.show(self.quilt.size.system.pick(centimeters, inches))

    def instructions(self, texts: Iterable[str], width: float | None = None) -> list[Panel]:
        """Numbered, unless there is only one."""
        column, sentences = self.column.narrowed(width or self.column.width), list(texts)
        return column.steps(sentences) if len(sentences) > 1 else [column.text(text) for text in sentences]

    def illustrated(self, texts: Iterable[str], figure: Panel) -> Panel:
        words = stack(self.instructions(texts, self.column.width - figure.width - 7))
        return beside([words, figure], 7, gap=2.5)
