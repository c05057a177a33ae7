"""A program written against any release keeps working, and gets the same answers."""

from operator import attrgetter

import pytest
from support.release import (
    FIRST,
    JSON_COMMANDS,
    RELEASES,
    SECOND,
    answer_keys,
    answers,
    flags,
    kept,
    key_paths,
    public_objects,
    signatures,
)
from typer.main import get_command

import quiltgen
from quiltgen.cli.main import app

each_release = pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)


@pytest.mark.parametrize(
    "name", ["classic", "color-to-color", "friends", "ohio-star", "generated.toml", "format-1.toml"]
)
def test_geometry_verdict_and_cutting(name):
    assert answers(quiltgen.load(FIRST / name if "." in name else name)) == kept(FIRST, name)


@each_release
def test_flags(release):
    today, released = flags(), kept(release, "interface")["flags"]
    assert [(name, flag) for name, old in released.items() for flag in old if flag not in today[name]] == []
    assert set(released) <= set(today)


def test_the_choices_of_each_flag():
    commands = get_command(app).commands
    for use, old in kept(SECOND, "interface")["choices"].items():
        command, flag = use.split()
        (parameter,) = (each for each in commands[command].params if flag in each.opts)
        assert set(old) <= set(getattr(parameter.type, "choices", old)), use


@each_release
def test_public_functions(release):
    released, functions = kept(release, "interface"), signatures()
    assert set(released["names"]) <= set(quiltgen.__all__)
    for name, old in released["functions"].items():
        today = functions[name]
        by_position = [parameter for parameter in old if parameter[1]]
        assert today[: len(by_position)] == by_position, name
        assert not [parameter for parameter in old if parameter not in today], name
        assert not [parameter for parameter in today if parameter[2] and parameter not in old], name


def test_the_public_parts_of_what_the_functions_return():
    objects, released = public_objects(), kept(SECOND, "interface")["attributes"]
    assert released == {
        name: {part: type(attrgetter(part)(objects[name])).__name__ for part in parts}
        for name, parts in released.items()
    }


@pytest.mark.parametrize("command", JSON_COMMANDS)
def test_json_keys_of_the_first_release(command, run):
    assert not set(kept(FIRST, "interface")["json"][command]) - key_paths(run(*command.split()).json)


@pytest.mark.parametrize("answer", kept(SECOND, "interface")["json"])
def test_json_keys_of_the_second_release(answer, run):
    released = kept(SECOND, "interface")["json"][answer]
    assert not set(released["keys"]) - answer_keys(run, released["commands"])
