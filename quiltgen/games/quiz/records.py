"""Records of the dice game: writing turns down, and playing them back."""

from collections.abc import Sequence

from quiltgen.gameplay.marks import Track
from quiltgen.gameplay.record import Record, broken_rule, seat_players
from quiltgen.games.quiz.rules import Course, Quiz, Standing, Throw
from quiltgen.games.quiz.tasks import parse_birthday
from quiltgen.model.errors import InputError, RuleError, located
from quiltgen.model.json_object import Json, JsonObject, whole_number
from quiltgen.model.options import Game


def write_record(quiz: Quiz, turns: list[Json]) -> Json:
    players = list(quiz.players)
    return {"game": Game.QUIZ.value, "players": players, "birthdays": dict(quiz.birthdays), "turns": turns}


def set_up(tracks: Sequence[Track], record: Record) -> tuple[Quiz, Standing]:
    players = seat_players(record.texts("players"), (track.color for track in tracks))
    birthdays = {color: parse_birthday(str(day)) for color, day in record.by_player("birthdays", players).items()}
    quiz = Quiz(Course(len(tracks[0].patches)), players, birthdays, record.flag("play_on"))
    placed = {color: whole_number(spot) for color, spot in record.by_player("position", players).items()}
    return quiz, quiz.start(placed)


def play_turn(quiz: Quiz, standing: Standing, entry: object) -> Standing:
    turn = JsonObject.of(entry, ("dice", "correct"))
    if "dice" not in turn.values:
        raise InputError('"dice" is missing. List the value of each die.')
    standing = quiz.throw(standing, read_dice(turn))
    if turn.values.get("correct") is not None:
        return quiz.answer(standing, quiz.player(turn.text("correct")))
    if standing.question and "correct" not in turn.values:
        asked = quiz.names(standing.question.asked)
        raise RuleError(f'A question falls due for {asked}, so "correct" must name who answered correctly, or be null.')
    return quiz.answer(standing, None) if standing.question else standing


def read_dice(turn: JsonObject) -> tuple[int, ...]:
    faces = turn.items("dice")
    if None in faces:
        raise InputError('one of the "dice" is null. Write the number that it showed.')
    return tuple(map(whole_number, faces))


def read_throw(quiz: Quiz, entry: object) -> Throw:
    """Read a turn that play_turn has accepted. "joker" and "question" change nothing, so they are never refused."""
    turn = JsonObject.of(entry)
    correct, card = turn.optional_text("correct"), turn.values.get("question")
    return Throw(
        read_dice(turn),
        has_joker=turn.values.get("joker") is True,
        card=card if isinstance(card, str) else None,
        is_settled=True,
        correct=None if correct is None else quiz.players[quiz.player(correct)],
    )


def write_turn(quiz: Quiz, standing: Standing, throw: Throw) -> Json:
    turn: Json = {"dice": list(throw.dice)}
    if throw.has_joker:
        turn["joker"] = True
    if throw.card:
        turn["question"] = throw.card
    if quiz.throw(standing, throw.dice).question:
        turn["correct"] = throw.correct
    return turn


def replay(tracks: Sequence[Track], record: Record) -> Json:
    quiz, standing = set_up(tracks, record)
    for number, entry in enumerate(record.items("turns"), 1):
        try:
            with located(f"turn {number}"):
                standing = play_turn(quiz, standing, entry)
        except RuleError as error:
            return broken_rule(error, number)
    return outcome(quiz, standing)


def outcome(quiz: Quiz, standing: Standing) -> Json:
    answer: Json = {
        "turn": None if standing.turn is None else quiz.players[standing.turn],
        "winner": quiz.players[standing.places[0]] if standing.places else None,
        "position": dict(zip(quiz.players, standing.spots, strict=True)),
    }
    if quiz.play_on:
        answer["places"] = [quiz.players[player] for player in standing.places]
    return answer
