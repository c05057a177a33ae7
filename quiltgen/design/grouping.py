"""From the swatches of a grid to colors. On a board, the light and dark tones of a field's hue are one color."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from quiltgen.design.hues import hue_gap, name_shades, plain_name
from quiltgen.design.vocabulary import Swatch, Vocabulary
from quiltgen.games.sight import distance
from quiltgen.model.colors import Color, Fabric, brightness, light_tone
from quiltgen.model.limits import check_color_count
from quiltgen.model.spots import Spot
from quiltgen.model.words import capitalized

# In degrees of hue: surely a tone; taken as one, with a warning; near enough to warn that it was not.
_SURE, _LIKELY, _NEAR = 15.0, 25.0, 32.0
_TIE = 6.0


@dataclass(eq=False)
class _Group:
    swatches: list[Swatch]
    name: str = ""

    @property
    def known(self) -> str | None:
        return next((swatch.fabric.color for swatch in self.swatches if swatch.fabric), None)

    def gap(self, swatch: Swatch) -> float:
        return min(hue_gap(swatch.shade, member.shade) for member in self.swatches)


@dataclass
class Grouping:
    fabrics: dict[Swatch, Fabric] = field(default_factory=dict)
    colors: dict[str, Color] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


class Grouper:
    def __init__(self, cells: dict[Spot, Swatch], vocabulary: Vocabulary, name_of: Callable[[Spot], str]) -> None:
        self.cells, self.vocabulary, self.name_of = cells, vocabulary, name_of
        self.first_at: dict[Swatch, Spot] = {}
        for spot, swatch in cells.items():
            self.first_at.setdefault(swatch, spot)
        check_color_count(len({swatch.fabric.color if swatch.fabric else swatch.shade for swatch in self.first_at}))

    def group(self, fields: Sequence[Sequence[Spot]], reserved: Sequence[str], settled: Sequence[str]) -> Grouping:
        """`reserved` names colors that are in use outside the grid, and `settled` those of a Colors sheet."""
        players = self._players(fields)
        groups = {swatch: group for group in players for swatch in group.swatches}
        unsure: list[tuple[Swatch, _Group]] = []
        others: dict[object, _Group] = {}
        for swatch in (swatch for swatch in self.first_at if swatch not in groups):
            is_free = not swatch.fabric or (swatch.painted and swatch.fabric.color not in (*reserved, *settled))
            home = next((group for group in players if swatch.fabric and group.known == swatch.fabric.color), None)
            if not home and is_free and players:
                home = self._tone_of(swatch, players, unsure)
            identity = swatch.fabric.color if swatch.fabric else swatch.name or swatch.shade
            groups[swatch] = home or others.setdefault(identity, _Group([]))
        leading = {group: list(group.swatches) for group in players}
        for swatch, group in groups.items():
            if swatch not in group.swatches:
                group.swatches.append(swatch)
        result = self._colors({**leading, **{group: group.swatches for group in others.values()}}, reserved)
        for swatch, near in unsure:
            result.doubts.append(self._doubt(swatch, groups[swatch], near))
        strays = [s for s in self.first_at if settled and s.painted and not (s.fabric and s.fabric.color in settled)]
        for swatch in (swatch for swatch in strays if swatch not in dict(unsure)):
            result.doubts.append(
                f"{self._describe(swatch)} is not on the Colors sheet, and was read as {groups[swatch].name}. "
                "Add it there, or repaint it with a shade from that sheet."
            )
        return result

    def _players(self, fields: Sequence[Sequence[Spot]]) -> list[_Group]:
        """Each field's commonest swatch, with those of its tones that lie in the field."""
        tallies = [Counter(self.cells[spot] for spot in spots if spot in self.cells) for spots in fields]
        leaders = [(tally.most_common(1)[0][0], tally) for tally in tallies if tally]
        groups: dict[object, _Group] = {}
        placed = {leader for leader, _ in leaders}
        for leader, _ in leaders:
            group = groups.setdefault(leader.fabric.color if leader.fabric else leader, _Group([]))
            group.swatches += [leader] * (leader not in group.swatches)
        for leader, tally in leaders:
            group = groups[leader.fabric.color if leader.fabric else leader]
            for swatch in (swatch for swatch in tally if swatch not in placed):
                another_player = (
                    swatch.fabric and swatch.fabric.color in groups and groups[swatch.fabric.color] is not group
                )
                if not another_player and _related(swatch, group):
                    group.swatches.append(swatch)
                    placed.add(swatch)
        return list(groups.values())

    def _tone_of(self, swatch: Swatch, players: list[_Group], unsure: list[tuple[Swatch, _Group]]) -> _Group | None:
        if swatch.name:
            return next((group for group in players if _related(swatch, group)), None)
        best, *rest = sorted(players, key=lambda group: group.gap(swatch))
        tied = [group for group in rest if group.gap(swatch) <= min(_LIKELY, best.gap(swatch) + _TIE)]
        if tied:
            best, *tied = sorted([best, *tied], key=lambda g: min(distance(swatch.shade, s.shade) for s in g.swatches))
        if tied or _SURE < best.gap(swatch) <= _NEAR:
            unsure.append((swatch, tied[0] if tied else best))
        return best if best.gap(swatch) <= _LIKELY else None

    def _colors(self, leading: dict[_Group, list[Swatch]], reserved: Sequence[str]) -> Grouping:
        """A color takes its name and its main shade from the swatches that lead its group."""
        known, result = self.vocabulary.colors, Grouping()
        mains = {group: min((s.shade for s in swatches), key=brightness) for group, swatches in leading.items()}
        for group, swatches in leading.items():
            group.name = _Group(swatches).known or swatches[0].name
        taken = {name: known[name].main for name in reserved} | {g.name: mains[g] for g in leading if g.name}
        names = name_shades([mains[group] for group in leading if not group.name], taken)
        for group, swatches in leading.items():
            if _Group(swatches).known:
                color = known[group.name]
            else:
                group.name, main = group.name or names[mains[group]], mains[group]
                lighter = [s.shade for s in group.swatches if brightness(s.shade) > brightness(main) + 0.03]
                color = Color(group.name, main, lighter[0] if lighter else light_tone(main))
                color = replace(color, key=known[group.name].key) if group.name in known else color
            result.colors[color.name] = color
            middle = (brightness(color.main) + brightness(color.light)) / 2
            for swatch in group.swatches:
                own = swatch.fabric if swatch.fabric and swatch.fabric.color == color.name else None
                result.fabrics[swatch] = own or Fabric(color.name, brightness(swatch.shade) > middle + 1e-9)
            if any(swatch.painted or (swatch.name and swatch.name != color.name) for swatch in group.swatches):
                shades = dict.fromkeys(swatch.name or swatch.shade for swatch in group.swatches)
                result.notes.append(f"{color.name} ({', '.join(shades)})")
        return result

    def _describe(self, swatch: Swatch) -> str:
        return f"The shade {swatch.shade} in {self.name_of(self.first_at[swatch])}"

    def _doubt(self, swatch: Swatch, chosen: _Group, near: _Group) -> str:
        other = "a color of its own" if near is chosen else f"a tone of {capitalized(near.name)}"
        return (
            f"{self._describe(swatch)} was read as {capitalized(chosen.name)}, but could be {other}. "
            "Settle it on a Colors sheet, as in a workbook from `quiltgen new`, or type the color's name in the cell."
        )


def _related(swatch: Swatch, group: _Group) -> bool:
    """Typed names go by their words, as skyblue goes with blue; fills go by their hue."""
    leader = group.swatches[0]
    names = [member.fabric.color if member.fabric else member.name for member in (swatch, leader)]
    if swatch.fabric and leader.fabric:
        return names[0] == names[1]
    if swatch.name or (names[0] and names[1]):
        words = [names[0], names[1] or plain_name(leader.shade)]
        return words[0].endswith(words[1]) or words[1].endswith(words[0])
    return group.gap(swatch) <= _LIKELY
