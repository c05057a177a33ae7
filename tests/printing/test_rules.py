"""The printed rules say all that the inventor says, mark what is ours, and agree with the engines."""

import json
import re
from datetime import date
from itertools import product
from statistics import mean

import pytest
from support import CASES
from support.pdfs import page_texts, pages, text_of
from support.shared import document

import quiltgen
from quiltgen.games.quiz.rulebook import quiz_rulebook
from quiltgen.games.quiz.rules import Course, Quiz
from quiltgen.games.quiz.tasks import Task, chance, good_sums
from quiltgen.games.race.rulebook import race_rulebook
from quiltgen.games.race.rules import Race
from quiltgen.model.spots import Spot

BOARDS = ["classic", "color-to-color", *(CASES / "layouts" / f"{name}.csv" for name in ("ten-by-ten", "sixteen"))]
HERS = [
    "a shorter way",
    "one of them faces no one",
    "More than four is not recommended",
    "You may also mix corners and sides",
    "You may go on hopping, but need not",
    "Only to evict may you land on a token",
    "Empty your home before",
    "10 dice in all",
    "each of them stands a good chance",
    "Mix all the cards into one pile",
    "new questions for every game",
    "If you miss, stay put",
    "you pick a card, and another player reads it out",
    "counterclockwise",
    "settle them your own way",
    "no joker in the throw for the last square",
]
OURS = [
    "two players face each other",
    "four take all the corners",
    "Nobody has to face another player",
    "neither evict nor be evicted",
    "pink is not red",
    "sticker over that die",
    "whose next spot is a rectangle",
    "never both",
    "crosses one token",
    "bring one token out",
    "first 15 rounds",
    "count of failures then starts again",
    "we overrule her",
    "You move only if all of them are wrong",
    "one guess",
]


def printed(source):
    return text_of(document(quiltgen.play_kit, source))


@pytest.fixture(scope="module")
def text():
    return printed("classic")


def is_marked(text, words):
    return bool(re.search(re.escape(words) + r"[^.]*\.(\*?)", text)[1])


def test_her_rules_are_unmarked_and_ours_are_marked(text):
    assert [words for words in HERS if is_marked(text, words)] == []
    assert [words for words in OURS if not is_marked(text, words)] == []
    assert text.count("A * ends each sentence that is our own") == 3


def test_the_pages_hold_every_word_of_the_rulebooks(classic, text):
    playable = quiltgen.verify(classic).playable
    for book in (race_rulebook(playable.boards["color-to-color"]), quiz_rulebook(playable.tracks)):
        sections = json.loads(json.dumps(book.to_json()))["sections"]
        assert [p["text"] for section in sections for p in section["paragraphs"] if p["text"] not in text] == []


def spots_in(words):
    return [Spot(int(row) - 1, ord(column) - ord("A")) for column, row in re.findall(r"\b([A-Z])(\d+)\b", words)]


def play_as_printed(race, position, move):
    """Plays "A1 steps to A2" or "A1 hops over A2 to A3, then ...", after checking each hop as it is told."""
    spots, bits = spots_in(move), race.bits
    for start, over, end in zip(spots[::2], spots[1::2], spots[2::2], strict=False):
        assert (2 * over.row, 2 * over.column) == (start.row + end.row, start.column + end.column)
        assert over in bits.spots(sum(position.tokens))
        assert end not in bits.spots(sum(position.tokens))
        assert not {over, end} & set(bits.spots(race.seats[0].barred))
    return race.play(position, (bits.index(spots[0]), bits.index(spots[-1])))._replace(turn=0)


@pytest.mark.parametrize("source", BOARDS, ids=lambda source: getattr(source, "stem", source))
def test_the_races_examples_are_legal_and_follow_the_advice(source):
    quilt = quiltgen.load(source)
    board, words = quiltgen.verify(quilt).playable.boards["color-to-color"], printed(source)
    name, moves = re.search(r"A good start for (\w+), one move a turn: (.*?)\.", words).groups()
    seat = board.seat(name.lower())
    race = Race(board, [seat.color, seat.goal_field.color])
    position = race.start()
    for out, move in enumerate(moves.split(";"), 1):
        position = play_as_printed(race, position, move)
        assert (position.tokens[0] & seat.home).bit_count() == 9 - out
    assert out == 3
    assert Spot(board.bits.side - 1, 0) not in board.bits.spots(position.tokens[0]), "the hindmost token is out"

    chain = re.search(rf"A sample move for {name}, when other tokens stand on [^:]+: (\w+ hops .*?)\.", words)[1]
    spots = spots_in(chain)
    position = race.start()._replace(tokens=(board.bits.mask(spots[:1]), board.bits.mask(spots[1::2])))
    assert play_as_printed(race, position, chain).tokens[0] == board.bits.mask(spots[-1:])


@pytest.mark.parametrize("source", ["classic", "friends"])
def test_the_example_turns_end_as_printed(source):
    quilt = quiltgen.load(source)
    words, tracks = printed(source), quiltgen.verify(quilt).playable.tracks
    players = re.search(r"(\w+), (\w+) and (\w+) play in that order", words).groups()
    quiz = Quiz(Course(len(tracks[0].patches)), players, {})
    three = r"(\d+, \d+, \d+)"
    turns = re.findall(rf"{three} (\d(?: (?:\+|and) \d)+)(?: = (\d+))? ([A-Z].*?\.) {three}", words)
    assert len(turns) == 6
    for before, throw, total, story, after in turns:
        dice = [int(face) for face in re.findall(r"\d", throw)]
        assert not total or sum(dice) == int(total)
        standing = quiz.throw(quiz.start(dict(zip(players, json.loads(f"[{before}]"), strict=True))), dice)
        right = re.search(r"(\w+) answers correctly", story)
        assert bool(standing.question) == bool(right or "wrong" in story), story
        if standing.question:
            standing = quiz.answer(standing, players.index(right[1]) if right else None)
        assert list(standing.spots) == json.loads(f"[{after}]"), story


def test_the_birthday_examples_count(text):
    birthday = re.search(r"like (\d\d\.\d\d\.\d{4})", text)[1]
    sums = re.findall(r"(?:here|or) (\d) \+ (\d) \+ (\d) = (\d+)", text)
    assert len(sums) == 2
    for *digits, total in sums:
        assert all(digit in birthday for digit in digits)
        assert sum(map(int, digits)) == int(total) in good_sums(Task.BIRTHDAY, birthday)


def test_the_crib_names_every_throw_that_brings_a_question(text):
    quiz = Quiz(Course(10), ["a", "b", "c"], {})

    def asking(spot, count, others):
        throws = ([total // count + (die < total % count) for die in range(count)] for total in range(count, 6 * count))
        start = quiz.start({"a": spot, "b": others[0], "c": others[1]})
        return {sum(dice) for dice in throws if quiz.throw(start, dice).question}

    def listed(pattern):
        return {int(number) for number in re.findall(r"\d+", re.search(pattern, text)[1])}

    assert listed(r"Question on ([\d, or]+), if your right") == asking(1, 7, (1, 1))
    assert listed(r"Question on ([\d, or]+), for everyone") == asking(4, 5, (1, 2))
    assert listed(r"Gift on ([\d, or]+):") == asking(4, 5, (1, 1)) - asking(4, 5, (1, 2))


def test_failures_and_rounds_can_be_counted(text):
    assert "Failures" in text
    assert " ".join(map(str, range(1, 16))) in text


def test_the_cribs_advice_for_the_rows_counts_only_sure_moves(text):
    quiz = Quiz(Course(10), ["a", "b"], {})

    def sure_moves(count, neighbors_spot):
        start = quiz.start({"b": neighbors_spot})
        return mean(quiz.throw(start, dice).spots[0] == 2 for dice in product(range(1, 7), repeat=count))

    for neighbors_spot, words in ((1, "is in the rows"), (4, "has left them")):
        count, share = re.search(rf"neighbor {words}: (\d) dice, with (?:a )?(\d+%)", text).groups()
        chances = {dice: sure_moves(dice, neighbors_spot) for dice in range(1, 5)}
        assert (int(count), share) == (max(chances, key=chances.get), f"{max(chances.values()):.0%}")


def test_the_cribs_advice_for_the_birthday_suits_birthdays_in_general(text):
    limits = re.search(r"is (\d+) or less, try 1 die; up to (\d+), 2 dice; up to (\d+), 3 dice; above that, 4", text)

    def shortfall(day):
        sums = sorted(good_sums(Task.BIRTHDAY, day))
        count = 1 + sum(sums[len(sums) // 2] > int(limit) for limit in limits.groups())
        chances = [chance(Task.BIRTHDAY, dice, day) for dice in range(1, 7)]
        return max(chances) - chances[count - 1]

    first, last = date(1940, 1, 1).toordinal(), date(2030, 1, 1).toordinal()
    assert mean(shortfall(f"{date.fromordinal(day):%d.%m.%Y}") for day in range(first, last, 23)) < 0.02
    assert shortfall("02.11.2010") == shortfall("13.04.1976") == 0


def test_the_spots_named_under_the_maps_are_those_that_are_barred(classic):
    board, kit = quiltgen.verify(classic).playable.boards["color-to-color"], document(quiltgen.play_kit, "classic")
    (page,) = (page for page, text in zip(pages(kit), page_texts(kit), strict=True) if "Blue: not on" in text)
    for seat in board.seats:
        (caption,) = page.search(f"{seat.color.capitalize()}: not on {seat.barred_color}")
        middle = (caption["x0"] + caption["x1"]) / 2
        below = page.crop((middle - 66, caption["bottom"] + 1, middle + 66, caption["bottom"] + 36))
        words = " ".join(below.extract_text().split())
        corners = [board.seat(name.lower()).home for name in re.findall(r"(\w+)'s corner", words)]
        assert "the center" in words
        assert board.bits.mask(spots_in(words)) + sum(corners) + board.bits.center == seat.barred
