"""An option is declared once, and is then a flag, a keyword and a field of the studio."""

import copy
from dataclasses import dataclass

import pytest
import typer
from typer.testing import CliRunner

import quiltgen
from quiltgen.cli.options import command
from quiltgen.model.errors import Advice, InputError, located, without_commands
from quiltgen.model.options import Ink
from quiltgen.options.group import Options, option, spelled_out


@dataclass(frozen=True, kw_only=True)
class Label(Options):
    label_ink: Ink = option("The ink.", default=Ink.COLOR, panel="Label")
    copies: int | None = option("How many.", panel="Label")
    dated: bool = option("With the date.", default=False, panel="Label")
    photo: str | None = option("A photo.", panel="Label", is_path=True)


def test_flags_keywords_and_requests_give_the_same_group():
    seen = []

    def sew(*, label: Label):
        seen.append(label)

    app = typer.Typer()
    app.command()(command(sew))
    assert CliRunner().invoke(app, ["--label-ink", "BW", "--copies", "2", "--dated"]).exit_code == 0
    spelled_out(sew)(label_ink=" Bw", copies=2, dated=True)
    seen.append(Label.from_request({"label_ink": "bw", "copies": "2", "dated": True, "other": 1}))
    assert seen == [Label(label_ink=Ink.BW, copies=2, dated=True)] * 3


def test_a_request_names_no_file():
    assert Label.from_request({"photo": "mine.png", "copies": ""}) == Label()
    assert [(field["name"], field["kind"], field["choices"]) for field in Label.listed()] == [
        ("label_ink", "choice", ["color", "low", "bw"]),
        ("copies", "number", []),
        ("dated", "switch", []),
    ]


@pytest.mark.parametrize(
    ("values", "message"),
    [({"label_ink": "colr"}, 'Did you mean "color"'), ({"copies": 1.5}, "whole number"), ({"dated": "no"}, "true or")],
)
def test_a_wrong_value_is_explained(values, message):
    with pytest.raises(InputError, match=message):
        Label.from_request(values)


def test_a_misspelled_keyword_is_not_passed_over(classic):
    with pytest.raises(TypeError, match="papr"):
        quiltgen.play_kit(classic, papr="a3")


def test_a_way_out_for_the_command_line_stays_apart_from_its_cause():
    with pytest.raises(InputError) as caught, located("mine.csv"), located("row 2"):
        raise InputError(Advice("it is unclear.", "Add --range.", "--range", "Delete the rest."))
    message = copy.deepcopy(caught.value.message)
    assert str(caught.value) == "mine.csv: row 2: it is unclear. Add --range."
    assert without_commands(message) == "mine.csv: row 2: it is unclear. Delete the rest."
    assert without_commands(message, {"--range": "Drag a frame."}) == "mine.csv: row 2: it is unclear. Drag a frame."
