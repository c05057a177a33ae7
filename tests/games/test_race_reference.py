"""The fast engine against a slow one, and against networkx, on random layouts."""

from random import Random

import networkx
import pytest
from slow_race import SlowBoard
from support import CASES
from support.sweeps import how_many

import quiltgen
from quiltgen.games.race.fields import field_spots
from quiltgen.model.cells import plain
from quiltgen.model.colors import Fabric
from quiltgen.model.quilt import Quilt
from quiltgen.model.spots import Spot, center_spots, parse_spot

SEEDS = range(40)
GAME = "color-to-color"


def random_board(seed):
    chance = Random(seed)
    pattern = quiltgen.load(CASES / "layouts" / f"{chance.choice(['ten-by-ten', 'classic', 'sixteen'])}.csv").pattern
    kept = {spot for field in field_spots(pattern.rows) for spot in field} | {*center_spots(pattern.rows, pattern.rows)}
    weights = [chance.choice([1, 2, 12]) for _ in range(5)]
    colors = ["red", "blue", "green", "yellow", "cream"]
    free = [spot for spot in pattern.spots() if spot not in kept]
    cells = {spot: plain(Fabric(*chance.choices(colors, weights), chance.random() < 0.5)) for spot in free}
    return Quilt.of(pattern.with_cells(cells))


@pytest.mark.parametrize("seed", SEEDS[: how_many(10, 40)])
def test_both_move_generators_agree(seed):
    quilt, chance = random_board(seed), Random(seed)
    slow = SlowBoard(quilt.pattern)
    for _ in range(8):
        tokens = {}
        for color in chance.sample(sorted(slow.home), chance.randint(1, 6)):
            free = sorted(slow.open[color] - set().union(*tokens.values()))
            tokens[color] = set(chance.sample(free, len(slow.home[color])))
        position = {color: [Spot(*spot).name for spot in spots] for color, spots in tokens.items()}
        answer = quiltgen.replay(quilt, {"game": GAME, "players": list(tokens), "position": position})
        expected = [f"{Spot(*a).name}-{Spot(*b).name}" for a, b in slow.moves(tokens, answer["turn"])]
        assert answer["legal"] == sorted(expected or ["pass"])


@pytest.mark.parametrize("seed", SEEDS[: how_many(5, 40)])
def test_networkx_agrees_on_walk_and_narrowest(seed):
    quilt = random_board(seed)
    slow, players = SlowBoard(quilt.pattern), quiltgen.verify(quilt, GAME).to_json()["games"][GAME]["players"]
    assert len(players) == 8
    for color, figures in players.items():
        graph = slow.graph(color)
        walk = networkx.single_source_shortest_path_length(graph, "home").get("goal")
        assert figures == {"walk": walk, "narrowest": networkx.node_connectivity(graph, "home", "goal")}


def test_every_connected_layout_is_proved_and_every_other_gets_a_smallest_fix():
    proved = corridors = walls = 0
    for seed in SEEDS:
        quilt = random_board(seed)
        verdict = quiltgen.verify(quilt, GAME)
        if verdict.ok:
            assert {quiltgen.replay(quilt, proof)["winner"] for proof in verdict.proofs} == set(
                verdict.reports["color-to-color"].passages
            )
            proved += 1
            corridors += any(
                len(passage.narrows) == 1 for passage in verdict.reports["color-to-color"].passages.values()
            )
        for finding in (finding for finding in verdict.findings if finding.code == "walled-off"):
            mended = quilt.pattern.with_cells(dict.fromkeys(finding.fix, plain(Fabric(finding.fix_color))))
            assert networkx.has_path(SlowBoard(mended).graph(finding.player), "home", "goal")
            assert len(finding.fix) == fewest_spots_to_open(quilt.pattern, finding.player)
            walls += 1
    assert min(proved, corridors, walls) >= 3


def fewest_spots_to_open(pattern, color):
    slow = SlowBoard(pattern)
    was_open = slow.open[color] | {"home", "goal"}
    fixed = set().union(*slow.home.values(), center_spots(pattern.rows, pattern.rows))
    slow.open[color] |= set(slow.colors) - fixed
    return networkx.dijkstra_path_length(slow.graph(color), "home", "goal", lambda _, spot, __: spot not in was_open)


@pytest.mark.parametrize("seed", SEEDS[: how_many(3, 10)])
def test_a_quarter_turn_changes_no_verdict(seed):
    pattern = random_board(seed).pattern
    turned = pattern.with_cells({spot.turned(pattern.rows): pattern[spot].turned() for spot in pattern.spots()})
    before, after = (quiltgen.verify(Quilt.of(p), GAME).to_json() for p in (pattern, turned))
    assert before["games"] == after["games"]
    assert sorted(f["code"] for f in before["findings"]) == sorted(f["code"] for f in after["findings"])
    assert turned[parse_spot("A1")] != pattern[parse_spot("A1")]
