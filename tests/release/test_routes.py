"""A request that the first release's studio answered is still answered, with every key that it had."""

import json
from urllib.parse import unquote
from urllib.request import urlopen

import pytest
from support.release import FIRST, key_paths
from support.studio import running_studio

KEPT = json.loads((FIRST / "studio-routes.json").read_text(encoding="utf-8"))
FILE_STARTS = {"pdf": b"%PDF", "xlsx": b"PK", "toml": b""}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with running_studio("--port", 0, folder=tmp_path_factory.mktemp("studio")) as address:
        yield address.rstrip("/")


def body_of(request):
    """The samples name their long pattern texts, which are kept once."""
    if not isinstance(request, dict):
        return request and request.encode()
    if "pattern" in request:
        request = {**request, "pattern": KEPT["patterns"][request["pattern"]]}
    return json.dumps(request).encode()


@pytest.mark.parametrize("sample", KEPT["samples"], ids=lambda sample: sample["route"])
def test_a_released_route_keeps_its_answers_keys(studio, sample):
    with urlopen(studio + sample["route"], body_of(sample["request"]), timeout=120) as response:
        data, about = response.read(), response.headers["X-Document"]
    answer = json.loads(unquote(about) if "name" in sample else data)
    assert set(sample["keys"]) - key_paths(answer) == set()
    if "name" in sample:
        assert answer["name"] == sample["name"]
        assert len(data) > 200
        assert data.startswith(FILE_STARTS[sample["name"].rpartition(".")[2]])
