import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from support.boards import CLASSIC, RED_WALL, plain_quilt, quilt_of, repainted
from support.studio import running_studio

from quiltgen.model.spots import parse_spot
from quiltgen.studio.server import listen


def send(address, path, body=None, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


@pytest.fixture
def ask(address):
    def answer(job, pattern=CLASSIC, **values):
        return json.loads(send(address, f"/api/{job}", json.dumps({"pattern": pattern, **values}))[1])

    return answer


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_taken_port_gets_another():
    with socket.create_server(("127.0.0.1", 0)) as taken, running_studio("--port", taken.getsockname()[1]) as other:
        assert urlsplit(other).port != taken.getsockname()[1]
        assert send(other, "/")[0] == 200


@pytest.mark.parametrize(
    "headers",
    [{"Host": "quilts.example"}, {"Origin": "http://quilts.example"}, {"Origin": "null"}, {"Host": "localhost:1"}],
)
def test_a_foreign_host_or_origin_is_refused(address, headers):
    assert send(address, "/api/shipped", '{"name": "classic"}', Origin=address[:-1])[0] == 200
    assert send(address, "/api/shipped", '{"name": "classic"}', **headers)[0] == 403
    assert send(address, "/", **headers)[0] == 403


def test_no_path_in_a_request_is_read_or_written(tmp_path):
    (tmp_path / "private.toml").write_text(CLASSIC, encoding="utf-8")
    with running_studio("--port", 0, folder=tmp_path) as address:
        assert [send(address, path)[0] for path in ("/private.toml", "/../routes.py")] == [404, 404]
        assert send(address, "/api/shipped", '{"name": "private.toml"}')[0] == 400
        assert send(address, "/api/show", '{"pattern": "private.toml"}')[0] == 400
        assert send(address, "/api/upload?name=copy.toml", CLASSIC.encode())[0] == 200
    assert [path.name for path in tmp_path.iterdir()] == ["private.toml"]


def test_the_limits_apply_to_requests(address, ask):
    assert b"5 MB" in send(address, "/api/upload?name=big.csv", b" " * (5 * 2**20 + 1))[1]
    assert "200 × 200" in ask("show", plain_quilt("R " * 201))["error"]
    assert "4 m" in ask("edit", edit="resize", size="5m")["error"]


@pytest.mark.parametrize("job", ["show", "shipped", "generate", "edit", "fabric", "download", "upload"])
@pytest.mark.parametrize("body", [b"", b"[]", b"{}", b"\xff\xfe{", b'{"pattern": 1, "record": 2, "name": "\\ud800"}'])
def test_a_malformed_request_gets_a_message(address, job, body):
    status, answer = send(address, f"/api/{job}", body)
    assert (status, list(json.loads(answer))) == (400, ["error"])


@pytest.mark.parametrize(
    ("symmetry", "changed"),
    [
        ("none", {"D1": "R/b"}),
        ("mirror", {"D1": "R/b", "I1": "b\\R", "D12": "R\\b", "I12": "b/R"}),
        ("turn", {"D1": "R/b", "L4": "y\\G", "I12": "r/B", "A9": "Y\\g"}),
    ],
)
def test_painting_with_symmetry(ask, symmetry, changed):
    view = ask("edit", edit="paint", spots=["D1"], fabric="red", second="blue-light", kind="/", symmetry=symmetry)
    assert quilt_of(view["pattern"]).pattern.grid == quilt_of(repainted(**changed)).pattern.grid


def test_painting_keeps_the_piecing_unless_told_otherwise(ask):
    pattern = quilt_of(ask("edit", edit="paint", spots=["F10"], fabric="pink")["pattern"]).pattern
    assert pattern[parse_spot("F10")] == quilt_of(repainted(F10="P^p")).pattern[parse_spot("F10")]


def test_claiming_a_game_or_renaming_keeps_the_size(ask):
    view = ask("edit", plain_quilt("R B"), edit="games", games=["friends"])
    view = ask("edit", view["pattern"], edit="rename", name=" Zoë's  quilt ")
    assert (view["games"], view["name"], view["size"]["label"]) == ({"friends": False}, "Zoë's quilt", "11.5 × 6.5 cm")


def test_a_color_in_use_cannot_be_removed(ask):
    assert "still in the quilt" in ask("edit", edit="remove-color", name="pink")["error"]


def test_a_board_with_no_working_game_is_not_printed(ask):
    assert "cannot reach" in ask("download", repainted(**RED_WALL, L12="Y"), file="kit.pdf")["error"]
