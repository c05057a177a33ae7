"""The rules of From Color to Color, in this board's own color names."""

import math
from collections.abc import Sequence
from itertools import pairwise

from quiltgen.gameplay.rulebook import Rulebook, Section, inventors_credit, inventors_legend, ours, paragraph, with_lead
from quiltgen.games.race import examples, paths
from quiltgen.games.race.board import Board
from quiltgen.games.race.rules import FAMILY_TRUCE_ROUNDS
from quiltgen.model.options import Game
from quiltgen.model.printed_names import color_name, color_title
from quiltgen.model.spots import Spot
from quiltgen.model.translation import _, all_of

_LOOKALIKES = ("red", "pink"), ("purple", "lilac"), ("black", "gray")  # a color, and the one its light tone resembles


def race_rulebook(board: Board) -> Rulebook:
    sections = _setup(board), _move(board), _barred(board), _end(board), _tactics(board), _family()
    subtitle = _("A race of steps and hops, best for two or four players")
    return Rulebook(_(Game.RACE.full_name), subtitle, sections, inventors_legend(), inventors_credit())


def route_in_words(route: Sequence[Spot]) -> str:
    """Return a move in words, like "A12 hops over B11 to C10, then over D9 to E8"."""
    if math.dist(route[0], route[1]) < 2:
        return _("{start} steps to {end}").format(start=route[0].name, end=route[1].name)
    first = _("{start} hops over {over} to {end}")
    further = _("{hops}, then over {over} to {end}")
    words = ""
    for start, end in pairwise(route):
        over = examples.hopped(start, end).name
        words = (further if words else first).format(hops=words, start=start.name, over=over, end=end.name)
    return words


def _setup(board: Board) -> Section:
    names = [color_title(color) for color in board.colors]
    facing = _("{a} faces {b}, {c} faces {d}, {e} faces {f} and {g} faces {h}.").format(
        **dict(zip("abcdefgh", (names[index] for index in (6, 2, 0, 4, 1, 5, 3, 7)), strict=True))
    )
    paragraphs = (
        paragraph(
            _("The aim."),
            _("Be the first to bring all your tokens from your home to your goal, the field across the board."),
        ),
        paragraph(
            _("The board."),
            _("Each corner holds a field of nine spots, and each side one of eight."),
            facing,
            _("Spots are named by column and row, from A1 at the top left."),
            ours(
                _("Every square is one spot, however it is pieced.")
                if board.has_pieced_spots
                else _("Every square is one spot."),
                _("The border and any track numbers play no part.")
                if board.has_tracks
                else _("The border plays no part."),
            ),
        ),
        paragraph(
            _("Setting up."),
            _("Choose a field as your home, and put a token of its color on each of its spots."),
            ours(_("Buttons will do: nine for each player, or eight if you play from the sides.")),
            ours(_("Choose who starts, and take turns clockwise.")),
        ),
        paragraph(
            _("Seats."),
            _("Usually all agree on corners, or all on sides, where you have a token fewer and a shorter way."),
            ours(
                _("We suggest that two players face each other, and that four take all the corners or all the sides.")
            ),
            _("Three do best on corners: one of them faces no one, but still finds enough tokens to hop over."),
            _("More than four is not recommended, as the board gets crowded."),
        ),
        paragraph(
            _("Other seatings."),
            _("You may also mix corners and sides, on slightly unequal terms."),
            ours(
                _("Nobody has to face another player."),
                _(
                    "If you face no one, your goal is still the field across the board, and you can neither evict"
                    " nor be evicted."
                ),
                _("One alone can try for the fewest moves."),
            ),
        ),
    )
    return Section("setup", _("Getting ready"), paragraphs)


def _move(board: Board) -> Section:
    mover = board.usual_pair[0]
    chain = examples.hop_chain(mover)
    paragraphs = [
        paragraph("", ours(_("On your turn, move one token: by one step or by hops, never both."))),
        paragraph(_("Step."), _("Go to a free spot next to yours, in any direction, diagonals included.")),
        paragraph(
            _("Hop."),
            _("Jump over a token, your own or anyone's, in any direction, diagonals included."),
            _("You may go on hopping, but need not."),
            ours(
                _("Each hop crosses one token next to yours, to the free spot right behind it."),
                _("You may change direction between hops."),
                _("Tokens that you hop over stay on the board."),
            ),
        ),
        paragraph(
            "",
            _("Only to evict may you land on a token (see “Eviction”)."),
            _("Never land on or hop over a spot that is barred to you (see “Barred spots”)."),
            ours(
                _("A token may leave its goal or return home, but no move may end where it began."),
                _("Pass only if you have no move."),
            ),
        ),
    ]
    if len(chain) > 1:
        hopped = all_of(examples.hopped(start, end).name for start, end in pairwise(chain))
        example = _("**A sample move for {player},** when other tokens stand on {spots}: {move}.")
        values = {"player": color_title(mover.color), "spots": hopped, "move": route_in_words(chain)}
        paragraphs.append(paragraph(*with_lead(example, **values)))
    return Section("move", _("Your move"), tuple(paragraphs))


def _end(board: Board) -> Section:
    owner, raider = (color_title(seat.color) for seat in board.usual_pair)
    paragraphs = (
        paragraph(
            _("Winning."),
            _("The first player to fill their goal wins."),
            ours(_("The others may play on for places, and the winner's tokens stay where they are.")),
        ),
        paragraph(
            _("Eviction."),
            _("Your goal is the home of the player you face."),
            _(
                "If one of their tokens is still in it, you may move onto that very spot and remove the token, and they"
                " have lost."
            ),
            _("So {owner} loses as soon as {raider} lands on one of {owner}'s own tokens in {owner}'s home.").format(
                owner=owner, raider=raider
            ),
            ours(
                _("A step or a hop will do, and your move ends there; just hopping over the token evicts nobody."),
                _("A token that has gone back home can be evicted too."),
                _("All the loser's tokens leave the board, the others play on, and a player left alone wins."),
                _("A third player's token in your goal cannot be evicted: it blocks its spot until it moves on."),
            ),
        ),
    )
    return Section("end", _("Winning, and being evicted"), paragraphs)


def _barred(board: Board) -> Section:
    corner, side = board.seats[6], board.seats[5]
    paragraphs = (
        paragraph(
            *with_lead(_("**Everyone** is barred from the four center spots.")),
            ours(
                _("A barred spot stays barred when a token stands on it, but you may pass diagonally between two."),
            ),
        ),
        paragraph(
            *with_lead(
                _(
                    "**From a corner,** you are also barred from every spot that shows your goal's color, except in "
                    "the goal itself: {player} keeps off {color}."
                ),
                player=color_title(corner.color),
                color=color_name(corner.barred_color),
            ),
        ),
        paragraph(
            *with_lead(
                _(
                    "**From a side,** you are also barred from the color of the corner on your right, as you look "
                    "from home to goal: {player} keeps off {color}."
                ),
                player=color_title(side.color),
                color=color_name(side.barred_color),
            ),
            ours(_("That corner itself is barred too, but your goal's color is not.")),
        ),
        paragraph(
            _("Tones."),
            ours(
                _("The light and dark tones of a color count as that color, and a pieced spot shows all its colors.")
                if board.has_pieced_spots
                else _("The light and dark tones of a color count as that color."),
                _("But no field's color is a tone of another's."),
                *(
                    _("So {other} is not {color}, even where light {color} looks like it.").format(
                        color=color_name(color), other=color_name(other)
                    )
                    for color, other in _LOOKALIKES
                    if {color, other} <= set(board.colors)
                ),
            ),
        ),
    )
    return Section("barred", _("Barred spots"), paragraphs)


def _tactics(board: Board) -> Section:
    mover, raider = board.usual_pair
    name = color_title(mover.color)
    paragraphs = [
        paragraph(
            "",
            _("Empty your home before the player you face gets there."),
            ours(
                _("{raider} needs only {steps} steps to reach {player}'s home, and fewer moves with hops.").format(
                    raider=color_title(raider.color), steps=paths.walk(raider), player=name
                ),
                _("So bring one token out with each of your first moves."),
                _("Those at the back need others to hop over, so open a way for them early."),
                _("Before every move, look for hops that would end on one of your tokens at home."),
            ),
        )
    ]
    if routes := examples.opening(board):
        moves = "; ".join(route_in_words(route) for route in routes)
        paragraphs.append(
            paragraph(_("A good start for {player}, one move a turn:").format(player=name), ours(f"{moves}."))
        )
    return Section("tactics", _("Leave home in time"), tuple(paragraphs))


def _family() -> Section:
    paragraphs = (
        paragraph(
            _("A truce."),
            ours(
                _("If you agree on it, nobody can be evicted in the first {count} rounds.").format(
                    count=FAMILY_TRUCE_ROUNDS
                ),
                _("A round is one turn for every player."),
            ),
        ),
        paragraph(
            _("No blocking."),
            ours(
                _(
                    "With the truce goes a second change, for the whole game: no move may end in the goal of a third"
                    " player, which is anyone still playing but you and the one you face."
                )
            ),
        ),
    )
    return Section("family", _("Family rules, for beginners"), paragraphs)
