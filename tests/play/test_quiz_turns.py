"""The dice game as the Play tab is told it, and the bank of questions."""

from collections import Counter
from random import Random

import pytest
from support.boards import CLASSIC
from support.play import QUIZ, Game, call

from quiltgen.api.play.first_release import quiz_turn
from quiltgen.games.quiz.questions import Level, bank, draw_card
from quiltgen.model.errors import InputError, RuleError

THREE = "red green blue"


def game_at(spots, **more):
    return Game(QUIZ, THREE, position=dict(zip(THREE.split(), spots, strict=True)), **more)


def thrown(spots, dice, **more):
    """The joker is the one way to choose a throw."""
    game = game_at(spots, open_throw={"dice": dice, "joker_due": True}, **more)
    game.do("joker", face=dice[0])
    return game


@pytest.mark.parametrize(
    ("spots", "dice", "why", "stakes"),
    [
        ((1, 1, 2), [6, 6], "right neighbor, Blue", "moves Blue to spot 3. Otherwise Red moves to spot 2."),
        ((4, 1, 2), [4] * 5, "20, a multiple of both 5 and 4", "that player one spot. Otherwise Red moves to spot 5."),
        ((4, 2, 2), [4, 3, 3, 3, 3], "Green and Blue are level", "Otherwise nobody moves."),
        ((9, 1, 1), [6, 2], "The six earns Red the last question", "wins the game. A wrong one is a first failure."),
    ],
)
def test_a_question_says_why_it_is_due_and_what_is_at_stake(spots, dice, why, stakes):
    step = game_at(spots, open_throw={"dice": dice}).view["step"]
    assert why in step["text"]
    assert step["stakes"].endswith(stakes)


@pytest.mark.parametrize(
    ("spots", "turn", "story"),
    [
        ((1, 1, 1), {"dice": [3, 4]}, "Red throws 7, which is not a multiple of 4, and stays put."),
        ((6, 1, 1), {"dice": [3, 4]}, "Red throws 7, a prime. Red moves to spot 7."),
        ((4, 3, 1), {"dice": [4, 3, 3, 3, 3]}, "furthest back in the rows (spots 1 to 3). Blue moves to spot 2."),
        ((1, 1, 1), {"dice": [6, 6], "correct": "Blue"}, "Blue answers correctly. Blue moves to spot 2."),
        ((1, 1, 1), {"dice": [6, 6], "correct": None}, "Blue answers wrongly. Red moves to spot 2."),
        ((9, 1, 1), {"dice": [5, 1]}, "no six. That is a first failure. A second sends Red back to spot 6."),
    ],
)
def test_a_turn_says_why_somebody_moved_and_its_dice_stay_with_the_thrower(spots, turn, story):
    red, green, _ = game_at(spots, turns=[turn]).view["players"]
    assert red["news"].endswith(story)
    assert (red["dice"]["faces"], green["dice"]) == (turn["dice"], None)


def test_a_slip_at_a_question_is_taken_back_to_the_same_dice():
    game = thrown((1, 1, 1), [6, 6])
    assert game.do("answer", correct=None)["pawns"] == {"red": 2, "green": 1, "blue": 1}
    assert [game.do("back")["step"]["kind"] for _ in range(3)] == ["question", "joker", "throw"]
    assert [game.do("forward")["step"]["dice"]["faces"] for _ in range(2)] == [[None, 6], [6, 6]]
    assert game.do("answer", correct="blue")["pawns"] == {"red": 1, "green": 1, "blue": 2}


def test_taking_back_skips_the_bots_throws_but_not_their_questions_for_a_person():
    turns = [{"dice": [1]}, {"dice": [6, 6], "correct": None}, {"dice": [2]}, {"dice": [3]}, {"dice": [2]}]
    game = game_at((1, 1, 1), bots={"green": "bot", "blue": "bot"}, turns=turns)
    stops = [(game.do("back")["turns_shown"], game.view["headline"]) for _ in range(3)]
    assert stops == [(3, "Your turn, Red"), (1, "A question for Red"), (0, "Your turn, Red")]


@pytest.mark.parametrize("level", list(Level))
def test_a_bot_asks_from_the_bank_at_the_persons_level(level):
    game = thrown((1, 1, 1), [6, 6], bots={"red": "bot", "green": "bot"}, levels={"blue": level})
    card = bank()[game.view["step"]["card"]["question"]]
    assert card.level is level
    game.do("hint")
    shown = game.view["step"]["card"]
    (wrong,) = set(shown["choices"]) - {*game.hint["ruled_out"], card.answer}
    view = game.do("guess", color="blue", answer=wrong)
    assert (view["pawns"]["red"], card.answer in game.notices) == (2, True)
    assert game.do("back")["step"]["card"]["question"] == card.question
    assert game.do("guess", color="blue", answer=card.answer)["pawns"] == {"red": 1, "green": 1, "blue": 2}


def test_each_person_has_one_guess_at_the_easier_level():
    game = thrown((4, 1, 1), [4] * 5, levels={"green": "hard", "blue": "medium"})
    assert game.view["step"]["card"] is None
    card = bank()[game.do("card")["step"]["card"]["question"]]
    assert card.level is Level.MEDIUM
    assert game.do("guess", color="green", answer=card.wrong_answers[0])["step"]["people"] == ["blue"]
    with pytest.raises(RuleError, match="only once"):
        game.do("guess", color="green", answer=card.answer)
    assert game.do("guess", color="blue", answer=card.answer)["pawns"] == {"red": 4, "green": 1, "blue": 2}


def test_a_birthday_is_asked_for_when_it_is_needed_and_never_made_up_for_a_person():
    game = game_at((8, 1, 1), bots={"red": "bot"})
    assert (game.view["waits_for"], game.view["step"]["color"]) == ("person", "green")
    assert list(game.match["record"]["birthdays"]) == ["red"]
    view = game.do("birthday", color="green", day="2000-01-01")
    assert view["waits_for"] == "bot"
    assert view["step"]["text"].endswith("Green's birthday, January 1, 2000 (01.01.2000): 1, 2, 3 or 4.")


def test_a_winner_is_announced_at_once_when_the_others_play_on():
    game = game_at((9, 1, 1), play_on=True, turns=[{"dice": [6, 1], "correct": "red"}])
    assert (game.view["turn"], game.notices) == ("green", "Red wins! The others play on for places.")


def test_the_hint_names_the_best_number_of_dice():
    game = game_at((6, 1, 1))
    game.do("hint")
    assert game.hint == {"text": "Throw 1 die. The chance of a sure move is 50%, against 42% with 2.", "count": 1}
    game = game_at((1, 1, 4))
    game.do("hint")
    assert game.hint["text"].startswith("It hardly matters: with 2, 3 or 4 dice")


def test_the_hint_does_not_count_on_a_sum_that_the_neighbor_can_take():
    game = game_at((1, 4, 1))
    game.do("hint")
    assert game.hint["count"] == game.view["step"]["advised"] == 2
    assert "22%, against 17% with 1 and 14% with 3. On 12, 24 or 36, another player" in game.hint["text"]


def test_the_released_route_lets_people_answer_before_bots_and_takes_the_jokers_value():
    record = {"game": QUIZ, "players": THREE.split(), "position": {"red": 4}}
    values = {"pattern": CLASSIC, "record": record, "bots": ["blue"]}
    waiting = call(quiz_turn, **values, pending=[1, 4, 4, 4, 4], joker_due=True, action="joker", face=4)
    assert (waiting["question"]["people"], waiting["record"]["turns"]) == (["green"], [])
    assert "A question for Green and Blue" in waiting["question"]["text"]
    settled = call(quiz_turn, **values, pending=waiting["pending"], action="answer", correct="green")
    assert settled["record"] == {**record, "turns": [{"dice": [4] * 5, "correct": "green"}]}
    assert settled["position"] == {"red": 4, "green": 2, "blue": 1}
    with pytest.raises(RuleError, match="5 dice"):
        call(quiz_turn, **values, action="throw", count=10**9)


def test_the_bank_has_forty_questions_at_each_level_and_hides_their_answers():
    cards = bank().values()
    assert min(Counter(card.level for card in cards)[level] for level in Level) >= 40
    assert all(len(set(card.choices)) == 4 and card.question.endswith("?") for card in cards)
    assert min(Counter(card.choices.index(card.answer) for card in cards)[place] for place in range(4)) >= 20


def test_no_question_comes_again_before_all_of_its_level_were_asked():
    used, chance = [], Random(1)
    size = sum(card.level is Level.HARD for card in bank().values())
    for _ in range(size + 2):
        used.append(draw_card(Level.HARD, used, chance).question)
    assert (len(set(used)), used[size:]) == (size, used[:2])


@pytest.mark.parametrize("bots", [{}, {"green": "bot"}])
def test_a_shared_question_says_when_a_bot_guesses(bots):
    game = Game(QUIZ, "red green blue", bots, open_throw={"dice": [4] * 5}, position={"red": 4})
    assert ("only after the people" in game.view["step"]["bots_wait"]) == bool(bots)


def test_a_gift_is_explained_until_a_person_acts_again():
    turns = [{"dice": [1, 2]}, {"dice": [2, 3, 3, 4, 4]}]
    game = Game(QUIZ, "red green", {"green": "bot"}, position={"green": 4}, turns=turns)
    assert game.notices == "Green's 16 is a gift: Red, furthest behind, moves to spot 2."
    assert game.view["players"][0]["news"].endswith("stays put. Green's throw moves Red to spot 2.")
    game.do("throw", count=1)
    assert game.notices == ""


@pytest.mark.parametrize(
    ("spots", "ending"),
    [
        ((1, 4, 1), "On 12, 24 or 36, Blue gets a question, and may take the move."),
        ((1, 1, 4), "such as 4, 8 or 16."),
        (
            (4, 1, 4),
            "On 20, Green may take the move by a question. Other multiples of 4 are a gift to whoever is last.",
        ),
        ((4, 4, 4), "25 or 30."),
        ((9, 1, 1), "Anything else is a failure, and two send Red back to spot 6."),
    ],
)
def test_the_task_names_its_catch_before_the_throw(spots, ending):
    assert game_at(spots).view["step"]["text"].endswith(ending)


def test_of_two_players_the_other_one_throws_for_the_six():
    step = Game(QUIZ, "red blue", position={"red": 9}, turns=[{"dice": [2]}, {"dice": [1]}]).view["step"]
    assert step["label"] == "Blue throws"
    assert "a six from Blue, who throws one die" in step["text"]
    assert step["text"].endswith("One more failure sends Red back to spot 6.")


def test_a_question_for_a_bot_is_shown_with_its_answer():
    game = thrown((1, 1, 1), [6, 6], bots={"blue": "bot"})
    (question,), told = game.view["cards_asked"], game.view["log"][0]["text"]
    assert question in told
    assert f"It is “{bank()[question].answer}”" in told


def test_a_person_who_would_rather_not_tell_a_birthday_can_have_one_drawn():
    game = game_at((8, 1, 1), bots={"red": "bot"})
    assert game.view["headline"] == "Your birthday, Green?"
    assert game.do("birthday", color="green", drawn=True)["waits_for"] == "bot"


def test_taking_back_a_throw_says_how_to_get_the_same_dice_again():
    game = game_at((1, 1, 1), open_throw={"dice": [6, 6]})
    game.do("back")
    assert "“Redo” for the old ones" in game.notices
    assert (game.do("forward")["step"]["dice"]["faces"], game.notices) == ([6, 6], "")


def shared_question():
    """Green and Blue are asked, and Green has guessed wrongly."""
    game = thrown((4, 1, 1), [4] * 5)
    card = bank()[game.do("card")["step"]["card"]["question"]]
    game.do("guess", color="green", answer=card.wrong_answers[0])
    return game, card


def test_after_a_wrong_guess_the_headline_says_whose_guess_is_next():
    game, _ = shared_question()
    assert (game.view["headline"], game.view["leading"]) == ("Your guess, Blue", "blue")


@pytest.mark.parametrize("is_settled", [False, True])
def test_guesses_are_taken_back_one_at_a_time_and_keep_their_question(is_settled):
    game, card = shared_question()
    after_one = game.view["step"]
    if is_settled:
        game.do("guess", color="blue", answer=card.wrong_answers[1])
        assert game.do("back")["step"] == after_one
    step = game.do("back")["step"]
    assert (step["people"], step["card"]["question"], step["card"]["ruled_out"]) == (
        ["green", "blue"],
        card.question,
        [],
    )
    assert game.do("forward")["step"] == after_one
    game.do("back")
    assert game.do("guess", color="green", answer=card.answer)["pawns"]["green"] == 2


@pytest.mark.parametrize(("spots", "dice"), [((1, 1, 1), [6, 6]), ((4, 1, 1), [4] * 5), ((9, 1, 1), [6, 2])])
def test_nobody_is_told_to_take_a_card_that_nobody_has_written(spots, dice):
    source = game_at(spots, open_throw={"dice": dice}).view["step"]["source"]
    assert ("think of a question" in source, "card" in source) == (True, False)


@pytest.mark.parametrize("typed", ["07 28 58", "0058-07-28", "28.7.58", "28.07.0058", "1958-07-28", "7/28/1958"])
def test_a_birthday_is_read_as_people_type_it(typed):
    asked, new = game_at((8, 1, 1)), game_at((1, 1, 1))
    asked.do("birthday", color="green", day=typed)
    new.match["record"]["birthdays"] = {"green": typed}
    new.do("start")
    assert [game.match["record"]["birthdays"] for game in (asked, new)] == [{"green": "28.07.1958"}] * 2


@pytest.mark.parametrize("year", ["0958", "1058", "5858"])
def test_a_year_in_which_nobody_at_the_table_was_born_is_refused(year):
    with pytest.raises(InputError, match=f"born in the year {year}"):
        game_at((8, 1, 1)).do("birthday", color="green", day=f"{year}-07-28")


def test_a_birthday_can_be_corrected_and_only_the_turns_that_it_decided_are_lost():
    turns = [{"dice": [1]}, {"dice": [1]}, {"dice": [1]}]
    game = game_at((1, 8, 1), birthdays={"red": "28.07.0058", "blue": "01.01.2000"}, turns=turns)
    red, blue = game.view["birthdays"]
    assert (red["day"], "takes back" in red["text"], "takes back 2 turns" in blue["text"]) == (
        "0058-07-28",
        False,
        True,
    )
    assert game.do("birthday", color="red", day="1958-07-28")["turns_played"] == 3
    assert game.do("birthday", color="blue", day="2000-01-01")["turns_played"] == 3
    assert game.do("birthday", color="blue", day="1999-09-09")["turns_played"] == 1
    assert "September 9, 1999" in game.view["step"]["text"]
