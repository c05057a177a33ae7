"""What the rules dialog adds to the printed rules: how each game is worked on the screen."""

from dataclasses import replace

from quiltgen.sheets.rulebook.text import Paragraph, Rulebook, Section, paragraph

_SLIPS = paragraph(
    "Slips.",
    "“Take back” undoes your last choice, and the bots' replies to it, as often as you like.",
    "“Redo” plays it again, and “Hint” gives advice.",
)
RACE_ON_SCREEN = (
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
    _SLIPS,
)
QUIZ_ON_SCREEN = (
    paragraph(
        "Throwing.",
        "The screen has the dice, tells you each task, moves the pawns and counts the failures.",
        "Where you may choose how many dice to throw, the best number is already set.",
    ),
    paragraph(
        "Questions.",
        "People ask each other aloud, and press who was right.",
        "You need not write any: bots ask ready-made questions, and a button fetches one for people too.",
        "A bot that is asked guesses by itself, after the people.",
    ),
    _SLIPS,
)


def for_the_screen(book: Rulebook, how: tuple[Paragraph, ...]) -> Rulebook:
    first, *others = book.sections
    return replace(book, sections=(first, Section("screen", "On this screen", how), *others))
