"""The studio's one entry point: a job's name and its bytes go in, and a reply comes out. It knows no transport."""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from quiltgen.api.document import Document
from quiltgen.api.play import first_release, offers, picture, rematch, turns
from quiltgen.api.play import opening as record_files
from quiltgen.api.studio import backup, downloads, edits, figures, links, opening, photos, repair, stash
from quiltgen.api.studio.designs import Designs, shipped_thumbnail
from quiltgen.api.studio.edits.colors import suggest_color
from quiltgen.api.studio.edits.sizes import list_sizes
from quiltgen.api.studio.messages import for_page
from quiltgen.api.studio.setting_view import setting_samples
from quiltgen.model import limits
from quiltgen.model.errors import InputError, QuiltgenError
from quiltgen.model.json_object import Json, JsonObject
from quiltgen.model.quilt import Quilt
from quiltgen.model.words import one_of

_MOST_WARNINGS = 5  # over HTTP they travel in a header, whose size is limited


@dataclass(frozen=True)
class Reply:
    """The answer to a job. Its status is 200, or 400 for bad input, or 422 for any other refusal."""

    data: bytes
    media_type: str | None = "application/json"
    status: int = 200
    document: Json | None = None  # for a download: its name, summary and warnings


@dataclass(frozen=True)
class Job:
    """A function from a request's body and query to its reply, with what a transport must know about it."""

    run: Callable[[bytes, JsonObject], Reply]
    most_bytes: int = limits.MAX_FILE_BYTES  # of the body; 0 if it takes none
    uses_folder: bool = False  # such a job must never be interrupted


class Studio:
    """One running studio: its folder of designs, and the quilt that it was started with."""

    def __init__(self, quilt: Quilt, is_chosen: bool, designs: Designs) -> None:
        """`is_chosen` says that the user asked for this quilt, which then opens in place of her last design."""
        self._quilt, self._is_chosen, self._designs = quilt, is_chosen, designs
        self._launch = secrets.token_hex(8)
        folder = designs.folder
        self.jobs = {
            "start": Job(lambda _body, _query: _json_reply(self._first_answer), most_bytes=0),
            "thumbnail": Job(lambda _body, query: Reply(*designs.thumbnail(query)), most_bytes=0, uses_folder=True),
            "photo": Job(lambda _body, query: Reply(*photos.shown_photo(folder, query.text("name"))), most_bytes=0),
            "photos/add": Job(lambda body, _query: _json_reply(photos.add_photo(folder, body)), uses_folder=True),
            "stash/list": _json_job(partial(stash.list_stash, folder), uses_folder=True),
            "stash/add": _json_job(partial(stash.add_to_stash, folder), uses_folder=True),
            "stash/remove": _json_job(partial(stash.remove_from_stash, folder), uses_folder=True),
            "stash/load": Job(lambda body, _query: _json_reply(stash.load_into_stash(folder, body)), uses_folder=True),
            "upload": Job(_upload, most_bytes=opening.MAX_UPLOAD_BYTES),
            "download": Job(lambda body, _query: _file_reply(*downloads.download(_read_json(body), folder.path))),
            "show": _json_job(opening.show),
            "shipped": _json_job(opening.open_shipped),
            "generate": _json_job(opening.open_generated),
            "blank": _json_job(opening.open_blank),
            "medallion": _json_job(opening.open_medallion),
            "block": _json_job(opening.open_block),
            "edit": _json_job(edits.edit),
            "repair": _json_job(repair.repair),
            "color": _json_job(suggest_color),
            "setting-samples": _json_job(setting_samples),
            "sizes": _json_job(list_sizes),
            "fabric": _json_job(figures.figures),
            "option": _json_job(downloads.checked_option),
            "carry-over": _json_job(opening.carry_over),
            "designs/list": _json_job(designs.listed, uses_folder=True),
            "designs/open": _json_job(designs.open, uses_folder=True),
            "designs/save": _json_job(designs.save, uses_folder=True),
            "designs/choose": _json_job(designs.choose, uses_folder=True),
            "designs/copy": _json_job(designs.copy, uses_folder=True),
            "designs/rename": _json_job(designs.rename, uses_folder=True),
            "designs/delete": _json_job(designs.delete, uses_folder=True),
            "designs/restore": _json_job(designs.restore, uses_folder=True),
            "backup/make": Job(self._make_backup, backup.MAX_BACKUP_BYTES, uses_folder=True),
            "backup/restore": Job(self._restore_backup, backup.MAX_BACKUP_BYTES, uses_folder=True),
            "link/make": _json_job(links.make_link),
            "link/open": _json_job(links.open_link),
            "play/offers": _json_job(offers.offers),
            "play/board": _json_job(picture.board_picture),
            "play/turn": _json_job(turns.turn),
            "play/design": _json_job(rematch.compare_design),
            "play/record": _json_job(record_files.saved_record),
            "play/records": _json_job(record_files.list_records),
            "play/open": _json_job(record_files.open_record),
            "race": _json_job(first_release.race_turn),
            "quiz": _json_job(first_release.quiz_turn),
        }

    def dispatch(self, job: str, body: bytes = b"", query: Mapping[str, str] | None = None) -> Reply:
        """Run the job of this name. A refusal is a reply too, with its message under "error"."""
        try:
            return self.jobs[one_of(job, self.jobs, "job")].run(body, JsonObject.of(query or {}))
        except QuiltgenError as error:
            return _json_reply({"error": for_page(error.message)}, 400 if isinstance(error, InputError) else 422)

    def prepare_gallery(self) -> None:
        """Draw the shipped patterns' thumbnails before the page asks for them."""
        for name in self._first_answer["patterns"]:
            shipped_thumbnail(name)

    def _make_backup(self, body: bytes, _query: JsonObject) -> Reply:
        return _file_reply(*backup.make_backup(self._designs.folder, _parse_json(body)))

    def _restore_backup(self, body: bytes, _query: JsonObject) -> Reply:
        return _json_reply(backup.restore_backup(self._designs.folder, body))

    @cached_property
    def _first_answer(self) -> Json:
        return {
            **opening.choices(),
            "options": downloads.offered_options(),
            "design": opening.opened(photos.with_photos_kept(self._quilt, self._designs.folder)),
            "most_backup_bytes": backup.MAX_BACKUP_BYTES,
            "chosen": self._is_chosen,
            "launch": self._launch,
        }


def _json_job(function: Callable[[JsonObject], Json], uses_folder: bool = False) -> Job:
    return Job(lambda body, _query: _json_reply(function(_read_json(body))), uses_folder=uses_folder)


def _read_json(body: bytes) -> JsonObject:
    limits.check_file_size(len(body))
    return _parse_json(body)


def _parse_json(body: bytes) -> JsonObject:
    try:
        return JsonObject.of(json.loads(body))
    except (ValueError, RecursionError):
        raise InputError("the request is not JSON. Reload the page.") from None


def _json_reply(values: Json, status: int = 200) -> Reply:
    return Reply(json.dumps(values, separators=(",", ":"), check_circular=False).encode(), status=status)


def _upload(body: bytes, query: JsonObject) -> Reply:
    return _json_reply(opening.open_file(body, query.optional_text("name") or "", query))


def _file_reply(name: str, document: Document) -> Reply:
    warnings = [for_page(warning) for warning in document.warnings[:_MOST_WARNINGS]]
    return Reply(document.data, None, document={"name": name, "summary": document.summary, "warnings": warnings})
