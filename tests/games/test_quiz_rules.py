from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

import quiltgen
from quiltgen.games.quiz.rules import Course, Quiz

PLAYERS = ["red", "green", "blue"]
TWENTY, EIGHT = [4] * 5, [1, 1, 1, 1, 4]
MISS = {"dice": [1]}


@pytest.fixture
def replay(classic):
    def answer(spots, *turns, **more):
        record = {"game": "friends", "players": PLAYERS, "position": dict(zip(PLAYERS, spots, strict=True))}
        birthdays = {"red": "01.01.2000", "green": "13.04.1976", "blue": "01.01.2000"}
        return quiltgen.replay(classic, {**record, "birthdays": birthdays, "turns": list(turns), **more})

    return answer


@pytest.mark.parametrize(
    ("before", "turn", "after"),
    [
        ((1, 1, 1), {"dice": [4, 4]}, (2, 1, 1)),
        ((1, 1, 1), {"dice": [6, 6], "correct": "blue"}, (1, 1, 2)),
        ((1, 1, 1), {"dice": [6, 6], "correct": None}, (2, 1, 1)),
        ((1, 1, 4), {"dice": [6, 6]}, (2, 1, 4)),
        ((4, 1, 2), {"dice": TWENTY, "correct": "blue"}, (4, 1, 3)),
        ((4, 4, 4), {"dice": TWENTY}, (5, 4, 4)),
        ((4, 3, 2), {"dice": EIGHT}, (4, 3, 3)),
        ((4, 2, 2), {"dice": EIGHT, "correct": None}, (4, 2, 2)),
        ((4, 4, 4), {"dice": EIGHT}, (4, 4, 4)),
        ((6, 1, 1), {"dice": [6] * 6 + [1]}, (7, 1, 1)),
        ((6, 1, 1), {"dice": [6] * 6 + [3]}, (6, 1, 1)),
        ((8, 1, 1), {"dice": [6, 6, 2]}, (9, 1, 1)),
        ((8, 1, 1), {"dice": [3]}, (8, 1, 1)),
        ((9, 1, 1), {"dice": [2, 6], "correct": "red"}, (10, 1, 1)),
    ],
)
def test_what_a_throw_does(replay, before, turn, after):
    assert tuple(replay(before, turn)["position"].values()) == after


def test_the_second_failure_is_a_setback_and_clears_the_count(replay):
    twice = [{"dice": [1, 2]}, MISS, MISS, {"dice": [6, 2], "correct": None}, MISS, MISS]
    assert replay((9, 1, 1), *twice)["position"]["red"] == 6
    back_up = [turn for dice in ([2], [2], [4]) for turn in ({"dice": dice}, MISS, MISS)]
    assert replay((9, 1, 1), *twice, *back_up, {"dice": [1, 2]})["position"]["red"] == 9


def test_those_who_have_finished_still_throw_for_sixes(replay):
    answer = replay((9, 9, 1), *({"dice": [6, 1], "correct": name} for name in ("red", "green")), play_on=True)
    assert (answer["places"], answer["turn"]) == (["red", "green", "blue"], None)


@pytest.mark.parametrize(
    ("spots", "turn", "rule"),
    [
        ((1, 1, 1), {"dice": [1] * 8}, "1 to 7 dice, not 8"),
        ((4, 1, 1), {"dice": [5]}, "5 dice, not 1"),
        ((1, 1, 1), {"dice": [7]}, "1 to 6"),
        ((1, 1, 1), {"dice": [6, 6], "correct": "green"}, "for Blue, not Green"),
        ((1, 1, 1), {"dice": [6, 6]}, "A question falls due for Blue"),
        ((1, 1, 1), {"dice": [4], "correct": "blue"}, "No question falls due"),
    ],
)
def test_an_illegal_turn_is_refused_with_its_rule(replay, spots, turn, rule):
    assert rule in replay(spots, turn)["error"]


def test_nobody_gets_their_own_question_and_new_ones_are_written():
    quiz, new = Quiz(Course(10), ["red", "blue"], {}), []
    standing = quiz.start()
    for _ in range(4):
        standing = quiz.throw(replace(standing, turn=0, spots=(1, 1)), [6, 6])
        assert (standing.question.asked, standing.question.author) == ((1,), 0)
        new.append(standing.question.is_new)
        standing = quiz.answer(standing, None)
    assert (new, standing.cards, standing.questions_written) == ([False, False, False, True], (0, 3), 7)


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_the_jokers_odds_match_a_count_of_all_throws(dice):
    def is_prime(total):
        return total in (2, 3, 5, 7, 11, 13, 17, 19, 23)

    throws = list(product(range(1, 7), repeat=dice))
    good = [
        any(is_prime(face + sum(rest)) for face in (range(1, 7) if first == 1 else [first])) for first, *rest in throws
    ]
    assert quiltgen.odds(joker=True)["prime"][dice] == Fraction(sum(good), len(throws))


def test_odds_name_the_best_number_of_dice(run):
    assert [line.split()[-4] for line in run("odds").out.splitlines() if "best" in line] == ["3", "1", "3"]


@pytest.mark.parametrize("typed", ["1976-04-13", "13/4/1976", "4/13/1976", " 13. 04. 1976 "])
def test_birthdays_as_people_type_them(typed):
    assert quiltgen.odds(birthday=typed) == quiltgen.odds(birthday="13.04.1976")
