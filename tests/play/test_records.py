"""Records that carry their board, records that do not, and requests that make no sense."""

import base64
import json

import pytest
from support.boards import CLASSIC, plain_quilt, repainted
from support.play import QUIZ, RACE, call, match_of
from support.sweeps import sample

from quiltgen.api.play import first_release, offers, opening, picture, turns
from quiltgen.model.errors import QuiltgenError

BLUE_A9 = repainted(A9="B")
STEP_TO_A9 = {"game": RACE, "players": ["red", "blue"], "moves": ["A10-A9"]}


def replayed(run, tmp_path, records, *flags):
    (tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    answers = map(json.loads, run("replay", "games.jsonl", "--json", *flags).out.splitlines())
    return ["refused" if "error" in answer else "legal" for answer in answers]


def test_each_record_is_replayed_on_its_own_board_unless_a_pattern_is_named(run, tmp_path):
    records = [STEP_TO_A9, {**STEP_TO_A9, "board": BLUE_A9}, {**STEP_TO_A9, "board": CLASSIC}]
    assert replayed(run, tmp_path, records) == ["legal", "refused", "legal"]
    assert replayed(run, tmp_path, records, "--pattern", "classic") == ["legal"] * 3


@pytest.mark.parametrize("own", [{"board": 3}, {"board": "kitchen table"}, {"boards": 2}, {"board": {"size": 12}}])
def test_another_programs_note_of_the_board_is_still_passed_over(run, tmp_path, own):
    assert replayed(run, tmp_path, [{**STEP_TO_A9, **own}]) == ["legal"]


def test_a_board_that_cannot_be_read_is_named_with_its_line(run, tmp_path):
    (tmp_path / "games.jsonl").write_text(json.dumps({**STEP_TO_A9, "board": CLASSIC.replace("G@g", "Q", 1)}))
    result = run("replay", "games.jsonl")
    assert (result.code, 'line 1: "board": ' in " ".join(result.err.split())) == (2, True)


def test_a_proof_carries_its_board(run):
    run("verify", "friends", "--proof", "proof.jsonl")
    answers = [json.loads(line) for line in run("replay", "proof.jsonl", "--json").out.splitlines()]
    assert [bool(answer.get("winner")) for answer in answers] == [True] * 3


@pytest.mark.parametrize(("design", "shown_on"), [(repainted(A9="P"), "pink"), (BLUE_A9, "cream"), (None, "cream")])
def test_an_old_record_opens_on_the_design_if_it_fits_and_else_on_classic(design, shown_on):
    answer = call(opening.open_record, record=STEP_TO_A9, pattern=design or plain_quilt("R B"))
    board = call(picture.board_picture, game=RACE, board=answer["match"]["record"]["board"])
    assert (board["rows"][8][0]["label"], answer["view"]["turns_played"]) == (shown_on, 1)


def test_a_record_opens_as_far_as_it_keeps_the_rules():
    record = {**STEP_TO_A9, "board": CLASSIC, "moves": ["A10-A9", "A9-A8"]}
    answer = call(opening.open_record, record=record, pattern=CLASSIC)
    assert (answer["view"]["turns_played"], "Blue has no token on A9" in answer["notes"][0]) == (1, True)


def test_a_file_is_read_as_people_save_it():
    data = base64.b64encode(json.dumps([STEP_TO_A9] * 2, indent=2).encode("utf-16")).decode()
    titles = [entry["title"] for entry in call(opening.list_records, name="x.json", file=data)["records"]]
    assert titles == ["From Color to Color: Red and Blue"] * 2


def test_a_saved_record_opens_with_its_seats_levels_and_joker():
    match = match_of(QUIZ, "red blue green", {"green": "bot"}, {"red": "hard", "blue": "medium"}, joker=True)
    record = call(opening.saved_record, match=match)["record"]
    opened = call(opening.open_record, record=record, pattern=CLASSIC)["match"]
    assert [opened[key] for key in ("seats", "levels", "joker")] == [match["seats"], match["levels"], True]


def test_a_saved_record_leaves_out_what_was_taken_back_but_not_what_is_looked_back_at():
    match = match_of(RACE, "red blue", moves=["B11-D9", "K2-I4"]) | {"shown": [1, 0]}
    saved = [call(opening.saved_record, match=match | {"reviewing": each})["record"] for each in (False, True)]
    assert [len(record["moves"]) for record in saved] == [1, 2]


@pytest.mark.parametrize(
    "odd", sample([None, -1, 99, "x", [], [9, 9], [0, 2], [0, 1], {}, {"red": 1}, {"dice": [7]}], 3), ids=str
)
def test_a_request_that_makes_no_sense_gets_a_message_or_an_answer(odd):
    actions = [None, "back", "forward", "review", "resume", "hint", "move", "bot", "throw", "joker", "card", "guess"]
    actions += ["start", "rematch", "end-review", "birthday"]
    matches = {RACE: match_of(RACE, "red blue"), QUIZ: match_of(QUIZ, "red blue")}
    matches["checkers"] = match_of("checkers", "", board=None)
    requests = [
        (turns.turn, {"match": {**matches[game], key: odd}, "action": action, "turns": odd, "face": odd})
        for game in matches
        for key in ("record", "seats", "levels", "open_throw", "shown")
        for action in actions
    ]
    jobs = offers.offers, picture.board_picture, opening.list_records, opening.open_record, first_release.race_turn
    everything = dict.fromkeys(("pattern", "board", "game", "file", "name", "record"), odd)
    refusals = 0
    for job, values in [*requests, *((job, everything) for job in (*jobs, first_release.quiz_turn))]:
        try:
            assert "view" in call(job, **values)
        except QuiltgenError:
            refusals += 1
    assert refusals > len(requests) / 4
