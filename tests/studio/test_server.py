import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from support.boards import CLASSIC, plain_quilt
from support.studio import running_studio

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


JOBS = "show shipped generate blank block edit color fabric option download upload designs/open designs/save"


@pytest.mark.parametrize("job", JOBS.split())
@pytest.mark.parametrize("body", [b"", b"[]", b"{}", b"\xff\xfe{", b'{"pattern": 1, "record": 2, "name": "\\ud800"}'])
def test_a_malformed_request_gets_a_message(address, job, body):
    status, answer = send(address, f"/api/{job}", body)
    assert (status, list(json.loads(answer))) == (400, ["error"])
