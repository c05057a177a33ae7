"""Opening a file of game records, to step through one of them."""

import base64
import binascii

from quiltgen.api.play.match import Match, Moment
from quiltgen.api.play.offers import QUIZ_BOT
from quiltgen.api.play.turns import answer, scene_of, title_of
from quiltgen.api.playing import replay
from quiltgen.api.records import carried_board, default_board, quilt_from_text, with_board
from quiltgen.formats.json_lines import read_json_lines
from quiltgen.formats.text import decode
from quiltgen.games.race.bots import BOTS
from quiltgen.games.record import TURNS_KEY, Record
from quiltgen.model.errors import InputError, QuiltgenError, located
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.options import Game
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import counted, quoted


def list_records(request: JsonObject) -> Json:
    """`file` holds the file's bytes in Base64."""
    try:
        data = base64.b64decode(request.text("file"))
    except (binascii.Error, ValueError):
        raise InputError("the file did not arrive whole. Choose it again.") from None
    records = []
    with located(quoted(request.text("name"))):
        for line, values in read_json_lines(decode(data)):
            with located(f"line {line}"):
                record = Record.of(values)
                length = counted(len(record.items(TURNS_KEY[record.game])), "turn")
                title = title_of(record.game, record.texts("players"))
            records.append({"title": title, "summary": f"Line {line}, {length}", "record": record.values})
    return {"records": records}


def open_record(request: JsonObject) -> Json:
    """A record that breaks a rule opens as far as it keeps them."""
    record, notes = Record.of(request.values.get("record")), []
    quilt = carried_board(record)
    if quilt is None:
        quilt = _likeliest_board(record, quilt_from_text(request.text("pattern")))
        notes.append(f"This record does not name its board, so it is shown on the board “{quilt.pattern.name}”.")
    outcome, key = replay(quilt, record.values), TURNS_KEY[record.game]
    turns = record.items(key)
    if "error" in outcome:
        turns = turns[: outcome["at"] - 1]
        notes.append(f"The record is shown up to its turn {outcome['at']}, which breaks a rule. {outcome['error']}")
    kept = Record(with_board(record.values, quilt) | {key: turns})
    match = Match(kept, _bots_in(record), record.values.get("joker") is True, reviewing=True)
    return answer(scene_of(match.showing(Moment(0)))) | {"notes": notes}


def _likeliest_board(record: Record, design: Quilt) -> Quilt:
    """The design in hand if the game can have been played on it, or else whichever board it gets further on."""

    def reach(quilt: Quilt) -> float:
        try:
            return float(replay(quilt, record.values).get("at", "inf"))
        except QuiltgenError:
            return 0

    return design if reach(design) >= max(1, reach(default_board())) else default_board()


def _bots_in(record: Record) -> dict[str, str]:
    """Whatever else stands under "seats" is another program's own note."""
    seats, known = record.values.get("seats"), list(BOTS) if record.game is Game.RACE else [QUIZ_BOT]
    return {color: bot for color, bot in seats.items() if bot in known} if isinstance(seats, dict) else {}
