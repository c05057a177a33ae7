"""A quilter at her cutting table. She knows nothing but the printed words, and does just what they say."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import groupby

import pytest
from shapely import LineString, MultiPoint
from support.pdfs import page_texts, runs

INCH = 25.4
SLACK = 0.03
_FRACTIONS = {sign: eighths / 8 for eighths, sign in enumerate("⅛¼⅜½⅝¾⅞", 1)}
NUMBER = r"(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?[⅛-⅞¼-¾]?|[⅛-⅞¼-¾])"
PRECUT = r"fat quarter|fat eighth|charm square|layer cake square|jelly roll strip"
PIECES = re.compile(
    rf"\((?P<count>\d+)\) (?P<first>{NUMBER})(?:″| cm)?(?P<upright> wide)?"
    rf"(?: × (?P<second>{NUMBER}|WOF)(?:″| cm)?(?: tall)?)? "
    r"(?:square|rectangle|strip|piece)s?(?: \((?P<letter>[A-Z]+)\))?(?:(?: for [^(;]*?)? in (?P<rows>\d+) rows)?"
)
SHAPES = re.compile(r"\((?P<count>\d+)\) [a-z][a-z -]* \((?P<letter>[A-Z]+)\)")


def in_units(figure):
    parts = re.findall(r"\d+/\d+|[\d.]+|\S", figure)
    return sum(
        _FRACTIONS.get(p) or (int(p.split("/")[0]) / int(p.split("/")[1]) if "/" in p else float(p)) for p in parts
    )


def precut_sizes(is_metric):
    """What can be cut of each, across and along the fabric."""
    quarter, eighth = ((540, 490), (540, 240)) if is_metric else ((20.5 * INCH, 17.5 * INCH), (20.5 * INCH, 8.5 * INCH))
    packs = {"charm square": (5, 5), "layer cake square": (10, 10), "jelly roll strip": (42, 2.5)}
    return {"fat quarter": quarter, "fat eighth": eighth} | {k: (w * INCH, h * INCH) for k, (w, h) in packs.items()}


class Strips:
    """Strips of one width, which are used up one after the other."""

    def __init__(self, count, height, length):
        self.unopened, self.height, self.length = count - 1, height, length
        self.left, self.has_shapes = length, False
        self.saved = 0  # the most that she may have saved by laying templates closer than the diagram does

    @property
    def has_one_too_many(self):
        return self.unopened > 0 and self.left + (self.unopened - 1) * self.length >= self.saved - SLACK

    def take(self, length, count):
        for _ in range(count):
            if length > self.left + SLACK:
                self.unopened, self.left = self.unopened - 1, self.length
            self.left -= length
            assert self.unopened >= 0 and self.left >= -SLACK, "the strips do not give their subcuts"

    def take_shapes(self, templates):
        """Lay templates one against the other, each turned whichever way takes least of the strips."""
        opened = self.length - self.left
        states = {None: (0, opened)}  # for each way of the last template: the strips begun, and its left end
        for template in templates:
            ways = _ways_on_a_strip(template, self.height)
            assert ways, "the template does not suit the strip's width"
            states = {way: min(self._next(last, *state, way) for last, state in states.items()) for way in ways}
        more, reach = min((strips, left + _width(way)) for way, (strips, left) in states.items())
        self.unopened, self.left = self.unopened - more, self.length - reach
        assert self.unopened >= 0, "the strips do not give their shapes"

    def _next(self, last, strips, left, way):
        left += _step(last, way) if last else 0
        return (strips, left) if left + _width(way) <= self.length + SLACK else (strips + 1, 0)


def _width(way):
    return max(x for x, _ in way)


@cache
def _ways_on_a_strip(template, height):
    """A template at each quarter turn that nearly fills the strip's width, against either edge."""
    ways = []
    for turn in (1, 1j, -1, -1j):
        points = [complex(*point) * turn for point in template]
        corner = complex(min(p.real for p in points), min(p.imag for p in points))
        spare = height - max((p - corner).imag for p in points)
        if -SLACK <= spare <= max(0.2 * height, 3.2):
            ways += [tuple(((p - corner).real, (p - corner).imag + top) for p in points) for top in (0, spare)]
    return ways


@cache
def _step(first, second):
    """How far along one convex template the next one lies."""
    overlapping = MultiPoint([(x - u, y - v) for x, y in first for u, v in second]).convex_hull
    return overlapping.intersection(LineString([(0, 0), (1e5, 0)])).bounds[2]


class Fabric:
    """One fabric on the table, with all that has been cut from it."""

    def __init__(self, listed, is_metric, templates=(), rotary=()):
        self.listed, self.is_metric = listed, is_metric
        self.templates = {each["label"]: tuple(map(tuple, each["cut"])) for each in templates}
        self.diagrams = [cut for cut in rotary if cut["nesting"] == "rows"]
        self.shapes = Counter()  # by letter, of those that come straight from a strip
        self.pieces, self.whole_strips, self.letters = Counter(), [], set()
        self.used = Counter()  # lengths of "bolt" and "own", and numbers of "precuts" and "items"
        self.set_aside = {}

    def millimeters(self, figure):
        return in_units(figure) * (10 if self.is_metric else INCH)

    def follow(self, lines, bolt_width):
        source, width, rest = "bolt", bolt_width, None
        for sentence, inner in _nested(lines):
            if sentence.startswith("From your "):
                source, width = "own", self.listed["have"]["width"]
            elif re.fullmatch(r"From the .* that you buy:", sentence):
                source, width = "bolt", bolt_width
            elif sentence.startswith("From the rest of"):
                self._in_rectangle(inner, *rest)
            elif found := re.fullmatch(rf"From (?:[a-z]+ )*?(?:\((\d+)\) )?({PRECUT})s?, cut:", sentence):
                self.used["precuts"] += (count := int(found[1] or 1))
                self._in_precut(inner, found[2], count)
            elif found := re.match(rf"(?:Use|Take) \((\d+)\) ({PRECUT})s?(?: \(([A-Z]+)\))?", sentence):
                self.used["precuts"] += (count := int(found[1]))
                length, height = precut_sizes(self.is_metric)[found[2]]
                rest = self._strips(sentence, count, height, length, found[3], 1)
            elif sentence.startswith("For the blocks, cut and set aside"):
                for found in PIECES.finditer(sentence):
                    count, height = int(found["count"]), self.millimeters(found["first"])
                    self.set_aside[round(height, 2)] = Strips(count, height, width)
                    self.used[source] += count * height
            elif re.match(r"Cut \(\d+\) .*, one from each .*, with its design", sentence):
                self.used["items"] += self._keep(PIECES.search(sentence), 1)
            elif found := re.match(rf"(?:Cut|Only when .*?, cut|From|From each of) (\(\d+\) {NUMBER}.*)", sentence):
                first = PIECES.match(found[1])
                count, height = int(first["count"]), self.millimeters(first["first"])
                assert first["second"] == "WOF" or self.millimeters(first["second"]) <= width + SLACK
                self.used[source] += count * height
                if inner:
                    self._in_rectangle(inner, width, height, count)
                else:
                    rest = self._strips(sentence, count, height, width, first["letter"], 1)
            else:
                assert not inner and not re.search(r"\bsubcut\b", sentence), f"not understood: {sentence}"

    def follow_for_block(self, sentences):
        for sentence in sentences:
            if found := re.match(rf"From the ({NUMBER})(?:″| cm) strips?, subcut ", sentence):
                strips = self.set_aside[round(self.millimeters(found[1]), 2)]
                for pieces in PIECES.finditer(sentence):
                    ways = [(w, h) for w, h in self._ways(pieces) if h <= strips.height + SLACK]
                    across = re.match(rf" with the ({NUMBER})(?:″| cm) side across", sentence[pieces.end() :])
                    side = self.millimeters(across[1]) if across else strips.height
                    ways = ways if len(set(ways)) == 1 and not across else [w for w in ways if abs(w[1] - side) < SLACK]
                    strips.take(ways[0][0], self._keep(pieces, 1))

    def _in_precut(self, lines, kind, count):
        width, length = precut_sizes(self.is_metric)[kind]
        first = PIECES.match(lines[0][1])
        if len(lines) == 1 and ";" not in lines[0][1] and kind in ("charm square", "layer cake square"):
            most = max(int((width + SLACK) // w) * int((length + SLACK) // h) for w, h in self._ways(first))
            assert self._keep(first, count) <= most
        elif kind.startswith("fat") and self.millimeters(first["second"]) < width:
            assert not self.listed["one_way"]
            self._in_rectangle(lines, length, width, count)
        else:
            self._in_rectangle(lines, width, length, count)

    def _in_rectangle(self, lines, width, length, times):
        """Cut strips from so many rectangles of fabric."""
        rest = None
        for sentence, inner in _nested(lines):
            if sentence.startswith("From the rest of"):
                self._in_rectangle(inner, *rest)
                continue
            first = PIECES.match(sentence)
            count, height = int(first["count"]), self.millimeters(first["first"])
            length -= count * height
            assert length >= -SLACK, "the strips do not fit"
            rest = self._strips(sentence, count, height, width, first["letter"], times)

    def _strips(self, sentence, count, height, length, letter, times):
        """Subcut some strips, so many times over. Return the width, the height and the number of their rests."""
        clauses = sentence.split("; ")[1:]
        if not any("subcut" in clause for clause in clauses):
            if trimmed := re.search(rf"trim to ({NUMBER})(?:″| cm) wide", sentence):
                assert self.millimeters(trimmed[1]) < height
                height = self.millimeters(trimmed[1])
            self.whole_strips += [(height, length)] * count * times
            self.letters |= {letter} - {None}
            return None
        if clauses[0].startswith("from each"):
            count, times = 1, count * times
        strips = Strips(count, height, length)
        for clause in clauses:
            if trimmed := re.search(rf"trim (?:the rest )?to ({NUMBER})(?:″| cm) wide", clause):
                assert self.millimeters(trimmed[1]) < strips.height
                strips.height = self.millimeters(trimmed[1])
            self._shapes(strips, [(found["letter"], int(found["count"])) for found in SHAPES.finditer(clause)], times)
            for pieces in PIECES.finditer(clause):
                rows, ways = int(pieces["rows"] or 1), self._ways(pieces)
                if "parallel to the selvage" in clause:
                    ways = [(w, h) for w, h in ways if w < h and h * rows <= strips.height + SLACK]
                else:
                    ways = [(w, h) for w, h in ways if abs(h * rows - strips.height) < SLACK]
                assert ways, f"no side of the pieces is the strip's width: {sentence}"
                strips.take(ways[0][0], -(-self._keep(pieces, times) // rows))
        # A fat quarter's list keeps well clear of the selvage where it can, so a strip may be spare.
        assert not strips.has_one_too_many or self.listed.get("precut"), f"a strip too many: {sentence}"
        return strips.left, strips.height, times

    def _shapes(self, strips, shapes, times):
        """Cut shapes by their templates. Nested ones take the room that their diagram has."""
        for is_nested, same in groupby(shapes, key=lambda shape: bool(self._diagram(strips, *shape))):
            if is_nested:
                for letter, count in same:
                    diagram = self._diagram(strips, letter, count)
                    strips.take(diagram["width"], count // len(diagram["traced"]))
            else:
                strips.take_shapes([self.templates[letter] for letter, count in same for _ in range(count)])
        for letter, count in shapes:
            self.shapes[letter] += count * times
            # The diagram cuts square between two shapes, and turns none in a one-way print to save fabric.
            width = max(map(_width, _ways_on_a_strip(self.templates[letter], strips.height)), default=0)
            strips.saved += width * (strips.has_shapes + (count / 2 if self.listed["one_way"] else 0))
            strips.has_shapes = True

    def _diagram(self, strips, letter, count):
        own = (cut for cut in self.diagrams if cut["label"] == letter and abs(cut["height"] - strips.height) < SLACK)
        return max((cut for cut in own if count % len(cut["traced"]) == 0), key=lambda c: c["width"], default=None)

    def _ways(self, pieces):
        sides = self.millimeters(pieces["first"]), self.millimeters(pieces["second"] or pieces["first"])
        return [sides] if pieces["upright"] else [sides, sides[::-1]]

    def _keep(self, pieces, times):
        self.pieces[size_key(self._ways(pieces)[0])] += int(pieces["count"]) * times
        self.letters |= {pieces["letter"]} - {None}
        return int(pieces["count"])


def size_key(sides):
    return tuple(round(side + 0.003, 1) for side in sorted(sides))


def _nested(lines):
    """Yield each sentence of the least depth, with the deeper ones that follow it."""
    depth, found = min(depth for depth, _ in lines), []
    for line in lines:
        if line[0] == depth:
            found.append((line[1], []))
        else:
            found[-1][1].append(line)
    return found


class Lists:
    """What was printed for one size: the lines under each fabric's name, and those of a sampler's blocks in order."""

    def __init__(self):
        self.fabrics, self.blocks = defaultdict(list), []


def _name(printed):
    return re.split(r", | \(|:", printed)[0].lower()


def from_terminal(out):
    lists, lines = Lists(), None
    for line in out[out.index("To cut.") :].splitlines():
        if found := re.match(r"(Block \d.*\. )?Fabric [\d, ]+: (.*)", line):
            lines = []
            for name in map(_name, found[2].split("; ")):
                lists.blocks.append((name, lines)) if found[1] else lists.fabrics.__setitem__(name, lines)
        elif line.startswith("Interfacing"):
            lines = lists.fabrics["interfacing"]
        elif line.startswith("  "):
            lines.append(((len(line) - len(line.lstrip())) // 2, line.strip()))
    return lists


def from_booklet(data):
    """Return the lists by the name of their size, which is empty in a booklet of one size."""
    texts = []
    for index, words in enumerate(page_texts(data)):
        chapter = next((text for text, size, _, _ in reversed(texts) if size == 6.2), "")
        if chapter == "Cutting" or re.search(r"\(\d+\) |Cutting", words):  # reading all pages is slow
            texts += runs(data, index)
    chapters = [index for index, (_, size, _, _) in enumerate(texts) if size == 6.2]
    start = next(index for index in chapters if texts[index][0] == "Cutting")
    end = next((index for index in chapters if index > start), len(texts))
    found, lines, was_name, is_open = defaultdict(Lists), None, False, False
    size_name = ""
    for text, size, is_bold, left in texts[start:end]:
        if title := re.match(r"Cutting for the (.*) size", text):
            size_name = title[1].lower()
        elif size == 3.6 and is_bold:
            lines = lines if was_name else []
            found[size_name].fabrics[_name(text)], was_name = lines, True
        elif size == 3.2 and lines is not None:
            if is_open:
                lines[-1] = lines[-1][0], f"{lines[-1][1]} {text}"
            else:
                lines.append((max(1, round((left - texts[start][3]) / 4)), text))
            was_name, is_open = False, not text.endswith((".", ":"))
    _read_blocks(texts[end:], found)
    return dict(found)


def _read_blocks(texts, found):
    names = {name for lists in found.values() for name in lists.fabrics}
    words, sizes = None, list(found)
    for text, size, is_bold, _ in texts:
        if size == 3.2 and is_bold and text.endswith(":") and _name(text) in names:
            words = []
            for name in sizes:
                found[name].blocks.append((_name(text), words))
        elif size == 3.2 and is_bold and set(text.lower().split(", ")) <= set(found):
            sizes = text.lower().split(", ")
        elif size == 3.2 and not is_bold and words is not None:
            words.append(text)
        elif size > 3.2:
            words, sizes = None, list(found) if size == 6.2 else sizes
    for lists in found.values():
        lists.blocks = [(n, [(1, s) for s in re.split(r"(?<=\.) (?=[A-Z])", " ".join(w))]) for n, w in lists.blocks]


def check(lists, plan):
    """Follow the lists, and compare with the amounts to buy and with the pieces that the steps use."""
    listed, steps = plan.to_json(), plan.steps_json()
    bolt_widths = {fabric.name: stock.width for fabric, stock in plan.settings.stocks.items()}
    is_metric = "cm" in plan.quilt.size.label
    used = defaultdict(Counter)
    for step in (step for step in steps["steps"] if step["do"] == "cut"):
        part = steps["parts"][step["makes"][0]["part"]]
        used[part["patches"][0]["fabric"]][size_key(part["size"])] += step["times"]
    laid_on = {template["label"] for template in listed["templates"] if template.get("kind") == "applique"}
    for cut in (cut for cut in listed["rotary"] if cut["use"] == "binding" or cut["template"] in laid_on):
        used[cut["fabric"]][size_key((cut["width"], cut["height"]))] += cut["count"]
    for entry in listed["fabrics"]:
        name = entry["fabric"]
        name = (f"light {name.removesuffix('-light')}" if name.endswith("-light") else name).lower()
        rotary = [cut for cut in listed["rotary"] if cut["fabric"] == entry["fabric"]]
        fabric, prints = Fabric(entry, is_metric, listed["templates"], rotary), entry["prints"] or 1
        fabric.follow(lists.fabrics[name], bolt_widths[entry["fabric"]])
        fabric.follow_for_block(s for whose, lines in lists.blocks if whose == name for _, s in lines)
        _check_amounts(fabric, entry, prints, listed["spare"])
        rotary = _check_shapes(fabric, used[entry["fabric"]], rotary, prints)
        _check_pieces(fabric, used[entry["fabric"]], rotary, prints)
        told = [s for _, s in lists.fabrics[name]] + [
            s for whose, lines in lists.blocks if whose == name for _, s in lines
        ]
        joined = (found for sentence in told if "end to end later" in sentence for found in PIECES.finditer(sentence))
        lengths = [fabric.millimeters(found["second"]) for found in joined for _ in range(int(found["count"]))]
        assert sorted(lengths) == pytest.approx(sorted(mm for cut in rotary for mm in cut["lengths"]), abs=0.1)
        assert fabric.letters == {cut["label"] for cut in rotary} - {None}
    for notion in listed["notions"]:
        fusible = Fabric({"one_way": False}, is_metric)
        fusible.follow(lists.fabrics["interfacing"], notion["width"])
        assert 0 < fusible.used["bolt"] <= notion["length"]


def _check_amounts(fabric, entry, prints, spare):
    used = fabric.used
    assert abs((used["bolt"] + used["own"]) * prints - entry["length"]) < 0.5
    assert used["bolt"] * prints * (1 + spare) + (20 if used["bolt"] else 0) <= entry["buy"]
    assert used["own"] <= (entry["have"]["length"] + SLACK if entry["have"] else 0)
    bought = entry["precut"]["count"] if entry["precut"] else 0
    assert used["precuts"] * prints <= bought <= round(used["precuts"] * (1 + spare) + 0.01) * prints
    assert used["items"] == (entry["items"] or 0)


def _check_shapes(fabric, used, listed, prints):
    """Compare the shapes that came straight from strips, and return the other cuts. Their rectangles are not cut."""
    straight, wanted = [cut for cut in listed if cut["nesting"] and not cut["block"]], Counter()
    for cut in straight:
        used[size_key((cut["width"], cut["height"]))] -= cut["count"]
        wanted.update([each["template"] for each in cut["traced"]] * (cut["count"] // prints))
    assert fabric.shapes == wanted
    return [cut for cut in listed if cut not in straight]


def _check_pieces(fabric, used, listed, prints):
    """A strip that is left whole serves as a shorter one of its width. Only prints that are cut alike leave spares."""
    missing = Counter({size: -(-count // prints) for size, count in used.items()})
    missing.subtract(fabric.pieces)
    spare = 0
    for height, length in sorted(fabric.whole_strips, key=lambda strip: strip[1]):
        if fits := [size for size in +missing if abs(size[0] - height) < 0.1 and size[1] <= length + 0.1]:
            missing[max(fits)] -= 1
        else:
            spare += 1
    assert not +missing, "pieces are missing"
    assert prints > 1 or not (spare or -missing), "pieces are left over"
    cut = fabric.pieces.total() + len(fabric.whole_strips)
    assert cut * prints == sum(each["count"] // each["per_strip"] for each in listed)
