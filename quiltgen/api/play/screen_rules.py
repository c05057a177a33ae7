"""What the rules dialog shows before the printed rules: each game in short, and how it is worked on the screen."""

from dataclasses import asdict

from quiltgen.games.quiz.rules import Course
from quiltgen.games.quiz.tasks import Task
from quiltgen.model.json_object import Json
from quiltgen.sheets.rulebook.text import Paragraph, Rulebook, Section, paragraph

_RACE_IN_SHORT = (
    paragraph("The aim.", "Be the first to bring all your tokens from your home to your goal, across the board."),
    paragraph(
        "Your move.",
        "One token steps to a free spot next to it, or hops over a token next to it, in any direction.",
        "After a hop it may hop again.",
        "It may neither land on nor hop over a spot that is barred to you.",
    ),
    paragraph(
        "Leave home in time.", "You lose if the player you face lands on one of your tokens that is still at home."
    ),
)
_RACE_ON_SCREEN = (
    paragraph(
        "Moving.",
        "Choose one of your tokens, then one of the yellow dots, which show everywhere it can go.",
        "For a chain of hops, choose only the spot where it ends.",
        "By keyboard, use the arrows and Enter.",
    ),
    paragraph(
        "Marks.",
        "Your goal has an orange frame and flags, and a cross marks each spot that is barred to you.",
        "A line shows the last move, and a red ring a token of yours that is in danger.",
    ),
    paragraph(
        "Slips.",
        "“Take back” undoes your last move, and the bots' replies to it, as often as you like.",
        "“Redo” plays it again, and “Hint” gives advice.",
    ),
)
_QUIZ_ON_SCREEN = (
    paragraph(
        "Throwing.",
        "The screen has the dice, tells you each task, moves the pawns and counts the failures.",
        "Where you may choose how many dice to throw, the best number is already set.",
    ),
    paragraph(
        "Questions.",
        "You need not write any: bots ask ready-made questions, and a button fetches one for people too.",
        "Or ask each other aloud, and press who was right.",
        "A bot that is asked guesses by itself, after the people.",
    ),
    paragraph(
        "Slips.",
        "“Take back” undoes your last answer or throw, and the bots' turns since, as often as you like.",
        "An answer comes back with the same question, but after a throw is taken back, “Throw” rolls new dice.",
        "“Redo” brings back the old ones, and “Hint” gives advice.",
    ),
)


def race_rules(book: Rulebook) -> Json:
    return _with_introduction(book, _RACE_IN_SHORT, _RACE_ON_SCREEN)


def quiz_rules(book: Rulebook, course: Course) -> Json:
    in_short = (
        paragraph(
            "The aim.",
            f"Be the first to follow your numbers from 1 to {course.length}.",
            "Each spot asks for a certain throw, and after a miss you stay put.",
        ),
        paragraph(
            "Help for those behind.",
            f"Players on spots 1 to {course.spots(Task.FOURS)[-1] - 1} are “in the rows”.",
            "Some throws give them your move, or a question to win it with, and the screen says which before you"
            " throw.",
        ),
        paragraph("Neighbors.", "Your right neighbor plays just before you, and your left neighbor just after you."),
        paragraph(
            "The last spot.",
            "The others must throw a six for you, and then you must answer a question.",
            f"Two failures send you back to spot {course.setback}.",
            "With two players that happens often, so add a bot or two for a better chance of a six.",
        ),
    )
    return _with_introduction(book, in_short, _QUIZ_ON_SCREEN)


def _with_introduction(book: Rulebook, in_short: tuple[Paragraph, ...], on_screen: tuple[Paragraph, ...]) -> Json:
    sections = Section("short", "In short", in_short), Section("screen", "On this screen", on_screen)
    return book.to_json() | {"introduction": [asdict(section) for section in sections]}
