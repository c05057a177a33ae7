"""One step of the dice game. The game so far is its record, and `pending` a throw that waits for a person."""

from random import Random

from quiltgen.api.play.boards import quilt_of
from quiltgen.api.playing import quiz_tracks
from quiltgen.games.quiz import bots, records
from quiltgen.games.quiz.rules import Quiz, Standing
from quiltgen.games.quiz.tasks import Task, good_sums
from quiltgen.games.record import Record
from quiltgen.model.errors import InputError
from quiltgen.model.json_object import Json, JsonObject, whole_number
from quiltgen.model.words import capitalized, listing, one_of

_TASKS = {
    Task.FOURS: "a multiple of 4",
    Task.FIVES: "a multiple of 5",
    Task.PRIME: "a prime number",
    Task.BIRTHDAY: "a sum of three digits of the birthday {birthday}: {sums}",
    Task.SIX: "a six from one of the other players, and then a right answer",
}


def quiz_turn(request: JsonObject) -> Json:
    """`action` is throw (with `count`), joker (with `face`) or answer (with `correct`); with none, nothing happens."""
    table = _Table(request)
    if action := request.optional_text("action"):
        steps = {"throw": table.throw, "joker": table.choose_joker, "answer": table.answer}
        steps[one_of(action, steps, "action")]()
    return table.view()


class _Table:
    def __init__(self, request: JsonObject) -> None:
        self.request, self.record, self.chance = request, Record.of(request.values.get("record")), Random()
        self.quiz, self.standing = records.set_up(quiz_tracks(quilt_of(request)), self.record)
        self.turns = list(self.record.items("turns"))
        for turn in self.turns:
            self.standing = records.play_turn(self.quiz, self.standing, turn)
        self.bots = {self.quiz.player(name) for name in request.texts("bots")}
        self.joker, self.joker_due = request.flag("joker"), request.flag("joker_due")
        self.dice = self.pending = [whole_number(face) for face in request.items("pending")]
        self.news = ""

    def throw(self) -> None:
        player, task = self.quiz.due(self.standing)
        if self.pending:
            raise InputError("the last throw is not settled. Choose the joker or answer the question first.")
        if player in self.bots:
            self.pending = bots.throw(self.quiz, self.standing, self.chance, self.joker)
        else:
            count = self.request.number("count")
            self.quiz.check_dice_count(self.standing.spots[player] + 1, task, count)
            self.pending = bots.roll(count, self.chance)
            self.joker_due = self.joker and bots.joker_shows(task, self.pending)
        self.dice = self.pending
        if not self.joker_due:
            self._settle_unless_a_person_is_asked()

    def choose_joker(self) -> None:
        if not (self.joker_due and self.pending):
            raise InputError("the joker does not show. Throw the dice first.")
        self.dice = self.pending = [self.request.number("face"), *self.pending[1:]]
        self.joker_due = False
        self._settle_unless_a_person_is_asked()

    def answer(self) -> None:
        name = self.request.optional_text("correct")
        self._settle(None if name is None else self.quiz.player(name))

    def _settle_unless_a_person_is_asked(self) -> None:
        question = self.quiz.throw(self.standing, self.pending).question
        if not question or self.bots.issuperset(question.asked):
            self._settle(None)

    def _settle(self, correct: int | None) -> None:
        """People answer first. If none of them knows, the bots that were asked have their guess."""
        quiz, before = self.quiz, self.standing
        player, task = quiz.due(before)
        turn: Json = {"dice": self.pending}
        thrown = quiz.throw(before, self.pending)
        name = quiz.names([player])
        news = [f"{name} throws {sum(self.pending)}."]
        if task is Task.SIX:
            news = [f"For {name}, the others throw {listing(self.pending)}."]
        if thrown.question:
            if correct is None:
                asked_bots = [asked for asked in thrown.question.asked if asked in self.bots]
                correct = bots.first_to_know(asked_bots, self.chance, bots.USUAL_KNOWLEDGE)
            turn["correct"] = None if correct is None else quiz.players[correct]
            verdict = "no right answer" if correct is None else f"{quiz.names([correct])} is right"
            news.append(f"A question for {quiz.names(thrown.question.asked)}: {verdict}.")
        self.standing = records.play_turn(quiz, before, turn)
        self.turns.append(turn)
        self.pending, self.news = [], " ".join([*news, _movement(quiz, before, self.standing)])

    def view(self) -> Json:
        quiz, standing = self.quiz, self.standing
        view = {
            **records.outcome(quiz, standing),
            "record": {**self.record.values, "turns": self.turns},
            "failures": dict(zip(quiz.players, standing.failures, strict=True)),
            "dice": self.dice,
            "pending": self.pending,
            "joker_due": self.joker_due,
            "news": self.news,
            "task": None if standing.turn is None else self._task(),
            "question": None,
        }
        if self.pending and not self.joker_due and (question := quiz.throw(standing, self.pending).question):
            author = capitalized(quiz.players[question.author])
            source = (
                f"No fitting card is left, so {author} writes one."
                if question.is_new
                else f"Take a card of {author}'s."
            )
            if question.author in self.bots:
                source = f"{author} is a bot, so let someone else in the room ask it."
            people = [quiz.players[asked] for asked in question.asked if asked not in self.bots]
            view["question"] = {"text": f"A question for {quiz.names(question.asked)}. {source}", "people": people}
        return view

    def _task(self) -> Json:
        player, task = self.quiz.due(self.standing)
        birthday = self.quiz.birthday_for(player, task)
        need = _TASKS[task].format(birthday=birthday, sums=listing(sorted(good_sums(task, birthday)), "or"))
        return {
            "text": f"To reach spot {self.standing.spots[player] + 1}, {self.quiz.names([player])} needs {need}.",
            "counts": list(self.quiz.dice_allowed(task)),
            "advised": bots.advised_dice(self.quiz, self.standing, self.joker),
        }


def _movement(quiz: Quiz, before: Standing, after: Standing) -> str:
    for player, (old, new) in enumerate(zip(before.spots, after.spots, strict=True)):
        if new != old:
            return f"{quiz.names([player])} {'moves' if new > old else 'fails again, and goes back'} to spot {new}."
    return "That is a first failure." if after.failures != before.failures else "Nobody moves."
