"""The rules of From Color to Color, in this board's own color names."""

import math
from collections.abc import Sequence
from itertools import pairwise

from quiltgen.games.race import examples, paths
from quiltgen.games.race.board import Board
from quiltgen.games.race.rules import FAMILY_TRUCE_ROUNDS
from quiltgen.model.options import Game
from quiltgen.model.spots import Spot
from quiltgen.model.words import capitalized, listing
from quiltgen.sheets.rulebook.text import Rulebook, Section, ours, paragraph

_LOOKALIKES = ("red", "pink"), ("purple", "lilac"), ("black", "gray")  # a color, and the one its light tone resembles


def race_rulebook(board: Board) -> Rulebook:
    sections = _setup(board), _move(board), _barred(board), _end(board), _tactics(board), _family()
    return Rulebook(Game.RACE.full_name, "A race of steps and hops, best for two or four players", sections)


def route_in_words(route: Sequence[Spot]) -> str:
    """Like "A12 hops over B11 to C10, then over D9 to E8"."""
    if math.dist(route[0], route[1]) < 2:
        return f"{route[0].name} steps to {route[1].name}"
    hops = (f"over {examples.hopped(start, end).name} to {end.name}" for start, end in pairwise(route))
    return f"{route[0].name} hops {', then '.join(hops)}"


def _setup(board: Board) -> Section:
    names = [capitalized(color) for color in board.colors]
    facing = listing(f"{names[index]} faces {names[(index + 4) % 8]}" for index in (6, 0, 1, 3))
    paragraphs = (
        paragraph(
            "The aim.",
            "Be the first to bring all your tokens from your home to your goal, the field across the board.",
        ),
        paragraph(
            "The board.",
            "Each corner holds a field of nine spots, and each side one of eight.",
            f"{facing}.",
            "Spots are named by column and row, from A1 at the top left.",
            ours(
                "Every square cell is one spot, however it is pieced.", "The border and any track numbers play no part."
            ),
        ),
        paragraph(
            "Setting up.",
            "Choose a field as your home, and put a token of its color on each of its spots.",
            ours("Choose who starts, and take turns clockwise."),
        ),
        paragraph(
            "Seats.",
            "Usually all agree on corners, or all on sides, where you have a token fewer and a shorter way.",
            ours("We suggest that two players face each other, and that four take all the corners or all the sides."),
            "Three do best on corners: one of them faces no one, but still finds enough tokens to hop over.",
            "More than four is not recommended, as the board gets crowded.",
        ),
        paragraph(
            "Other seatings.",
            "You may also mix corners and sides, on slightly unequal terms.",
            ours(
                "Nobody has to face another player.",
                "If you face no one, your goal is still the field across the board, and you can neither evict nor be"
                " evicted.",
                "One alone can try for the fewest moves.",
            ),
        ),
    )
    return Section("setup", "Getting ready", paragraphs)


def _move(board: Board) -> Section:
    mover = board.usual_pair[0]
    chain = examples.hop_chain(mover)
    paragraphs = [
        paragraph("", ours("On your turn, move one token: by one step or by hops, never both.")),
        paragraph("Step.", "Go to a free spot next to yours, in any direction, diagonals included."),
        paragraph(
            "Hop.",
            "Jump over a token, your own or anyone's, in any direction, diagonals included.",
            "You may go on hopping, but need not.",
            ours(
                "Each hop crosses one token next to yours, to the free spot right behind it.",
                "You may change direction between hops.",
                "Tokens that you hop over stay on the board.",
            ),
        ),
        paragraph(
            "",
            "Only to evict may you land on a token (see “Eviction”).",
            "Never land on or hop over a spot that is barred to you (see “Barred spots”).",
            ours(
                "A token may leave its goal or return home, but no move may end where it began.",
                "Pass only if you have no move.",
            ),
        ),
    ]
    if len(chain) > 1:
        hopped = listing(examples.hopped(start, end).name for start, end in pairwise(chain))
        lead = f"One move of {capitalized(mover.color)},"
        paragraphs.append(paragraph(lead, f"when other tokens stand on {hopped}: {route_in_words(chain)}."))
    return Section("move", "Your move", tuple(paragraphs))


def _end(board: Board) -> Section:
    owner, raider = (capitalized(seat.color) for seat in board.usual_pair)
    paragraphs = (
        paragraph(
            "Winning.",
            "The first player to fill their goal wins.",
            ours("The others may play on for places, and the winner's tokens stay where they are."),
        ),
        paragraph(
            "Eviction.",
            "Your goal is the home of the player you face.",
            "If one of their tokens is still in it, you may move onto that very spot and remove the token, and they"
            " have lost.",
            f"So {owner} loses as soon as {raider} lands on one of {owner}'s own tokens in {owner}'s home.",
            ours(
                "A step or a hop will do, and your move ends there; just hopping over the token evicts nobody.",
                "A token that has gone back home can be evicted too.",
                "All the loser's tokens leave the board, the others play on, and a player left alone wins.",
                "A third player's token in your goal cannot be evicted: it blocks its spot until it moves on.",
            ),
        ),
    )
    return Section("end", "Winning, and being evicted", paragraphs)


def _barred(board: Board) -> Section:
    corner, side = board.seats[6], board.seats[5]
    paragraphs = (
        paragraph(
            "Everyone",
            "is barred from the four center spots.",
            ours(
                "A barred spot stays barred when a token stands on it, but you may pass diagonally between two.",
            ),
        ),
        paragraph(
            "From a corner,",
            "you are also barred from every spot that shows your goal's color, except in the goal itself:",
            f"{capitalized(corner.color)} keeps off {corner.barred_color}.",
        ),
        paragraph(
            "From a side,",
            "you are also barred from the color of the corner on your right hand, as you look from home to goal:",
            f"{capitalized(side.color)} keeps off {side.barred_color}.",
            ours("That corner itself is barred too, but your goal's color is not."),
        ),
        paragraph(
            "Tones.",
            ours(
                "The light and dark tones of a color count as that color, and a pieced spot shows all its colors.",
                "But no field's color is a tone of another's.",
                *(
                    f"So {other} is not {color}, even where light {color} looks like it."
                    for color, other in _LOOKALIKES
                    if {color, other} <= set(board.colors)
                ),
            ),
        ),
    )
    return Section("barred", "Barred spots", paragraphs)


def _tactics(board: Board) -> Section:
    mover, raider = board.usual_pair
    name = capitalized(mover.color)
    paragraphs = [
        paragraph(
            "",
            "Empty your home before the player you face gets there.",
            ours(
                f"{capitalized(raider.color)} needs only {paths.walk(raider)} steps to reach {name}'s home, and fewer"
                " moves with hops.",
                "So bring one token out with each of your first moves.",
                "Those at the back need others to hop over, so open a way for them early.",
                "Before every move, look for hops that would end on one of your tokens at home.",
            ),
        )
    ]
    if routes := examples.opening(board):
        moves = "; ".join(route_in_words(route) for route in routes)
        paragraphs.append(paragraph(f"A good start for {name}, one move a turn:", ours(f"{moves}.")))
    return Section("tactics", "Leave home in time", tuple(paragraphs))


def _family() -> Section:
    paragraphs = (
        paragraph(
            "A truce.",
            ours(
                f"If you agree on it, nobody can be evicted in the first {FAMILY_TRUCE_ROUNDS} rounds.",
                "A round is one turn for every player.",
            ),
        ),
        paragraph(
            "No blocking.",
            ours(
                "With the truce goes a second change, for the whole game: no move may end in the goal of a third"
                " player, which is anyone still playing but you and the one you face."
            ),
        ),
    )
    return Section("family", "Family rules, for beginners", paragraphs)
