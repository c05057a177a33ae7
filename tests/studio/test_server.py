import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from support.boards import CLASSIC, plain_quilt
from support.studio import running_studio

from quiltgen.studio.job_thread import JobThread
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


JOBS = "repair show shipped generate blank block edit color fabric option download upload designs/open designs/save"


@pytest.mark.parametrize("job", JOBS.split())
@pytest.mark.parametrize("body", [b"", b"[]", b"{}", b"\xff\xfe{", b'{"pattern": 1, "record": 2, "name": "\\ud800"}'])
def test_a_malformed_request_gets_a_message(address, job, body):
    status, answer = send(address, f"/api/{job}", body)
    assert (status, list(json.loads(answer))) == (400, ["error"])


def test_dispatch_needs_no_server(tmp_path):
    script = f"""if True:
        import sys, pathlib, quiltgen
        from quiltgen.api.studio.designs import Designs
        from quiltgen.api.studio.dispatch import Studio
        studio = Studio(quiltgen.load("classic"), False, Designs(pathlib.Path({str(tmp_path)!r}), []))
        print([studio.dispatch(job).status for job in ("start", "show", "nothing")])
        print({{"starlette", "uvicorn"}} & set(sys.modules))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines() == [
        "[200, 400, 400]",
        "set()",
    ]


def test_a_job_that_nobody_waits_for_can_be_stopped():
    is_running = threading.Event()

    def endless():
        while True:
            is_running.set()

    thread = JobThread(endless)
    thread.start()
    is_running.wait()
    assert thread.try_to_stop()
    thread.join(60)
    assert not thread.is_alive()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C to a whole console")
@pytest.mark.parametrize("is_abandoned", [True, False])
def test_ctrl_c_closes_the_studio_quietly_during_a_long_job(tmp_path, is_abandoned):
    """The job stands in for a booklet that would take minutes."""
    script = """if True:
        import time
        from quiltgen.api.studio import opening
        def endless(request):
            print("working", flush=True)
            try:
                while True: time.sleep(0.01)
            finally:
                print("stopped", flush=True)
        opening.show = endless
        from quiltgen.__main__ import start
        start()
    """
    command = [sys.executable, "-uc", script, "studio", "--no-open", "--port", "0", "--folder", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        deadline = threading.Timer(60, process.kill)
        deadline.start()
        address = next(word for line in process.stdout for word in line.split() if word.startswith("http://"))
        with closing(HTTPConnection(urlsplit(address).netloc)) as connection:
            connection.request("POST", "/api/show", "{}")
            assert "working\n" in process.stdout
            if is_abandoned:
                connection.close()
                assert "stopped\n" in process.stdout
            process.send_signal(signal.SIGINT)
            complaints = process.stderr.read()
        deadline.cancel()
    assert process.returncode != -signal.SIGKILL
    assert "Traceback" not in complaints
    assert "ERROR" not in complaints


def test_no_help_on_the_page_speaks_of_the_command_line(address):
    offered = json.loads(send(address, "/api/start")[1])["options"]
    helps = [option["help"] for group in offered.values() for option in group]
    assert [text for text in helps if "unless given" in text or "--" in text] == []
