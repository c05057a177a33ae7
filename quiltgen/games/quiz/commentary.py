"""The dice game in words: what a player needs, why a question falls due, and why somebody moved."""

from calendar import month_name
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import groupby

from quiltgen.gameplay.screen.scene import place_taken
from quiltgen.games.quiz import advice, bots
from quiltgen.games.quiz.questions import find_card
from quiltgen.games.quiz.rules import FAILURES_ALLOWED, Question, Quiz, Standing, Throw
from quiltgen.games.quiz.tasks import Task, chance, good_sums
from quiltgen.model.words import counted, listing

_NEEDS = {
    Task.FOURS: "To reach spot {spot}, {name} needs a sum that is a multiple of 4, such as 4, 8 or 16.",
    Task.FIVES: "To reach spot {spot}, {name} needs five dice that add up to {sums}.",
    Task.PRIME: "To reach spot {spot}, {name} needs dice that add up to a prime, such as 2, 3, 5, 7, 11, 13 or 17.",
    Task.BIRTHDAY: "To reach spot {spot}, {name} needs a sum of three digits of {neighbor}'s birthday, {day}: {sums}.",
    Task.SIX: "To reach spot {spot}, {name} needs a six from {throwers}, and then a right answer.",
}
_HITS = {
    Task.FOURS: "{name} throws {total}, a multiple of 4.",
    Task.FIVES: "{name} throws {total}, a multiple of 5.",
    Task.PRIME: "{name} throws {total}, a prime.",
    Task.BIRTHDAY: "{name} throws {total}, a sum of three digits of the birthday.",
}
_MISSES = {
    Task.FOURS: "{name} throws {total}, which is not a multiple of 4, and stays put.",
    Task.FIVES: "{name} throws {total}, which is not a multiple of 5, and stays put.",
    Task.PRIME: "{name} throws {total}, which is not a prime, and stays put.",
    Task.BIRTHDAY: "{name} throws {total}, which no three digits of the birthday add up to, and stays put.",
}


def task_told(quiz: Quiz, standing: Standing) -> str:
    player, task = quiz.due(standing)
    birthday = quiz.birthday_for(player, task)
    others = [other for other in range(len(quiz.players)) if other != player]
    needs = _NEEDS[task].format(
        spot=standing.spots[player] + 1,
        name=quiz.names([player]),
        neighbor=quiz.names([quiz.left_neighbor(player)]),
        throwers="the others, who throw one die each" if others[1:] else f"{quiz.names(others)}, who throws one die",
        day=birthday and date_told(birthday),
        sums=_in_ranges(good_sums(task, birthday)),
    )
    return f"{needs} {_catch(quiz, standing)}".strip()


def _catch(quiz: Quiz, standing: Standing) -> str:
    """Return what else the throw that is due can bring, if anything."""
    player, task = quiz.due(standing)
    if task is Task.SIX:
        setback = f"{quiz.names([player])} back to spot {quiz.course.setback}"
        if standing.failures[player] < FAILURES_ALLOWED:
            return f"Anything else is a failure, and two send {setback}."
        return f"One more failure sends {setback}."
    if not advice.is_contested(quiz, standing):
        return ""
    sums = listing(sorted(advice.contested_sums(task)), "or")
    if task is Task.FOURS:
        return f"On {sums}, {quiz.names([quiz.right_neighbor(player)])} gets a question, and may take the move."
    rivals = listing((quiz.names([other]) for other in quiz.others_in_rows(standing, player)), "or")
    return f"On {sums}, {rivals} may take the move by a question. Other multiples of 4 are a gift to whoever is last."


def date_told(birthday: str) -> str:
    """Return a date with the month's name, since a browser's date field may put day and month the other way around."""
    day, month, year = birthday.split(".")
    return f"{month_name[int(month)]} {int(day)}, {year} ({birthday})"


def birthday_request(quiz: Quiz, standing: Standing) -> str:
    player, _ = quiz.due(standing)
    name, owner = quiz.names([player]), quiz.names([quiz.left_neighbor(player)])
    return f"{name}'s next task uses the digits of {owner}'s birthday. {owner}, enter yours, or any date you like."


def throwers_told(quiz: Quiz, player: int) -> str:
    """Return who throws for this player's six, as the start of a sentence."""
    return "The others throw" if len(quiz.players) > 2 else f"{quiz.names([quiz.left_neighbor(player)])} throws"


def why_question(quiz: Quiz, standing: Standing, dice: Sequence[int], question: Question) -> str:
    player, task = quiz.due(standing)
    name, asked, total = quiz.names([player]), quiz.names(question.asked), sum(dice)
    if task is Task.SIX:
        return f"{throwers_told(quiz, player)} {listing(dice)}. The six earns {name} the last question."
    if task is Task.FOURS:
        return (
            f"{name} throws {total}, a multiple of both 4 and 6. That gives the right neighbor, {asked}, "
            f"who is still {_in_the_rows(quiz)}, a chance to take the move."
        )
    if question.otherwise is not None:
        return (
            f"{name} throws {total}, a multiple of both 5 and 4. That gives everyone still {_in_the_rows(quiz)} "
            f"a chance to take the move: {asked}."
        )
    return f"{_passed_on(quiz, name, total)} {asked} are level there, so a question decides."


def stakes(quiz: Quiz, standing: Standing, question: Question) -> str:
    player, task = quiz.due(standing)
    name, first = quiz.names([player]), question.asked[0]
    if task is Task.SIX:
        prize = f"A right answer takes {name} to the finish." if standing.places else "A right answer wins the game."
        if standing.failures[player] < FAILURES_ALLOWED:
            return f"{prize} A wrong one is a first failure."
        return f"{prize} A wrong one is the second failure, and sends {name} back to spot {quiz.course.setback}."
    if len(question.asked) == 1:
        prize = f"A right answer moves {quiz.names([first])} to spot {standing.spots[first] + 1}."
    else:
        prize = "Each has one guess, and the first right answer moves that player one spot."
    if question.otherwise is None:
        return f"{prize} Otherwise nobody moves."
    return f"{prize} Otherwise {name} moves to spot {standing.spots[player] + 1}."


def who_asks(quiz: Quiz, question: Question) -> str:
    """Return who asks a question aloud. On the screen, nobody need have written any cards beforehand."""
    return f"{quiz.names([question.author])}, think of a question and ask it aloud."


def turn_told(quiz: Quiz, before: Standing, throw: Throw, after: Standing) -> str:
    player, task = quiz.due(before)
    name, total = quiz.names([player]), sum(throw.dice)
    mover = who_moved(before, after)
    if question := quiz.throw(before, throw.dice).question:
        sentences = [why_question(quiz, before, throw.dice, question), *_answer_told(quiz, throw, question)]
    elif task is Task.SIX:
        sentences = [f"{throwers_told(quiz, player)} {listing(throw.dice)} for {name}: no six."]
    elif mover is None:
        sentences = [_MISSES[task].format(name=name, total=total)]
    elif mover == player:
        sentences = [_HITS[task].format(name=name, total=total)]
    else:
        sentences = [_passed_on(quiz, name, total)]
    if throw.has_joker:
        sentences.insert(0, f"The joker counts as {throw.dice[0]}.")
    if mover is not None or question or task is Task.SIX:
        sentences.append(outcome_told(quiz, before, after))
    return " ".join(sentences)


def who_moved(before: Standing, after: Standing) -> int | None:
    """Return the player whom a turn has moved forward, if any."""
    return next((player for player, spot in enumerate(after.spots) if spot > before.spots[player]), None)


def outcome_told(quiz: Quiz, before: Standing, after: Standing) -> str:
    player, task = quiz.due(before)
    name, mover = quiz.names([player]), who_moved(before, after)
    if mover is not None:
        return f"{quiz.names([mover])} moves to spot {after.spots[mover]}."
    if after.spots[player] < before.spots[player]:
        return f"That is the second failure, so {name} goes back to spot {after.spots[player]}."
    if task is Task.SIX:
        return f"That is a first failure. A second sends {name} back to spot {quiz.course.setback}."
    return "Nobody moves."


def gift_told(quiz: Quiz, before: Standing, throw: Throw, after: Standing) -> str:
    """Return why a throw has moved another player with no question asked, or nothing for any other turn."""
    (player, _), mover = quiz.due(before), who_moved(before, after)
    if mover is None or mover == player or quiz.throw(before, throw.dice).question:
        return ""
    thrower, name = quiz.names([player]), quiz.names([mover])
    return f"{thrower}'s {sum(throw.dice)} is a gift: {name}, furthest behind, moves to spot {after.spots[mover]}."


def announcements(quiz: Quiz, before: Standing, after: Standing) -> list[str]:
    finishers = list(enumerate(after.places))[len(before.places) :]
    return [place_taken(quiz.names([player]), place) for place, player in finishers]


def progress(quiz: Quiz, standing: Standing, player: int) -> str:
    place = f"Spot {standing.spots[player]} of {quiz.course.length}"
    return f"{place}, one failure" if standing.failures[player] and quiz.task(standing, player) else place


def dice_hint(quiz: Quiz, standing: Standing, joker: bool) -> str:
    (_, task), best = quiz.due(standing), advice.advised_dice(quiz, standing, joker)
    if task is Task.SIX:
        return f"There is nothing to choose here. The chance of a six is {percent(chance(task, best))}."
    odds = {count: percent(share) for count, share in advice.chances_now(quiz, standing, joker).items()}
    rivals = [count for count in (best - 1, best + 1) if count in odds]
    if not rivals:
        told = f"There is nothing to choose here. The chance of a sure move is {odds[best]}."
    elif all(odds[count] == odds[best] for count in rivals):
        counts = listing(sorted([best, *rivals]), "or")
        told = f"It hardly matters: with {counts} dice, the chance of a sure move is about {odds[best]}."
    else:
        others = listing(f"{odds[count]} with {count}" for count in rivals)
        told = f"Throw {counted(best, 'die', 'dice')}. The chance of a sure move is {odds[best]}, against {others}."
    if not advice.is_contested(quiz, standing):
        return told
    return f"{told} On {listing(sorted(advice.contested_sums(task)), 'or')}, another player may take your move."


def percent(share: Fraction) -> str:
    """Return a chance in percent, never rounded up to a certainty."""
    return f"{min(float(share), 1 if share == 1 else 0.99):.0%}"


def joker_hint(quiz: Quiz, standing: Standing, dice: Sequence[int]) -> str:
    player, task = quiz.due(standing)
    face = bots.joker_face(quiz, standing, dice)
    total = face + sum(dice[1:])
    if total in good_sums(task, quiz.birthday_for(player, task)):
        return f"Choose {face}. That makes {total}, which is one of the sums that you need."
    return "No value of the joker makes a sum that you need this time."


def _in_ranges(numbers: Collection[int]) -> str:
    """Return numbers in words like "3, 5 to 22, 24 or 25"."""
    parts = []
    for _, pairs in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 4 else run
    return listing(parts, "or")


def _answer_told(quiz: Quiz, throw: Throw, question: Question) -> list[str]:
    if throw.correct is not None:
        verdict = f"{quiz.names([quiz.player(throw.correct)])} answers correctly."
    else:
        verdict = (
            "Nobody answers correctly." if question.asked[1:] else f"{quiz.names(question.asked)} answers wrongly."
        )
    card = find_card(throw.card)
    return [f"“{card.question}”", verdict, f"It is “{card.answer}”."] if card else [verdict]


def _passed_on(quiz: Quiz, name: str, total: int) -> str:
    return (
        f"{name} throws {total}, a multiple of 4 but not of 5. "
        f"That passes the move to whoever is furthest back {_in_the_rows(quiz)}."
    )


def _in_the_rows(quiz: Quiz) -> str:
    return f"in the rows (spots 1 to {quiz.course.spots(Task.FOURS)[-1] - 1})"
