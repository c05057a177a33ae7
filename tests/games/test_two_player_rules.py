"""The rules of checkers and morris: published counts, a separate engine, and the cases that engines get wrong."""

import json
from pathlib import Path
from random import Random

import pytest
from slow_two_player import DARK, SlowCheckers, SlowMorris, slow_game
from support.sweeps import how_many

import quiltgen
from quiltgen.gameplay.two_player.state import State
from quiltgen.games.checkers import rules as checkers
from quiltgen.games.morris import rules as morris
from quiltgen.model.errors import RuleError

COLORS = {"checkers": ("red", "gold"), "morris": ("red", "blue")}
RULES = {"checkers": checkers.RULES, "morris": morris.RULES}


def perft(rules, position, depth):
    """The number of lines of play of each length from 1 to `depth`."""
    moves = rules.moves(position)
    if depth == 1 or not moves:
        return [len(moves)] + [0] * (depth - 1)
    below = [perft(rules, rules.after(position, move), depth - 1) for move in moves]
    return [len(moves), *map(sum, zip(*below, strict=True))]


def test_checkers_perft_is_aart_biks():
    depth = how_many(7, 8)
    assert perft(checkers.RULES, checkers.RULES.start, depth) == [7, 49, 302, 1469, 7361, 36768, 179740, 845931][:depth]


def test_morris_perft():
    depth = how_many(4, 5)
    assert perft(morris.RULES, morris.RULES.start, depth) == [24, 552, 12144, 255024, 5140800][:depth]


def replayed(game, moves, **more):
    return quiltgen.replay(None, {"game": game, "moves": moves, **more})


@pytest.mark.parametrize(("game", "slow", "games"), [("checkers", SlowCheckers, 40), ("morris", SlowMorris, 16)])
def test_random_games_go_as_a_separate_engine_says(game, slow, games):
    endings = set()
    for seed in range(games):
        chance, played, engine = Random(seed), [], slow()

        def choose(legal, chance=chance, played=played, style=seed % 4, engine=engine):
            """Some players take whenever they can, some dawdle, and some like to take their last move back."""
            back = "-".join(played[-2].split("-")[::-1]) if played[1:] else ""
            liked = [m for m in legal if (True, "x" in m, not engine.is_progress(m), m == back)[style]]
            return chance.choice(liked or legal)

        state = State(RULES[game], COLORS[game], (RULES[game].start,))
        for legal, move in slow_game(engine, choose):
            assert sorted(choice.text for choice in state.choices) == legal, played
            if legal:
                assert state.turn == COLORS[game][len(played) % 2]
                played.append(move)
                state = state.play(move)
        endings.add(move)
        winner = COLORS[game][move] if move in (0, 1) else None
        assert replayed(game, played) == {"turn": None, "winner": winner, "legal": []}
        assert replayed(game, [*played, played[-2]])["at"] == len(played) + 1
    assert endings >= {0, 1, "repetition", *["no progress"] * (game == "morris")}


def checkers_at(own, other, kings=(), side=0):
    position = checkers.Position(checkers.mask(*own), checkers.mask(*other), checkers.mask(*kings), side)
    return State(checkers.RULES, COLORS["checkers"], (position,), side)


def morris_at(own, other, hands=(0, 0)):
    position = morris.Position(morris.mask(*own.split()), morris.mask(*other.split()), *hands)
    return State(morris.RULES, COLORS["morris"], (position,))


def legal(state):
    return {move.text for move in state.choices}


def test_endgames_of_kings_are_drawn_as_a_separate_engine_says():
    lengths = set()
    for seed in range(60):
        state, engine, turns = checkers_at([1, 2, 21], [12, 31, 32], kings=[1, 2, 31, 32]), SlowCheckers(), 0
        engine.board = {DARK[int(spot) - 1]: token[:2] for spot, token in state.tokens.items()}
        for moves, move in slow_game(engine, Random(seed).choice):
            assert sorted(legal(state)) == moves
            if moves:
                state, turns = state.play(move), turns + 1
        assert ("40 moves" in state.ending) == (move == "no progress")
        lengths |= {turns} if move == "no progress" else set()
    assert max(lengths) > 80, "in some game, a man's move or a capture started the count again"


def test_a_king_jumps_in_a_ring_either_way_and_lands_where_it_began():
    state = checkers_at([10], [14, 15, 22, 23, 32], kings=[10])
    assert legal(state) == {"10x17x26x19x10", "10x19x26x17x10"}
    after = state.play("10x19x26x17x10")
    assert after.last.taken == ("15", "23", "22", "14")
    assert {spot: token.name for spot, token in after.tokens.items()} == {"10": "king", "32": "man"}


def test_a_man_who_is_crowned_stops_but_a_king_jumps_on():
    assert legal(checkers_at([22], [26, 27])) == {"22x31"}
    assert legal(checkers_at([22], [26, 27], kings=[22])) == {"22x31x24"}
    assert checkers_at([22], [26, 27]).play("22x31").tokens["31"].name == "king"


def test_any_capture_may_be_chosen_and_a_man_never_captures_backward():
    assert legal(checkers_at([4, 15], [10, 18, 19, 26])) == {"15x22x31", "15x24"}


def test_a_man_who_takes_a_king_leaves_no_crown_behind():
    state = checkers_at([14, 15], [18, 32], kings=[18]).play("15x22").play("32-28").play("14-18")
    assert state.tokens["18"].name == "man"


def test_checkers_is_lost_with_no_token_or_no_move():
    assert checkers_at([1], [6]).play("1x10").ending == "Gold has no men or kings left."
    blocked = checkers_at([22, 30], [29], kings=[30]).play("30-25")
    assert (blocked.winner, blocked.ending) == ("red", "Gold cannot move.")


def test_two_mills_at_once_take_one_stone():
    state = morris_at("a1 g1 d2 d3", "a7 b6 c5 g4", hands=(5, 5))
    assert {move for move in legal(state) if move.startswith("d1")} == {"d1xa7", "d1xb6", "d1xc5", "d1xg4"}


def test_a_stone_in_a_mill_is_taken_only_if_all_are():
    def takes(others):
        return {move[-2:] for move in legal(morris_at("a1 g1 d2 c5", others)) if "x" in move}

    assert takes("a7 d7 g7 e4") == {"e4"}
    assert takes("a7 d7 g7 d6 d5") == {"a7", "d7", "g7", "d6", "d5"}


def test_sliding_along_a_line_does_not_count_the_point_that_is_left():
    assert "d1-g1" in legal(morris_at("a1 d1 c5 e5", "a7 d7 f4 b4"))


def test_only_a_side_with_three_stones_and_none_in_hand_flies():
    assert len(legal(morris_at("a1 d2 e5", "a7 d7 f4 b4"))) == 3 * 17
    assert "a1-g7" not in legal(morris_at("a1 d2 e5 c3", "a7 d7 f4"))
    assert len(legal(morris_at("a1 d2 e5", "a7 d7 f4", hands=(1, 1)))) == 18


def test_morris_is_lost_with_two_stones_or_no_move():
    assert morris_at("a1 g1 d2", "a7 d7 f4").play("d2-d1xf4").winner == "red"
    blocked = morris_at("a4 d7 g4 d2", "a1 a7 g7 g1").play("d2-d1")
    assert (blocked.winner, blocked.ending) == ("red", "Blue cannot move.")


def test_a_move_that_wins_does_so_though_it_is_the_last_before_a_draw():
    state = morris_at("a4 d7 g4 d2", "a1 a7 g7 g1")
    late = State(state.rules, state.players, (*range(79), state.position))
    assert late.play("d2-d1").winner == "red"
    assert (late.play("d2-d3").winner, late.play("d2-d3").turn) == (None, None)
    assert "within 1 more move each" in late.warning


def test_the_third_repetition_draws_and_the_second_warns():
    state = checkers_at([1], [32], kings=[1, 32])
    for move in ["1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1"]:
        state = state.play(move)
    assert (state.turn, "third time draws" in state.warning) == ("gold", True)
    assert (state.play("28-32").is_over, state.play("28-32").winner) == (True, None)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (checkers_at([4, 15], [18, 26]), "4-8", "compulsory: play 15x22x31"),
        (checkers_at([15], [18, 26]), "15x22", "must go on"),
        (checkers_at([15], [18, 26]), "15x31", "Write that move as 15x22x31"),
        (checkers_at([22], [26, 27]), "22x31x24", "crowned stops"),
        (checkers_at([15], [32]), "15-11", "only forward"),
        (checkers_at([15], [32], side=1), "15-18", "only forward"),
        (checkers_at([15, 18], [32]), "15-18", "18 is taken"),
        (checkers_at([15], [32]), "32-28", "no man or king on 32"),
        (checkers_at([15], [32]), "15-33", "no square 33"),
        (checkers_at([15], [32]), "15-24", "only 15-18 or 15-19"),
        (morris_at("a1 g1", "a7 d7", (7, 7)), "d1", "must take a stone"),
        (morris_at("a1 g1", "a7 d7", (7, 7)), "d2xa7", "makes no mill"),
        (morris_at("a1 g1", "a7 d7", (7, 7)), "d1xa1", "no stone on a1"),
        (morris_at("a1 g1", "a7 d7", (7, 7)), "a1-d1", "until all 9"),
        (morris_at("a1 g1", "a7 d7", (7, 7)), "d4", "no point d4"),
        (morris_at("a1 g1", "a7 d7", (7, 7)), "a7", "is taken"),
        (morris_at("a1 g1 d2 d3", "a7 b6 c5", (5, 5)), "d1xa7xb6", "even if it makes two"),
        (morris_at("a1 g1 d2 c5", "a7 d7 g7 e4"), "d2-d1xa7", "is in a mill"),
        (morris_at("a1 g1 d2 c5", "a7 d7 g7 e4"), "c5-d6", "may fly"),
        (morris_at("a1 g1 d2 c5", "a7 d7 g7 e4"), "d6", "All stones are placed"),
    ],
)
def test_an_illegal_move_is_told_its_rule(state, move, reason):
    with pytest.raises(RuleError, match=reason):
        state.play(move)


def test_moves_are_read_as_people_type_them():
    assert replayed("checkers", ["09–13", " 22 - 17 ", "13×22", "25X18"]) == replayed(
        "checkers", ["9-13", "22-17", "13x22", "25x18"]
    )
    assert replayed("Morris", ["A1", "a7", "d1", "d7", "G1 x A7"])["turn"] == "blue"


def test_the_first_player_listed_moves_first():
    assert replayed("checkers", ["11-15"], players=["Gold", "red"])["turn"] == "red"


@pytest.mark.parametrize(
    ("record", "way_out"),
    [
        ({"game": "checkers", "moves": ["11"]}, 'move 1: "11" is not a move. Write it like "11-15"'),
        ({"game": "morris", "moves": ["d2", ""]}, "move 2"),
        ({"game": "morris", "moves": [11]}, "list of texts"),
        ({"game": "morris", "turns": ["d2"]}, "Rename the key"),
        ({"game": "checkers", "players": ["red"]}, "List both colors"),
        ({"game": "checkers", "players": ["red", "white"]}, "Use red or gold"),
        ({"game": "checkers", "position": {"red": ["1"]}}, 'Leave out "position"'),
    ],
)
def test_a_record_that_cannot_be_read_is_refused_with_the_way_out(record, way_out):
    with pytest.raises(quiltgen.InputError, match=way_out):
        quiltgen.replay(None, record)


def test_one_file_holds_several_games_and_a_draw_is_called_one(run):
    placed = [
        "a1",
        "d1",
        "g1",
        "a4",
        "b4",
        "c4",
        "a7",
        "d7",
        "g7",
        "g4",
        "f4",
        "e4",
        "b2",
        "b6",
        "f6",
        "f2",
        "c3",
        "e5",
    ]
    drawn = {"game": "morris", "moves": placed + ["c3-d3", "e5-d5", "d3-c3", "d5-e5"] * 2}
    records = [drawn, {"game": "checkers", "moves": []}, {"game": "checkers", "moves": ["21-17"]}]
    Path("games.jsonl").write_text("\n".join(map(json.dumps, records)))
    result = run("replay", "games.jsonl", "--json")
    answers = [json.loads(line) for line in result.out.splitlines()]
    assert answers[0] == {"turn": None, "winner": None, "legal": []}
    assert (answers[1]["turn"], len(answers[1]["legal"]), answers[2]["at"], result.code) == ("red", 7, 1, 1)
    assert "Line 1: The game is drawn." in run("replay", "games.jsonl").out
