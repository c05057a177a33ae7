"""The rules of With a Little Help From My Friends."""

from quiltgen.drawing.model import Item
from quiltgen.games.quiz.rules import QUESTIONS_EACH, Course
from quiltgen.games.quiz.tasks import DICE, EXAMPLE_BIRTHDAY, MOST_DICE, Task
from quiltgen.games.quiz.tracks import Track
from quiltgen.model.options import Game
from quiltgen.model.words import capitalized, listing
from quiltgen.sheets.board import BoardArt, badge, cased_line
from quiltgen.sheets.kit.credit import CREDIT
from quiltgen.sheets.kit.crib import crib_card
from quiltgen.sheets.kit.symbol_key import symbol_key
from quiltgen.typesetting.column import Column
from quiltgen.typesetting.flow import Panel, beside, stack


def _dice(task: Task) -> str:
    allowed = DICE[task]
    return f"{allowed[0]} to {allowed[-1]}, your choice" if len(allowed) > 1 else str(allowed[0])


def quiz_rules(art: BoardArt, column: Column) -> list[Panel]:
    tracks = art.playable.tracks
    course = Course(len(tracks[0].patches))
    side = column.narrowed(column.width * 0.42)
    words = column.narrowed(column.width - side.width - 6)
    return [
        column.title(Game.QUIZ.full_name, "A race of dice and questions for two to four players"),
        beside([stack(_setting_up(tracks, course, words)), _track_figure(art, tracks[2], side)], gap=4),
        *symbol_key(art, column),
        column.heading("What each spot asks for"),
        *column.table((19, 16, 80), ("Next spot", "Dice", "What happens"), _tasks(course), size=3.3),
        column.heading("Questions"),
        column.text(
            "Another player picks an unused card and reads the question aloud. Nobody may be given their own question: "
            "that is what the sketches are for. Each player asked has one guess.* A used card is thrown away. When no "
            "fitting card is left, someone who is not answering writes a new one.*"
        ),
        column.heading("The end, and the joker"),
        column.text(
            f"The first to reach spot {course.length} wins. With three or four, the rest may play on for places. Those"
            " who have finished still ask questions, give their birthday and throw for sixes."
        ).kept(),
        column.text(
            "Put a sticker over the 1 of one die,* and make it one of the dice that you throw. When the sticker shows,"
            " the thrower picks any value from 1 to 6 for it. The joker does not count for the last square.",
            "Joker, if you like.",
        ),
        crib_card(course, column),
        column.note(CREDIT).spaced(4),
    ]


def _setting_up(tracks: tuple[Track, ...], course: Course, column: Column) -> list[Panel]:
    return [
        column.text(
            f"Follow your color from its circle, spot 1, to its square in the corner, spot {course.length}.", "The aim."
        ),
        column.text(f"{MOST_DICE} dice, a pawn and a pen each, and the question cards or some paper.", "You need"),
        column.text(
            f"Each player writes {QUESTIONS_EACH} questions with their answers, one to a card, and draws the same small"
            " sketch on the outside of each. Put your pawn on a circle:"
            f" {listing((track.color for track in tracks), 'or')}. Choose who starts. Play passes clockwise,* so your"
            " left neighbor moves after you, your right neighbor before you.",
            "Setting up.",
        ),
        column.text(
            "Throw once, and add up the dice. The task is that of the spot you want to reach. If you meet it, move one"
            " spot.",
            "Your turn.",
        ),
        column.text(
            f"while your next spot is a rectangle, so on spots 1 to {course.spots(Task.FOURS)[-1] - 1}. Only there can "
            "another's throw or question move you.*",
            "You are “in the rows”",
        ),
    ]


def _tasks(course: Course) -> list[tuple[str, str, str]]:
    return [
        (
            f"{course.span(Task.FOURS)}: the rectangles",
            _dice(Task.FOURS),
            (
                "A multiple of 4 moves you. But on a multiple of 12, if your right neighbor is in the rows, they get a "
                "question: a right answer moves them, a wrong one moves you."
            ),
        ),
        (
            f"{course.span(Task.FIVES)}: the center triangles",
            _dice(Task.FIVES),
            (
                "A multiple of 5 moves you. But on 20, all others in the rows get a question: the first right answer"
                " moves that player, and if there is none, you move. Any other multiple of 4 moves whoever is furthest"
                " behind in the rows. If several tie, they get a question, and the first right answer moves that"
                " player; otherwise nobody moves."
            ),
        ),
        (
            f"{course.span(Task.PRIME)}: the corner triangles",
            _dice(Task.PRIME),
            "A prime number moves you. The crib card lists them. 39 is 3 × 13, so it does not count.*",
        ),
        (
            f"{course.span(Task.BIRTHDAY)}: the square in a square",
            _dice(Task.BIRTHDAY),
            (
                "Write your left neighbor's birthday as DD.MM.YYYY. You move if your throw is the sum of any three of"
                f" its eight digits. Each place counts once, zeros too.* {EXAMPLE_BIRTHDAY} allows 1 + 9 + 4 and 7 + 3"
                " + 6, among others."
            ),
        ),
        (
            f"{course.span(Task.SIX)}: the last square",
            "The others throw one each",
            (
                "At least one six earns you a question, and a right answer wins. Anything else is a failure. Your"
                f" second failure sends you back to spot {course.setback}, and your count of failures starts again."
            ),
        ),
    ]


def _track_figure(art: BoardArt, track: Track, column: Column) -> Panel:
    def overlay(scale: float) -> list[Item]:
        radius = min(2.1 / scale, art.quilt.size.cell * 0.4)
        items = [*art.painter.patches(track.patches, 0.2 / scale)]
        items += cased_line([patch.middle for patch in track.patches], 0.25 / scale)
        for number, patch in enumerate(track.patches, 1):
            items += badge(patch.middle, str(number), min(radius, patch.shape.room * 0.52))
        return items

    caption = f"{capitalized(track.color)}'s track. Note the jump from the center."
    return column.captioned(art.painter.pale.figure(column.width, column.width, overlay), caption)
