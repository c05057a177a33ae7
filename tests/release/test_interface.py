"""A program written against the first release keeps working, and gets the same answers."""

import json

import pytest
from support.release import FIRST, JSON_COMMANDS, answers, flags, key_paths, signatures

import quiltgen


def kept(name):
    return json.loads((FIRST / "answers" / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "name", ["classic", "color-to-color", "friends", "ohio-star", "generated.toml", "format-1.toml"]
)
def test_geometry_verdict_and_cutting(name):
    assert answers(quiltgen.load(FIRST / name if "." in name else name)) == kept(name)


def test_flags():
    today = flags()
    assert {name: set(old) - set(today[name]) for name, old in kept("interface")["flags"].items()} == {
        name: set() for name in kept("interface")["flags"]
    }


def test_public_functions():
    assert set(kept("interface")["names"]) <= set(quiltgen.__all__)
    for name, old in kept("interface")["functions"].items():
        today = signatures()[name]
        by_position = [parameter for parameter in old if parameter[1]]
        assert today[: len(by_position)] == by_position, name
        assert not [parameter for parameter in old if parameter not in today], name
        assert not [parameter for parameter in today if parameter[2] and parameter not in old], name


@pytest.mark.parametrize("command", JSON_COMMANDS)
def test_json_keys(command, run):
    assert not set(kept("interface")["json"][command]) - key_paths(run(*command.split()).json)
