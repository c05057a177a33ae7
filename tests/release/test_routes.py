"""A request that a release's studio answered is still answered, with every key that it had."""

import json
import shutil
from urllib.parse import unquote
from urllib.request import urlopen

import pytest
from support.release import RELEASES, SECOND, geometry, kept, key_paths
from support.studio import running_studio

import quiltgen

KEPT = {name: json.loads((path / "studio-routes.json").read_text(encoding="utf-8")) for name, path in RELEASES.items()}
SAMPLES = [
    pytest.param(sample, routes["patterns"], id=f"{name}{sample['route']}")
    for name, routes in KEPT.items()
    for sample in routes["samples"]
]
FILE_STARTS = {"pdf": b"%PDF", "xlsx": b"PK", "zip": b"PK", "png": b"\x89PNG"}


@pytest.fixture(scope="module")
def designs(tmp_path_factory):
    return tmp_path_factory.mktemp("designs")


@pytest.fixture(scope="module")
def address(tmp_path_factory, designs):
    with running_studio("--port", 0, "--folder", designs, folder=tmp_path_factory.mktemp("studio")) as found:
        yield found.rstrip("/")


@pytest.fixture
def studio(address, designs):
    """The address of a studio whose folder of designs is as the second release left it."""
    shutil.rmtree(designs)
    shutil.copytree(SECOND / "designs", designs)
    return address


def with_patterns(value, patterns):
    """The samples name their long pattern texts, which are kept once."""
    if isinstance(value, dict):
        return {key: with_patterns(inner, patterns) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_patterns(inner, patterns) for inner in value]
    return patterns.get(value, value)


def body_of(request, patterns):
    if not isinstance(request, dict):
        return request and request.encode()
    return json.dumps(with_patterns(request, patterns)).encode()


@pytest.mark.parametrize(("sample", "patterns"), SAMPLES)
def test_a_released_route_keeps_its_answers_keys(studio, sample, patterns):
    with urlopen(studio + sample["route"], body_of(sample["request"], patterns), timeout=120) as response:
        data, headers = response.read(), response.headers
    if "type" in sample:
        assert headers["Content-Type"].startswith(sample["type"])
        assert len(data) > 200
        return
    answer = json.loads(unquote(headers["X-Document"]) if "name" in sample else data)
    assert set(sample["keys"]) - key_paths(answer) == set()
    if "name" in sample:
        assert answer["name"] == sample["name"]
        assert len(data) > 200
        assert data.startswith(FILE_STARTS.get(sample["name"].rpartition(".")[2], b""))


def test_the_second_releases_folder_of_designs_opens_whole(studio, tmp_path):
    def ask(job, **values):
        with urlopen(f"{studio}/api/designs/{job}", json.dumps(values).encode(), timeout=120) as response:
            return json.load(response)

    listed = ask("list")
    assert sorted(card["name"] for card in listed["designs"]) == ["Classic", "Zoë’s stars"]
    assert [card["name"] for card in listed["deleted"]] == ["Bricks"]
    for file, name in (("zoës-stars.toml", "sashed"), (ask("restore", file="bricks.toml")["file"], "oblong")):
        (tmp_path / "opened.toml").write_text(ask("open", file=file)["design"]["pattern"], encoding="utf-8")
        assert geometry(quiltgen.load(tmp_path / "opened.toml")) == kept(SECOND, name)["geometry"]
