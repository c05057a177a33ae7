import pytest
from support.sweeps import sample

import quiltgen
from quiltgen.gameplay.simulation import wilson_interval
from quiltgen.games.quiz.bots import QUESTION_CARDS

SEATINGS = [["red", "blue"], ["gray", "brown"]]
PAIRINGS = [
    ("color-to-color", "medium", "easy", 20),
    ("color-to-color", "hard", "medium", 10),
    ("checkers", "easy", "random", 10),
    ("checkers", "medium", "easy", 5),
    ("checkers", "hard", "medium", 1),
    ("morris", "easy", "random", 10),
    ("morris", "medium", "easy", 5),
]


def against_careful(classic, players, rival):
    """Twenty games with each bot moving first: the careful bot's wins and evictions."""
    wins = evicted = 0
    for seat, bots in enumerate((["careful", rival], [rival, "careful"])):
        result = quiltgen.simulate(classic, players=players, bots=bots, games=20)
        wins, evicted = wins + result["wins"][players[seat]], evicted + result["evicted"][players[seat]]
    return wins, evicted


@pytest.mark.parametrize("players", sample(SEATINGS, 1))
def test_careful_beats_greedy_in_4_games_of_5(classic, players):
    assert against_careful(classic, players, "greedy")[0] >= 32


@pytest.mark.parametrize("players", sample(SEATINGS, 1))
def test_raider_evicts_careful_in_under_1_game_of_10(classic, players):
    assert against_careful(classic, players, "raider")[1] < 4


@pytest.mark.parametrize(("game", "stronger", "weaker", "games"), sample(PAIRINGS, 4))
def test_each_bot_beats_the_next_weaker_one(game, stronger, weaker, games):
    """`games` are played with each bot moving first."""
    quilt, wins, losses = quiltgen.load(game), 0, 0
    for seat, bots in enumerate(([stronger, weaker], [weaker, stronger])):
        by_seat = list(quiltgen.simulate(quilt, bots=bots, games=games)["wins"].values())
        wins, losses = wins + by_seat[seat], losses + by_seat[1 - seat]
    assert wins >= games
    assert wins > 3 * losses


@pytest.mark.parametrize("game", sample(["tic-tac-toe", "checkers"], 1))
def test_a_draw_is_neither_won_nor_unfinished(game, run):
    result = run("simulate", game, "--bot", "medium", "--games", 6, "--json").json
    assert result["draws"] > 0
    assert (sum(result["wins"].values()) + result["draws"], result["unfinished"]) == (6, 0)
    assert f"{result['draws']} draw" in run("simulate", game, "--bot", "medium", "--games", 6).out


@pytest.mark.parametrize(
    "flags", ["checkers --family", "morris --joker", "checkers --bot raider", "friends --bot easy"]
)
def test_another_games_option_is_refused(flags, run):
    assert run("simulate", *flags.split()).code == 2


def test_raider_is_a_real_threat(classic):
    assert quiltgen.simulate(classic, bots=["greedy", "raider"], games=20)["evicted"]["red"] >= 15


@pytest.mark.parametrize("game", sample(["color-to-color", "friends", "checkers"], 1))
def test_the_seed_decides_and_the_jobs_do_not(game, run):
    one, two, other = (
        run("simulate", game, "--games", 35, "--json", *flags).json | {"seconds": 0, "seed": 0}
        for flags in (("--jobs", 1), ("--jobs", 2), ("--seed", 2))
    )
    assert one == two != other
    assert sum(one["wins"].values()) + one["unfinished"] + one.get("draws", 0) == one["games"] == 35


def test_a_game_at_its_round_limit_is_unfinished(classic):
    result = quiltgen.simulate(classic, bots=["random"], games=4, rounds=5)
    assert (result["unfinished"], result["turns"], result["wins"]) == (4, 40, {"red": 0, "blue": 0})


def test_the_kit_has_enough_cards_for_9_games_in_10(classic):
    seatings = (["red", "green", "blue", "yellow"][:count] for count in sample([4, 3, 2], 1))
    needs = [quiltgen.simulate(classic, game="friends", players=p, games=600)["cards"]["p90"] for p in seatings]
    assert max(needs) == QUESTION_CARDS


def test_those_who_know_less_need_more_questions(classic):
    few, many = (quiltgen.simulate(classic, game="friends", knowledge=k, games=100) for k in (0.9, 0.2))
    assert few["questions"]["mean"] * 1.5 < many["questions"]["mean"]


def test_confidence_intervals():
    assert wilson_interval(50, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx([0, 0.2775], abs=1e-4)
