"""One turn at a table where people and bots play together, from the throw to the last guess."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from quiltgen.games.quiz import bots
from quiltgen.games.quiz.questions import BankQuestion, Level, draw_card, find_card
from quiltgen.games.quiz.rules import Question, Quiz, Standing, Throw
from quiltgen.model.errors import InputError, RuleError
from quiltgen.model.words import one_of


@dataclass(frozen=True)
class QuizTurn:
    """The turn that is due. Each of its steps returns the throw, either settled or waiting for a person."""

    quiz: Quiz
    standing: Standing
    bots: Collection[str]
    joker: bool = False
    levels: Mapping[str, Level] = field(default_factory=dict)
    used_cards: tuple[str, ...] = ()  # the oldest first
    chance: Random = field(default_factory=Random)

    def throw_for_bot(self) -> Throw:
        _, task = self.quiz.due(self.standing)
        dice = bots.roll(bots.dice_count(self.quiz, self.standing, self.joker), self.chance)
        has_joker = self.joker and bots.joker_shows(task, dice)
        if has_joker:
            dice[0] = bots.joker_face(self.quiz, self.standing, dice)
        return self._ask_or_settle(Throw(tuple(dice), has_joker))

    def throw(self, count: int) -> Throw:
        player, task = self.quiz.due(self.standing)
        self.quiz.check_dice_count(self.standing.spots[player] + 1, task, count)
        dice = tuple(bots.roll(count, self.chance))
        if self.joker and bots.joker_shows(task, dice):
            return Throw(dice, has_joker=True, joker_due=True)
        return self._ask_or_settle(Throw(dice))

    def choose_joker(self, throw: Throw, face: int) -> Throw:
        if not throw.joker_due:
            raise InputError("the joker does not show. Throw the dice first.")
        return self._ask_or_settle(Throw((face, *throw.dice[1:]), has_joker=True))

    def question(self, throw: Throw) -> Question | None:
        return None if throw.joker_due else self.quiz.throw(self.standing, throw.dice).question

    def people_asked(self, throw: Throw) -> list[str]:
        """Return the people who still have a guess."""
        return [color for color in self._asked(throw) if color not in self.bots and color not in throw.guessed]

    def with_card(self, throw: Throw) -> Throw:
        """Asks from the bank, at the easiest level of the people who are asked. Bots alone get a medium question."""
        self._due_question(throw)
        levels = [self.levels.get(color, Level.EASY) for color in self.people_asked(throw)]
        level = min(levels, key=list(Level).index, default=Level.MEDIUM)
        return replace(throw, card=draw_card(level, self.used_cards, self.chance).question, ruled_out=())

    def guess(self, throw: Throw, color: str, answer: str) -> Throw:
        """Take one person's answer to a question of the bank."""
        card = self._card(throw)
        if color not in self.people_asked(throw):
            raise RuleError("Only a player who is asked may answer, and only once.")
        answer = one_of(answer, card.choices, "answer")
        if answer == card.answer:
            return self.answer(throw, color)
        missed = replace(throw, guessed=(*throw.guessed, color), ruled_out=(*throw.ruled_out, answer))
        return missed if self.people_asked(missed) else self.answer(missed, None)

    def answer(self, throw: Throw, correct: str | None) -> Throw:
        """Settle the question. If none of the people knew, the bots that were asked have their guess."""
        question = self._due_question(throw)
        if correct is None:
            asked_bots = [player for player in question.asked if self.quiz.players[player] in self.bots]
            knowing = bots.first_to_know(asked_bots, self.chance, bots.USUAL_KNOWLEDGE)
        else:
            knowing = self.quiz.player(correct)
        return replace(throw, is_settled=True, correct=None if knowing is None else self.quiz.players[knowing])

    def _ask_or_settle(self, throw: Throw) -> Throw:
        question = self.question(throw)
        if question is None:
            return replace(throw, is_settled=True)
        if not self.people_asked(throw):
            return self.answer(self.with_card(throw), None)
        return self.with_card(throw) if self.quiz.players[question.author] in self.bots else throw

    def _asked(self, throw: Throw) -> list[str]:
        question = self.question(throw)
        return [self.quiz.players[player] for player in question.asked] if question else []

    def _due_question(self, throw: Throw) -> Question:
        if question := self.question(throw):
            return question
        raise RuleError("No question falls due on this throw, so nobody can answer one.")

    def _card(self, throw: Throw) -> BankQuestion:
        if card := find_card(throw.card):
            return card
        raise InputError("this question is not one of the bank's. Ask it aloud, and say who was right.")
