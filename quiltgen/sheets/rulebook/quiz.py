"""The rules of With a Little Help From My Friends, for this board's tracks."""

from collections.abc import Sequence

from quiltgen.games.quiz.rules import QUESTIONS_EACH, Course
from quiltgen.games.quiz.tasks import DICE, EXAMPLE_BIRTHDAY, MOST_DICE, Task
from quiltgen.games.quiz.tracks import Track
from quiltgen.model.options import Game
from quiltgen.model.words import listing
from quiltgen.sheets.rulebook.quiz_examples import example_turns
from quiltgen.sheets.rulebook.text import Rulebook, Section, ours, paragraph


def quiz_rulebook(tracks: Sequence[Track]) -> Rulebook:
    course, colors = Course(len(tracks[0].patches)), [track.color for track in tracks]
    sections = (
        _setup(course, colors),
        _turn(course),
        _questions(),
        _tasks(course),
        _end(course),
        example_turns(course, colors),
    )
    return Rulebook(Game.QUIZ.full_name, "A race of dice and questions for two to four players", sections)


def dice_in_words(task: Task) -> str:
    allowed = DICE[task]
    return f"{allowed[0]} to {allowed[-1]} dice" if len(allowed) > 1 else f"{allowed[0]} dice"


def _setup(course: Course, colors: Sequence[str]) -> Section:
    paragraphs = (
        paragraph(
            "The aim.",
            f"Be the first to follow your color from its circle, spot 1, to its square in the corner, spot"
            f" {course.length}.",
        ),
        paragraph("You need", f"{MOST_DICE} dice in all. Each player needs a pawn, a pen, and cards or paper."),
        paragraph(
            "Write questions.",
            f"Each player secretly writes {QUESTIONS_EACH} quiz questions with their answers, one to a card.",
            "Suit them to what the others know, so that each of them stands a good chance.",
            "Fold each card shut, and draw your own small sketch on it, such as a flower.",
            "Mix all the cards into one pile.",
            "Write new questions for every game.",
        ),
        paragraph(
            "Setting up.",
            f"Each player puts a pawn on a circle: {listing(colors, 'or')}.",
            ours(
                "Choose who starts, and take turns clockwise.",
                "So your left neighbor plays after you, and your right neighbor before you.",
            ),
            "With two players, the other one is both.",
        ),
    )
    return Section("setup", "Getting ready", paragraphs)


def _turn(course: Course) -> Section:
    last_rectangle = course.spots(Task.FOURS)[-1]
    paragraphs = (
        paragraph(
            "",
            "Your track is the numbered spots of your color, which a line joins.",
            "Your task is that of the next spot (see “What each spot asks for”).",
            "Throw once, and add up the dice.",
            "If you meet the task, move on one spot.",
            "If you miss, stay put and wait for your next turn.",
        ),
        paragraph(
            "In the rows.",
            "Some throws move another player instead of the thrower, but only one who is still “in the rows”.",
            ours(
                f"That means one whose next spot is a rectangle, so a player on spots 1 to {last_rectangle - 1}.",
                f"On spot {last_rectangle}, the last rectangle, you no longer count as in the rows.",
                "Such help moves you one spot, and you still take your own turn.",
            ),
        ),
    )
    return Section("turn", "Your turn", paragraphs)


def _tasks(course: Course) -> Section:
    paragraphs = (
        paragraph(
            f"To spots {course.span(Task.FOURS)}, the rectangles.",
            f"Throw {dice_in_words(Task.FOURS)}, as you choose.",
            "A multiple of 4 moves you.",
            "But on 12, 24 or 36, which are multiples of 6 too, a right neighbor who is in the rows gets a question.",
            "A right answer moves them instead of you, and a wrong one moves you.",
            "If that neighbor has left the rows, you simply move.",
        ),
        paragraph(
            f"To spots {course.span(Task.FIVES)}, the center triangles,",
            "one after the other, counterclockwise.",
            f"Throw exactly {dice_in_words(Task.FIVES)}.",
            "A multiple of 5 moves you.",
            "But on 20, a multiple of 4 too, everyone in the rows gets the same question.",
            "The first to answer rightly moves instead of you.",
            ours(
                "You move only if all of them are wrong: that is how we read the inventor, who gives you the move on a"
                " wrong answer.",
                "With nobody in the rows, 20 simply moves you.",
            ),
        ),
        paragraph(
            "A gift.",
            "If those five dice make any other multiple of 4, you stay, and the player furthest behind in the rows"
            " moves.",
            "If several are equally far behind, they get a question, and the first to answer rightly moves.",
            ours("With no right answer, or nobody in the rows, nobody moves."),
        ),
        paragraph(
            f"To spots {course.span(Task.PRIME)}, the corner triangles.",
            f"Throw {dice_in_words(Task.PRIME)}.",
            "A prime number, which only 1 and itself divide, moves you; 1 is not one.",
            ours("The inventor's list of primes has 39, but that is 3 × 13, so we overrule her: it does not count."),
        ),
        paragraph(
            f"To spot {course.span(Task.BIRTHDAY)}, the square in a square.",
            f"Ask your left neighbor's birthday, and write it in eight digits, like {EXAMPLE_BIRTHDAY}.",
            f"Throw {dice_in_words(Task.BIRTHDAY)}.",
            "The sum of any three of the digits moves you: here 1 + 9 + 4 = 14, or 7 + 3 + 6 = 16, among others.",
            ours("Zeros count, and no digit is used more often than it is written."),
        ),
        paragraph(
            f"To spot {course.span(Task.SIX)}, the last square.",
            "On your turn, the others throw for you: one die each, all at once.",
            "If there is a six, you pick a card, and another player reads it out.",
            "A right answer takes you to the last square.",
            "No six, or a wrong answer, is a failure: try again on your next turn, with a new throw for a six.",
            f"A second failure sends you back to spot {course.setback}, and you go on from there as before.",
            ours("Your count of failures then starts again."),
        ),
    )
    return Section("tasks", "What each spot asks for", paragraphs)


def _questions() -> Section:
    text = paragraph(
        "",
        "Nobody is asked their own question: that is what the sketches are for.",
        "A used card is thrown away.",
        "For the last square, the player asked picks the card, still folded, and hands it over to be read.",
        ours(
            "Otherwise the thrower takes a fitting card from the pile, and reads out its question.",
            "A card fits if none of those asked wrote it.",
            "Each player asked has one guess, and calls it out as soon as they like.",
            "When no fitting card is left, someone who is not answering writes a new one.",
        ),
    )
    return Section("questions", "Questions", (text,))


def _end(course: Course) -> Section:
    paragraphs = (
        paragraph(
            "Winning.",
            f"The first to reach spot {course.length} wins.",
            "With three or four, the rest may play on.",
            "Those who have finished still ask questions, give their birthday and throw for sixes.",
        ),
        paragraph(
            "A joker, if you like.",
            "Give one die a symbol in place of a number.",
            ours("Put a sticker over that die's 1, and make it one of your dice whenever you throw for a sum."),
            "When the symbol shows, the thrower picks any value from 1 to 6.",
            "There is no joker in the throw for the last square.",
        ),
        paragraph(
            "Make your own rules.",
            "The inventor revised hers, but expects surprises, such as running short of questions.",
            "She invites you to settle them your own way, and to enjoy it.",
        ),
    )
    return Section("end", "The end, and more ways to play", paragraphs)
