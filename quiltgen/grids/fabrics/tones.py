"""The colors of a board. The light and dark tones of a field's hue are one color, or a wall would not be seen."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from quiltgen.grids.fabrics.cells import Cell
from quiltgen.grids.fabrics.hues import hue_gap, name_shades, plain_name
from quiltgen.grids.fabrics.naming import Naming, shades_note
from quiltgen.grids.fabrics.vocabulary import Swatch, Vocabulary
from quiltgen.model.colors import Color, Fabric, brightness, light_tone
from quiltgen.model.errors import Advice
from quiltgen.model.spots import Spot
from quiltgen.model.vision import distance
from quiltgen.model.words import capitalized

# In degrees of hue: surely a tone; taken as one, with a warning; near enough to warn that it was not.
_SURE, _LIKELY, _NEAR = 15.0, 25.0, 32.0
_TIE = 6.0
_SHORTEST_COLOR_NAME = 3


@dataclass(eq=False)
class _Group:
    """The swatches that are tones of one color."""

    swatches: list[Swatch]
    name: str = ""

    @property
    def known(self) -> str | None:
        return next((swatch.fabric.color for swatch in self.swatches if swatch.fabric), None)

    def gap(self, swatch: Swatch) -> float:
        return min(hue_gap(swatch.shade, member.shade) for member in self.swatches)


class Tones:
    """Sorts the swatches of a board into colors."""

    def __init__(self, cells: Mapping[Spot, Cell], vocabulary: Vocabulary, name_of: Callable[[Spot], str]) -> None:
        self.cells, self.vocabulary, self.name_of = cells, vocabulary, name_of
        self.first_at: dict[Swatch, Spot] = {}
        for spot, cell in cells.items():
            for swatch in cell.swatches:
                self.first_at.setdefault(swatch, spot)

    def group(self, fields: Sequence[Sequence[Spot]], reserved: Collection[str], settled: Collection[str]) -> Naming:
        """Return the colors of the board, one for each field and one for each swatch that is no tone of those.

        `reserved` names colors that are in use outside the grid, and `settled` those of a Colors sheet.
        """
        players = self._players(fields)
        groups = {swatch: group for group in players for swatch in group.swatches}
        unsure: dict[Swatch, _Group] = {}
        others: dict[object, _Group] = {}
        for swatch in (swatch for swatch in self.first_at if swatch not in groups):
            fabric = swatch.fabric
            is_free = not fabric or (swatch.painted and fabric.color not in (*reserved, *settled))
            home = next((group for group in players if fabric and group.known == fabric.color), None)
            if not home and is_free and players:
                home = self._tone_of(swatch, players, unsure)
            identity = fabric.color if fabric else swatch.name or swatch.shade
            groups[swatch] = home or others.setdefault(identity, _Group([]))
        leading = {group: list(group.swatches) for group in players}
        for swatch, group in groups.items():
            if swatch not in group.swatches:
                group.swatches.append(swatch)
        naming = self._colors({**leading, **{group: group.swatches for group in others.values()}}, reserved)
        naming.doubts += [self._doubt(swatch, groups[swatch], near) for swatch, near in unsure.items()]
        naming.doubts += self.strays(naming, settled, unsure)
        return naming

    def strays(self, naming: Naming, settled: Collection[str], told: Collection[Swatch] = ()) -> Iterator[str]:
        """Warn of each painted shade that a workbook's Colors sheet lacks."""
        for swatch in self.first_at if settled else ():
            if swatch.painted and swatch not in told and not (swatch.fabric and swatch.fabric.color in settled):
                yield (
                    f"{self._describe(swatch)} is not on the Colors sheet, and was read as "
                    f"{naming.fabrics[swatch].color}. Add it there, or repaint it with a shade from that sheet."
                )

    def _players(self, fields: Sequence[Sequence[Spot]]) -> list[_Group]:
        """Return each field's commonest swatch, with those of its tones that lie in the field."""
        tallies = [Counter(self.cells[spot].swatches[0] for spot in spots if spot in self.cells) for spots in fields]
        leaders = [(tally.most_common(1)[0][0], tally) for tally in tallies if tally]
        groups: dict[object, _Group] = {}
        placed = {leader for leader, _ in leaders}
        for leader, _ in leaders:
            group = groups.setdefault(leader.fabric.color if leader.fabric else leader, _Group([]))
            if leader not in group.swatches:
                group.swatches.append(leader)
        for leader, tally in leaders:
            group = groups[leader.fabric.color if leader.fabric else leader]
            for swatch in (swatch for swatch in tally if swatch not in placed):
                owner = groups.get(swatch.fabric.color, group) if swatch.fabric else group
                if owner is group and _related(swatch, group):
                    group.swatches.append(swatch)
                    placed.add(swatch)
        return list(groups.values())

    def _tone_of(self, swatch: Swatch, players: list[_Group], unsure: dict[Swatch, _Group]) -> _Group | None:
        """Return the player's color that a swatch is a tone of, if any. A close call is entered in `unsure`."""
        if swatch.name:
            return next((group for group in players if _related(swatch, group)), None)
        best, *rest = sorted(players, key=lambda group: group.gap(swatch))
        tied = [group for group in rest if group.gap(swatch) <= min(_LIKELY, best.gap(swatch) + _TIE)]
        if tied:
            best, *tied = sorted([best, *tied], key=lambda g: min(distance(swatch.shade, s.shade) for s in g.swatches))
        if tied or _SURE < best.gap(swatch) <= _NEAR:
            unsure[swatch] = tied[0] if tied else best
        return best if best.gap(swatch) <= _LIKELY else None

    def _colors(self, leading: dict[_Group, list[Swatch]], reserved: Collection[str]) -> Naming:
        """Return a color for each group, with the name and the main shade of the swatches that lead it."""
        known, result, told = self.vocabulary.colors, Naming(), {}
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
            is_guessed = any(swatch.painted and swatch.fabric != result.fabrics[swatch] for swatch in group.swatches)
            if is_guessed or any(swatch.name not in ("", color.name) for swatch in group.swatches):
                told[color.name] = group.swatches
        if told:
            result.notes.append(shades_note(told))
        return result

    def _describe(self, swatch: Swatch) -> str:
        return f"The shade {swatch.shade} in {self.name_of(self.first_at[swatch])}"

    def _doubt(self, swatch: Swatch, chosen: _Group, near: _Group) -> str:
        other = "a color of its own" if near is chosen else f"a tone of {capitalized(near.name)}"
        return Advice(
            f"{self._describe(swatch)} was read as {capitalized(chosen.name)}, but could be {other}.",
            "Settle it on a Colors sheet, as in a workbook from `quiltgen new`, or type the color's name in the cell.",
            about="new",
            elsewhere="Type the color's name in the cell.",
        )


def _related(swatch: Swatch, group: _Group) -> bool:
    """Whether a swatch is a tone of a group: by its name, as skyblue is of blue, or else by its hue."""
    leader = group.swatches[0]
    names = [member.fabric.color if member.fabric else member.name for member in (swatch, leader)]
    if swatch.fabric and leader.fabric:
        return names[0] == names[1]
    if swatch.name or (names[0] and names[1]):
        words = [_without_shade(names[0]), _without_shade(names[1]) or plain_name(leader.shade)]
        if words[0] != words[1] and min(map(len, words)) < _SHORTEST_COLOR_NAME:
            return False  # codes like 1 and 11
        return words[0].endswith(words[1]) or words[1].endswith(words[0])
    return group.gap(swatch) <= _LIKELY


def _without_shade(name: str) -> str:
    return name.partition(" #")[0].casefold()
