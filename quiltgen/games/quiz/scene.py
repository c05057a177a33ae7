"""A match of With a Little Help From My Friends at the moment that the Play tab shows."""

from dataclasses import replace
from random import Random

from quiltgen.gameplay.marks import Track
from quiltgen.gameplay.screen.match import Match, Moment
from quiltgen.gameplay.screen.scene import Ranking, common_view, log_entry, notice, player_row
from quiltgen.gameplay.verdict import board_for
from quiltgen.games.quiz import advice, bots, commentary, records
from quiltgen.games.quiz.birthdays import for_date_field, typed_birthday
from quiltgen.games.quiz.questions import Level, find_card
from quiltgen.games.quiz.rules import Question, Standing, Throw
from quiltgen.games.quiz.table import QuizTurn
from quiltgen.games.quiz.tasks import FACES, Task
from quiltgen.model.errors import InputError, RuleError
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.options import Game, choose
from quiltgen.model.words import capitalized, counted, listing, one_of

BOT = "bot"

_ACTIONS = ("throw", "bot", "birthday", "joker", "card", "guess", "answer")
# The steps at which a turn can wait for a person. Each wrong guess at a shared question is one step more.
_START, _JOKER, _QUESTION = range(3)


def circle_place(tracks: tuple[Track, ...], color: str) -> str:
    """Return the name of a player's seat, which outlasts a color's new name."""
    return f"circle {[track.color for track in tracks].index(color) + 1}"


class QuizScene:
    def __init__(self, match: Match) -> None:
        match = _with_birthdays_for_bots(match)
        self.tracks = board_for(match.quilt, Game.QUIZ)
        self.quiz, start = records.set_up(self.tracks, match.record)
        self.standings = [start]
        for turn in match.turns:
            self.standings.append(records.play_turn(self.quiz, self.standings[-1], turn))
        self.throws = [_with_guesses(records.read_throw(self.quiz, turn), turn) for turn in match.turns]
        self._waiting = None if match.open_throw is None else self._read_waiting_throw(match.open_throw)
        self.match = match = replace(match, open_step=_step_of(self._waiting))
        self.standing = self.standings[match.now.turns]
        self.due = QuizTurn(
            self.quiz,
            self.standing,
            [color for color in self.quiz.players if not match.is_person(color)],
            match.joker,
            {color: choose(Level, level, "level") for color, level in match.levels.items()},
            tuple(throw.card for throw in self.throws if throw.card),
        )
        self.throw = self._shown_throw()

    def decisions(self) -> list[Moment]:
        moments = []
        throws = [*self.throws, self._waiting] if self._waiting else self.throws
        for count, (standing, throw) in enumerate(zip(self.standings, throws, strict=False)):
            if self.match.is_person(self._mover(standing)):
                moments += [Moment(count), Moment(count, _JOKER)] if throw.has_joker else [Moment(count)]
            due = replace(self.due, standing=standing)
            for guesses in range(len(throw.guessed) + 1):
                if due.people_asked(_after_guesses(throw, guesses)):
                    moments.append(Moment(count, _QUESTION + guesses))
        return moments

    def act(self, action: str, request: JsonObject) -> Match:
        action = one_of(action, _ACTIONS, "action")
        if action == "birthday":
            color = self.quiz.players[self.quiz.player(request.text("color"))]
            day = bots.any_birthday(Random()) if request.flag("drawn") else typed_birthday(request.text("day"))
            return self._with_birthday(color, day)
        due = replace(self.due, used_cards=(*request.texts("used_cards"), *self.due.used_cards))
        return self._after(self._step(due, action, request))

    def hint(self, request: JsonObject) -> Json:
        quiz, standing, throw = self.quiz, self.standing, self.throw
        if throw is None and quiz.missing_birthday(standing):
            return {"text": "Any date will do, but a real birthday is more fun."}
        if throw is None:
            best = advice.advised_dice(quiz, standing, self.match.joker)
            return {"text": commentary.dice_hint(quiz, standing, self.match.joker), "count": best}
        if throw.joker_due:
            return {"text": commentary.joker_hint(quiz, standing, throw.dice)}
        if card := find_card(throw.card):
            return {"text": "It is one of the answers that are left.", "ruled_out": card.hinted_away(throw.ruled_out)}
        return {"text": "This question is one of your own, so ask whoever thought of it for a clue."}

    def view(self) -> Json:
        quiz, standing, now = self.quiz, self.standing, self.match.now
        turn = None if standing.turn is None else self._mover(standing)
        places = [quiz.players[player] for player in standing.places]
        view = common_view(self.match, Ranking(quiz.players, turn, places, (), now.turns // len(quiz.players)))
        log, rows = self._history()
        view |= {"log": log, "players": rows, "pawns": dict(zip(quiz.players, standing.spots, strict=True))}
        view["notices"] = [*view["notices"], *self._verdict(), *self._last_gift(), *self._taken_back()]
        view["cards_asked"] = [throw.card for throw in self.throws[: now.turns] if throw.card]
        people = filter(self.match.is_person, quiz.birthdays) if turn and not self.match.reviewing else ()
        view["birthdays"] = [self._correctable_birthday(color) for color in people]
        return view | self._next_step() if turn else view

    def throw_step(self) -> Json:
        player, task = self.quiz.due(self.standing)
        return {
            "kind": "throw",
            "text": commentary.task_told(self.quiz, self.standing),
            "counts": list(self.quiz.dice_allowed(task)),
            "advised": advice.advised_dice(self.quiz, self.standing, self.match.joker),
            "task": task.value,
            "label": commentary.throwers_told(self.quiz, player) if task is Task.SIX else "Throw",
        }

    def _step(self, due: QuizTurn, action: str, request: JsonObject) -> Throw:
        mover, throw = self._mover(self.standing), self.throw
        if action in ("throw", "bot"):
            if throw:
                raise InputError("the last throw is not settled. Choose the joker or answer the question first.")
            if (action == "throw") != self.match.is_person(mover):
                raise RuleError(f"It is {capitalized(mover)}'s turn.")
            return due.throw(request.number("count")) if action == "throw" else due.throw_for_bot()
        if throw is None:
            raise InputError("no throw is waiting. Throw the dice first.")
        if action == "joker":
            return due.choose_joker(throw, request.number("face"))
        if action == "card":
            return due.with_card(throw)
        if action == "guess":
            return due.guess(throw, request.text("color"), request.text("answer"))
        return due.answer(throw, request.optional_text("correct"))

    def _after(self, throw: Throw) -> Match:
        if not throw.is_settled:
            values = {key: list(value) if isinstance(value, tuple) else value for key, value in vars(throw).items()}
            return self.match.continued(open_throw=values)
        guesses = {"wrong_guesses": dict(zip(throw.guessed, throw.ruled_out, strict=False))} if throw.guessed else {}
        return self.match.continued([records.write_turn(self.quiz, self.standing, throw) | guesses])

    def _with_birthday(self, color: str, day: str) -> Match:
        """Return the match with a birthday given or corrected. The turns that a wrong one has decided are dropped."""
        match, first_use = self.match, self._first_use_of_birthday(color)
        if first_use is not None and day != self.quiz.birthdays[color]:
            match = match.with_turns(match.turns[:first_use])
        return match.recording(birthdays={**self.quiz.birthdays, color: day})

    def _first_use_of_birthday(self, color: str) -> int | None:
        """Return how many turns were played before the first throw for this player's birthday, if there was one."""
        for count, standing in enumerate(self.standings[:-1]):
            player, task = self.quiz.due(standing)
            if task is Task.BIRTHDAY and self.quiz.players[self.quiz.left_neighbor(player)] == color:
                return count
        return None

    def _correctable_birthday(self, color: str) -> Json:
        day, first_use = self.quiz.birthdays[color], self._first_use_of_birthday(color)
        text = f"{capitalized(color)}'s birthday is {commentary.date_told(day)}."
        if first_use is not None:
            lost = counted(len(self.throws) - first_use, "turn")
            text += f" It has decided a throw, so another date takes back {lost} for good."
        return {"color": color, "place": circle_place(self.tracks, color), "day": for_date_field(day), "text": text}

    def _shown_throw(self) -> Throw | None:
        """Return the throw that waits for a person. A turn that was taken back keeps its dice and its question."""
        count, step = self.match.now
        throw = self.throws[count] if count < len(self.throws) else self._waiting
        if step == _START or throw is None:
            return None
        if step == _JOKER:
            return Throw(throw.dice, has_joker=True, joker_due=True)
        return _after_guesses(throw, step - _QUESTION)

    def _read_waiting_throw(self, values: Json) -> Throw:
        given = JsonObject.of(values)
        dice = records.read_dice(given)
        self.quiz.throw(self.standings[-1], dice)  # refuses dice that cannot be
        guessed, ruled_out = tuple(given.texts("guessed")), tuple(given.texts("ruled_out"))
        joker_due = given.flag("joker_due")
        has_joker = joker_due or given.flag("has_joker")
        return Throw(dice, has_joker, joker_due, given.optional_text("card"), guessed, ruled_out)

    def _verdict(self) -> list[Json]:
        """Return how a ready-made question was answered, until a person does something else."""
        now = self.match.now
        last = max((moment for moment in self.decisions() if moment < now), default=now)
        if self.match.reviewing or self.throw or last.step < _QUESTION:
            return []
        throw = self.throws[last.turns]
        card = find_card(throw.card)
        if card is None:
            return []
        outcome = commentary.outcome_told(self.quiz, *self.standings[last.turns : last.turns + 2])
        if throw.correct and self.match.is_person(throw.correct):
            return [notice("good", f"{capitalized(throw.correct)} is right: “{card.answer}”. {outcome}")]
        return [notice("warning", f"The right answer was “{card.answer}”. {outcome}")]

    def _last_gift(self) -> list[Json]:
        """Return why a pawn has moved on another's throw, until a person does something else."""
        now = self.match.now
        if self.match.reviewing or self.throw:
            return []
        since = max((moment.turns for moment in self.decisions() if moment < now), default=0)
        for count in reversed(range(since, now.turns)):
            before, after = self.standings[count : count + 2]
            if told := commentary.gift_told(self.quiz, before, self.throws[count], after):
                return [notice("tip", told)]
        return []

    def _taken_back(self) -> list[Json]:
        match = self.match
        if match.reviewing or not match.is_rewound or self.throw or not match.is_person(self._mover(self.standing)):
            return []
        return [notice("tip", "This throw is taken back. Throw new dice, or press “Redo” for the old ones.")]

    def _history(self) -> tuple[list[Json], list[Json]]:
        """Return the log, and for each player a row with the dice of their last throw."""
        quiz, log = self.quiz, []
        last: dict[str, tuple[str, Json | None]] = dict.fromkeys(quiz.players, ("", None))
        for count, throw in enumerate(self.throws[: self.match.now.turns]):
            before, after = self.standings[count : count + 2]
            told = commentary.turn_told(quiz, before, throw, after)
            last[self._mover(before)] = told, self._dice(before, throw)
            helped = commentary.who_moved(before, after)
            if helped is not None and helped != before.turn:
                color = quiz.players[helped]
                thrower, name = capitalized(self._mover(before)), capitalized(color)
                news, dice = last[color]
                last[color] = f"{news} {thrower}'s throw moves {name} to spot {after.spots[helped]}.".strip(), dice
            log.append(log_entry(self._mover(before), told))
            log += [log_entry(None, text) for text in commentary.announcements(quiz, before, after)]
        if self.throw:
            last[self._mover(self.standing)] = "", self._dice(self.standing, self.throw)
        rows = [
            player_row(self.match, color, commentary.progress(quiz, self.standing, player), news) | {"dice": dice}
            for player, (color, (news, dice)) in enumerate(last.items())
        ]
        return log, rows

    def _dice(self, standing: Standing, throw: Throw) -> Json:
        """Return the dice to show. The throw for a six has no sum, nor has one whose joker is still to be chosen."""
        has_sum = self.quiz.due(standing)[1] is not Task.SIX and not throw.joker_due
        return {
            "faces": [None, *throw.dice[1:]] if throw.joker_due else throw.dice,
            "has_joker": throw.has_joker,
            "sum": sum(throw.dice) if has_sum else None,
        }

    def _next_step(self) -> Json:
        quiz, standing, throw = self.quiz, self.standing, self.throw
        if owner := quiz.missing_birthday(standing):
            text = commentary.birthday_request(quiz, standing)
            step: Json = {"kind": "birthday", "text": text, "color": owner, "place": circle_place(self.tracks, owner)}
            headline = f"Your birthday, {capitalized(owner)}?"
            return {"waits_for": self._waits_for_person(), "headline": headline, "leading": owner, "step": step}
        if throw and (question := self.due.question(throw)):
            step = self._question(throw, question)
            headline, leading = f"A question for {quiz.names(question.asked)}", quiz.players[question.asked[0]]
            if throw.guessed and (people := step["people"]):
                headline, leading = f"Your guess, {listing(map(capitalized, people), 'or')}", people[0]
            return {"waits_for": self._waits_for_person(), "headline": headline, "leading": leading, "step": step}
        step = self.throw_step()
        if throw and throw.joker_due:
            sums = [{"face": face, "sum": face + sum(throw.dice[1:])} for face in FACES]
            step |= {"kind": "joker", "dice": self._dice(standing, throw), "faces": sums}
        return {"step": step}

    def _question(self, throw: Throw, question: Question) -> Json:
        quiz, card = self.quiz, find_card(throw.card)
        has_bots = any(not self.match.is_person(quiz.players[player]) for player in question.asked)
        return {
            "kind": "question",
            "comes_unasked": True,  # so its buttons wait a moment, lest a press that was meant for another hit them
            "dice": self._dice(self.standing, throw),
            "text": commentary.why_question(quiz, self.standing, throw.dice, question),
            "stakes": commentary.stakes(quiz, self.standing, question),
            "people": self.due.people_asked(throw),
            "missed": [f"{capitalized(color)} has guessed wrongly." for color in throw.guessed],
            "bots_wait": "A bot guesses only after the people have." if has_bots else "",
            "source": None if card else commentary.who_asks(quiz, question),
            "card": card and {"question": card.question, "choices": card.choices, "ruled_out": throw.ruled_out},
        }

    def _waits_for_person(self) -> str:
        return "nobody" if self.match.reviewing else "person"

    def _mover(self, standing: Standing) -> str:
        return self.quiz.players[self.quiz.due(standing)[0]]


def _step_of(waiting: Throw | None) -> int:
    if waiting is None:
        return _START
    return _JOKER if waiting.joker_due else _QUESTION + len(waiting.guessed)


def _after_guesses(throw: Throw, count: int) -> Throw:
    """Return a throw as it was after the first `count` wrong guesses at its question."""
    guessed, ruled_out = throw.guessed[:count], throw.ruled_out[:count]
    return replace(throw, guessed=guessed, ruled_out=ruled_out, is_settled=False, correct=None)


def _with_guesses(throw: Throw, turn: object) -> Throw:
    """Return a recorded throw with its wrong guesses. They change no ruling, so odd ones are passed over."""
    given = JsonObject.of(turn).values.get("wrong_guesses")
    guesses = {color: str(answer) for color, answer in given.items()} if isinstance(given, dict) else {}
    return replace(throw, guessed=tuple(guesses), ruled_out=tuple(guesses.values()))


def _with_birthdays_for_bots(match: Match) -> Match:
    """Return the match with a date drawn for each bot that has none. A person's is asked for when it is needed."""
    players = match.record.texts("players")
    known = match.record.by_player("birthdays", players)
    drawn = {color: bots.any_birthday(Random()) for color in players if not match.is_person(color)}
    return match.recording(birthdays=drawn | known) if drawn.keys() - known.keys() else match
