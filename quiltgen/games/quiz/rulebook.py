"""The rules of With a Little Help From My Friends, for this board's tracks."""

from collections.abc import Sequence

from quiltgen.gameplay.marks import Track
from quiltgen.gameplay.rulebook import Rulebook, Section, inventors_credit, inventors_legend, ours, paragraph, with_lead
from quiltgen.games.quiz.examples import example_turns
from quiltgen.games.quiz.rules import QUESTIONS_EACH, Course
from quiltgen.games.quiz.tasks import DICE, EXAMPLE_BIRTHDAY, MOST_DICE, Task
from quiltgen.model.options import Game
from quiltgen.model.printed_names import color_name
from quiltgen.model.translation import _, any_of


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
    subtitle = _("A race of dice and questions for two to four players")
    return Rulebook(_(Game.QUIZ.full_name), subtitle, sections, inventors_legend(), inventors_credit())


def _throw(task: Task) -> str:
    """Return the sentence on how many dice a task takes."""
    return _("Throw {least} to {most} dice.").format(least=DICE[task][0], most=DICE[task][-1])


def _setup(course: Course, colors: Sequence[str]) -> Section:
    paragraphs = (
        paragraph(
            _("The aim."),
            _(
                "Be the first to follow your color from its circle, spot 1, to its square in the corner, spot {last}."
            ).format(last=course.length),
        ),
        paragraph(
            *with_lead(_("**You need** {count} dice in all."), count=MOST_DICE),
            _("Each player needs a pawn or a button, a pen, and cards or paper."),
        ),
        paragraph(
            _("Write questions."),
            _("Each player secretly writes {count} quiz questions with their answers, one to a card.").format(
                count=QUESTIONS_EACH
            ),
            _("Suit them to what the others know, so that each of them stands a good chance."),
            _("Fold your cards shut, and draw the same small sketch on each, such as a flower. Show it to the others."),
            _("No two players use the same sketch."),
            _("Mix all the cards into one pile."),
            _("Write new questions for every game."),
        ),
        paragraph(
            _("Setting up."),
            _("Each player puts a pawn on a circle: {colors}.").format(colors=any_of(map(color_name, colors))),
            ours(
                _("Choose who starts, and take turns clockwise."),
                _("So your left neighbor plays after you, and your right neighbor before you."),
            ),
            _("With two players, the other one is both."),
        ),
    )
    return Section("setup", _("Getting ready"), paragraphs)


def _turn(course: Course) -> Section:
    last_rectangle = course.spots(Task.FOURS)[-1]
    paragraphs = (
        paragraph(
            "",
            _("Your track is the ten numbered spots of your color; other patches that its line crosses do not count."),
            ours(_("A sewn quilt has no numbers on it, so go by the picture of the tracks.")),
            _("Your task is that of the next spot (see “What each spot asks for”)."),
            _("Throw once, and add up the dice."),
            _("If you meet the task, move on one spot."),
            _("If you miss, stay put and wait for your next turn."),
        ),
        paragraph(
            _("In the rows."),
            _("Some throws move another player instead of the thrower, but only one who is still “in the rows”."),
            ours(
                _("That means one whose next spot is a rectangle, so a player on spots 1 to {spot}.").format(
                    spot=last_rectangle - 1
                ),
                _("On spot {spot}, the last rectangle, you no longer count as in the rows.").format(
                    spot=last_rectangle
                ),
                _("Such help moves you one spot, and you still take your own turn."),
            ),
        ),
    )
    return Section("turn", _("Your turn"), paragraphs)


def _tasks(course: Course) -> Section:
    paragraphs = (
        paragraph(
            _("To spots {spots}, the rectangles.").format(spots=course.span(Task.FOURS)),
            _("Throw {least} to {most} dice, as you choose.").format(
                least=DICE[Task.FOURS][0], most=DICE[Task.FOURS][-1]
            ),
            _("A multiple of 4 moves you."),
            _(
                "But on 12, 24 or 36, which are multiples of 6 too, a right neighbor who is in the rows gets"
                " a question."
            ),
            _("A right answer moves them instead of you, and a wrong one moves you."),
            _("If that neighbor has left the rows, you simply move."),
        ),
        paragraph(
            *with_lead(
                _("**To spots {spots}, the center triangles,** one after the other, counterclockwise."),
                spots=course.span(Task.FIVES),
            ),
            _("Throw exactly {count} dice.").format(count=DICE[Task.FIVES][0]),
            _("A multiple of 5 moves you."),
            _("But on 20, a multiple of 4 too, everyone in the rows gets the same question."),
            _("The first to answer correctly moves instead of you."),
            ours(
                _(
                    "You move only if all of them are wrong: that is how we read the inventor, who gives you the move"
                    " on a wrong answer."
                ),
                _("With nobody in the rows, 20 simply moves you."),
            ),
        ),
        paragraph(
            _("A gift."),
            _(
                "If those five dice make any other multiple of 4, you stay, and the player furthest behind in the rows"
                " moves."
            ),
            _("If several are equally far behind, they get a question, and the first to answer correctly moves."),
            ours(_("With no right answer, or nobody in the rows, nobody moves.")),
        ),
        paragraph(
            _("To spots {spots}, the corner triangles.").format(spots=course.span(Task.PRIME)),
            _throw(Task.PRIME),
            _("A prime number, which only 1 and itself divide, moves you; 1 is not one."),
            ours(_("The inventor's list of primes has 39, but that is 3 × 13, so we overrule her: it does not count.")),
        ),
        paragraph(
            _("To spot {spot}, the square in a square.").format(spot=course.span(Task.BIRTHDAY)),
            _("Ask your left neighbor's birthday, and write it in eight digits, like {date}.").format(
                date=EXAMPLE_BIRTHDAY
            ),
            _throw(Task.BIRTHDAY),
            _("The sum of any three of the digits moves you: here 1 + 9 + 4 = 14, or 7 + 3 + 6 = 16, among others."),
            ours(_("Zeros count, and no digit is used more often than it is written.")),
        ),
        paragraph(
            _("To spot {spot}, the last square.").format(spot=course.span(Task.SIX)),
            _("On your turn, the others throw for you: one die each, all at once."),
            _("If there is a six, you pick a card, and another player reads it out."),
            _("A right answer takes you to the last square."),
            _("No six, or a wrong answer, is a failure: try again on your next turn, with a new throw for a six."),
            _("A second failure sends you back to spot {spot}, and you go on from there as before.").format(
                spot=course.setback
            ),
            ours(_("Your count of failures then starts again.")),
        ),
    )
    return Section("tasks", _("What each spot asks for"), paragraphs)


def _questions() -> Section:
    text = paragraph(
        "",
        _("Nobody is asked their own question: that is what the sketches are for."),
        _("A used card is thrown away."),
        _("For the last square, the player asked picks the card, still folded, and hands it over to be read."),
        ours(
            _("Otherwise the thrower takes a usable card from the pile, and reads out its question."),
            _("A card is usable if none of those asked wrote it."),
            _("Each player asked has one guess, and calls it out as soon as they like."),
            _("When no usable card is left, someone who is not answering writes a new one."),
        ),
    )
    return Section("questions", _("Questions"), (text,))


def _end(course: Course) -> Section:
    paragraphs = (
        paragraph(
            _("Winning."),
            _("The first to reach spot {spot} wins.").format(spot=course.length),
            _("With three or four, the rest may play on."),
            _("Those who have finished still ask questions, give their birthday and throw for sixes."),
        ),
        paragraph(
            _("A joker, if you like."),
            _("Give one die a symbol in place of a number."),
            ours(_("Put a sticker over that die's 1, and make it one of your dice whenever you throw for a sum.")),
            _("When the symbol shows, the thrower picks any value from 1 to 6."),
            _("There is no joker in the throw for the last square."),
        ),
        paragraph(
            _("Make your own rules."),
            _("The inventor revised hers, but expects surprises, such as running short of questions."),
            _("She invites you to settle them your own way, and to enjoy it."),
        ),
    )
    return Section("end", _("The end, and more ways to play"), paragraphs)
