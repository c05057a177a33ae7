"""The rules of From Color to Color, in this board's own color names."""

from quiltgen.games.race import examples, paths
from quiltgen.games.race.board import Board
from quiltgen.games.race.rules import FAMILY_TRUCE_ROUNDS
from quiltgen.model.options import Game
from quiltgen.model.words import capitalized, listing
from quiltgen.sheets.board import BoardArt
from quiltgen.sheets.kit.credit import CREDIT
from quiltgen.sheets.kit.race_figures import barred_figure, chain_figure, opening_figure, start_figure
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, gallery, stack


def race_rules(art: BoardArt, board: Board, column: Column) -> list[Panel]:
    figure_width = column.width * 0.37
    side, words = column.narrowed(figure_width), column.narrowed(column.width - figure_width - 6)
    return [
        column.title(Game.RACE.full_name, "A race of steps and hops, best for two or four players"),
        beside([stack(_setting_up(board, words)), start_figure(art, board, side)], gap=4),
        *symbol_key(art, column),
        column.heading("Your move"),
        beside([stack(_moving(words)), chain_figure(art, board, side)]),
        column.heading("Winning, and being evicted"),
        *_ending(column),
        column.heading("Who is barred from what"),
        *_barred(art, board, column),
        column.heading("Leave home in time"),
        _tip(art, board, words, side),
        column.heading("Family rules, for beginners*"),
        column.text(
            f"If you like, agree on two changes. Nobody can be evicted in the first {FAMILY_TRUCE_ROUNDS} rounds. And"
            " no move may end in the goal of a third player (anyone but you and the one you face), where it could"
            " block for ever."
        ),
        column.note(CREDIT).spaced(4),
    ]


def _setting_up(board: Board, column: Column) -> list[Panel]:
    facing = [f"{capitalized(board.colors[i])} faces {capitalized(board.colors[(i + 4) % 8])}" for i in (6, 0, 1, 3)]
    return [
        column.text(
            "Be the first to bring all your tokens from your home to your goal, the field across the board. "
            "Every square cell is one spot, however it is pieced.",
            "The aim.",
        ),
        column.text(
            f"Each corner holds a field of nine spots, and each side one of eight. {listing(facing)}. "
            "Choose a field as your home, and put a token of its color on each of its spots.",
            "Setting up.",
        ),
        column.text(
            "Two players face each other. Three take corners. Four take all the corners or all the sides. You may mix "
            "corners and sides, though the terms are unequal; more than four is crowded, and one alone is a puzzle.* "
            "Choose who starts, and take turns clockwise.*",
            "Seats.",
        ),
    ]


def _moving(column: Column) -> list[Panel]:
    return [
        column.text("Move one token. It either steps or hops, never both in one move.*"),
        column.text("Go to a free spot next to yours, in any of the eight directions.", "Step."),
        column.text(
            "Go in a straight line over one token next to yours, anyone's, to the free spot right behind it. "
            "From there you may hop again, in any direction, and stop after any hop. Nothing is captured.",
            "Hop.",
        ),
        column.text(
            "You may neither land on nor hop over a spot that is barred to you, even if a token stands on it. "
            "Stepping diagonally between two barred spots is fine.* The diagrams cross them out.",
            "Barred spots.",
        ),
        column.text(
            "Tokens may go backward, leave the goal or return home, but a move cannot end where it began. "
            "Only a player with no move passes.*"
        ),
    ]


def _ending(column: Column) -> list[Panel]:
    return [
        column.text("The first player to fill their goal wins.", "Winning."),
        column.text(
            "If the player you face still has a token at home, you may end a step or a hop on that very spot. That"
            " player has lost. Your move ends there, all their tokens leave the board, and the others play on; the last"
            " player left wins.* Anyone else's token in your goal only blocks its spot.*",
            "Eviction.",
        ),
    ]


def _barred(art: BoardArt, board: Board, column: Column) -> list[Panel]:
    small = column.narrowed((column.width - 3 * 5) / 4)
    figures = [barred_figure(art, board.seats[index], small) for index in (6, 2, 0, 4, 5, 1, 3, 7)]
    text = column.text(
        "The four center spots are barred to everyone. A corner player is also barred from every spot that shows its"
        " goal's color, except in the goal itself. A side player is barred instead* from the color of the corner on its"
        " right hand, that corner included. Light and dark tones are the same color, and a pieced spot shows all its"
        " colors.* Below, crosses mark the barred spots, H the home and G the goal."
    )
    return [text.kept(), *(row.kept() for row in gallery(figures, column.width, between=5, gap=3))]


def _tip(art: BoardArt, board: Board, words: Column, side: Column) -> Panel:
    mover, raider = board.usual_pair
    name, routes = capitalized(mover.color), examples.opening(board)
    text = [
        words.text(
            f"{capitalized(raider.color)} needs only {paths.walk(raider)} steps to reach {name}'s home, and fewer with "
            f"hops. {name} has {len(mover.field.spots)} tokens to bring out. It is easy to lose by racing ahead "
            "with one token and leaving the others behind."
        ),
        words.text(
            "So use each of your first moves to take one token out of your home. Start with those at the back, which"
            " can hop out only while the others are still there. Before every move, look for a chain of hops that would"
            " end on one of your tokens at home."
        ),
        words.text(f"A good start for {name}: {listing(f'{r[0].name} to {r[-1].name}' for r in routes)}."),
    ]
    return beside([stack(text), opening_figure(art, board, routes[0], side)])
