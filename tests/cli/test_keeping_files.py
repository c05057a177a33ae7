"""Nothing that a person made is lost, and a command that is run again replaces its own output."""

import json
import os
import signal
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from support import ROOT

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links, permissions or signals")
GAME = b'{"game": "color-to-color", "players": ["red", "blue"], "moves": ["B11-D9"]}\n'
PATTERN = (ROOT / "patterns" / "ohio-star.toml").read_bytes()
OUTPUTS = [
    *(f"export ohio-star -o x.{ending}" for ending in ("svg", "png", "json")),
    *(f"templates ohio-star -o x.{ending}" for ending in ("pdf", "svg", "dxf", "zip", "json")),
    *(f"cutlist ohio-star -o x.{ending}" for ending in ("csv", "json")),
    "pdf ohio-star -o x.pdf",
    "booklet ohio-star -o x.pdf",
    "booklet ohio-star -o x.json",
    "tokens -o x.svg",
    "verify --picture x.png",
]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def photo():
    buffer = BytesIO()
    Image.new("RGB", (9, 9), "red").save(buffer, "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize("command", OUTPUTS)
def test_a_command_replaces_its_own_output(command, run, tmp_path):
    assert run(*command.split(), "--cell", "4cm").code == 0
    first = files(tmp_path)
    again = run(*command.split(), "--cell", "5cm")
    assert (again.code, files(tmp_path).keys()) == (0, first.keys())
    assert files(tmp_path) != first


@pytest.mark.parametrize("name", ["p.jsonl", "p.json", "p.txt"])
def test_proofs_replace_proofs(name, run, tmp_path):
    run("verify", "--proof", name)
    assert run("verify", "--game", "friends", "--proof", name).code == 0
    assert list(files(tmp_path)) == [name]
    assert {json.loads(line)["game"] for line in files(tmp_path)[name].splitlines()} == {"friends"}
    assert run("replay", name).code == 0


@pytest.mark.parametrize("way", ["v.csv", "./v.csv", "nope/../v.csv", "V/../v.csv"])
@pytest.mark.parametrize("maker", ["new v.csv", "generate -o v.csv"])
def test_a_cut_list_never_replaces_a_design(maker, way, run, tmp_path):
    run(*maker.split())
    before, result = files(tmp_path), run("cutlist", "-o", way)
    assert (result.code, files(tmp_path)) == (2, before)
    assert "holds a design" in result.err


@pytest.mark.parametrize("command", ["verify --proof v.txt", "export -o v.json", "pdf -o v.pdf"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_pattern_is_known_under_any_ending(command, encoding, run, tmp_path):
    (tmp_path / command.split()[-1]).write_text(PATTERN.decode(), encoding=encoding)
    before = files(tmp_path)
    assert (run(*command.split()).code, files(tmp_path)) == (2, before)


@pytest.mark.parametrize(
    ("maker", "command"),
    [
        ("new v.csv", "cutlist v.csv -o nope/../v.csv"),
        ("new v.toml", "new nope/../v.toml --from ohio-star"),
        ("new v.xlsx", "generate -o nope/../v.xlsx"),
        ("new v.toml", "new nope/../v.toml --from v.toml --force"),
    ],
)
def test_the_path_that_is_really_written_decides(maker, command, run, tmp_path):
    run(*maker.split())
    before = files(tmp_path)
    assert (run(*command.split()).code, files(tmp_path)) == (2, before)


@pytest.mark.parametrize(
    ("command", "own"),
    [
        ("verify --proof g.jsonl", GAME),
        ("verify --proof g.txt", b"Shopping: thread, batting"),
        ("export -o g.json", GAME),
        ("cutlist -o g.json", b"[" + GAME + b"]"),
        ("export -o g.png", photo()),
        ("export -o g.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>'),
        ("pdf -o g.pdf", b"%PDF-1.7\na pattern that was bought\n%%EOF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_is_kept_beside_the_new_one(command, own, run, tmp_path):
    path = tmp_path / command.split()[-1]
    for kept in (f"g-kept{path.suffix}", f"g-kept-2{path.suffix}"):
        path.write_bytes(own)
        result = run(*command.split())
        assert result.code == 0
        assert files(tmp_path)[kept] == own != path.read_bytes()
        assert f"kept as {kept}" in result.err


def with_a_move_taken_back(proofs):
    first, *rest = proofs.splitlines(keepends=True)
    record = json.loads(first)
    return json.dumps(record | {"moves": record["moves"][:-1]}).encode() + b"\n" + b"".join(rest)


@pytest.mark.parametrize(
    ("command", "change"),
    [
        ("verify --proof g.jsonl", lambda proofs: proofs + GAME),
        ("verify --proof g.jsonl", with_a_move_taken_back),
        ("cutlist -o g.csv", lambda table: table + b"R,B,R\r\nB,R,B\r\n"),
        ("pdf ohio-star -o g.pdf", lambda pdf: pdf + b"99 0 obj <</Subtype /Text>> endobj\n%%EOF\n"),
    ],
)
def test_output_that_a_person_went_on_with_is_kept(command, change, run, tmp_path):
    run(*command.split())
    path = tmp_path / command.split()[-1]
    path.write_bytes(changed := change(path.read_bytes()))
    assert run(*command.split()).code == 0
    assert files(tmp_path)[f"g-kept{path.suffix}"] == changed


@posix_only
@pytest.mark.parametrize(("name", "content"), [("v.toml", PATTERN), ("v", PATTERN), ("games.jsonl", GAME)], ids=len)
def test_a_link_to_a_file_of_another_kind_is_refused(name, content, run, tmp_path):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "s.pdf").symlink_to(name)
    assert (run("pdf", "-o", "s.pdf").code, files(tmp_path)) == (2, {name: content, "s.pdf": content})


@posix_only
def test_a_link_to_earlier_output_stays_a_link(run, tmp_path):
    run("export", "-o", "board.svg")
    (tmp_path / "latest.svg").symlink_to("board.svg")
    assert run("export", "ohio-star", "-o", "latest.svg").code == 0
    assert (tmp_path / "latest.svg").is_symlink()
    assert b"Ohio" in files(tmp_path)["board.svg"]


@posix_only
def test_a_link_to_itself(run, tmp_path):
    (tmp_path / "s.svg").symlink_to("s.svg")
    assert "in a circle" in run("export", "-o", "s.svg").err


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
@pytest.mark.parametrize("command", ["export -o x.svg", "new --force x.toml"])
def test_a_replaced_file_keeps_its_permissions(command, mode, run, tmp_path):
    path = tmp_path / command.split()[-1]
    run(*command.split())
    path.chmod(mode)
    assert run(*command.split(), "--cell", "5cm").code == 0
    assert path.stat().st_mode & 0o777 == mode


def in_a_process(script, folder, **keywords):
    return subprocess.run([sys.executable, "-c", script], cwd=folder, stderr=subprocess.PIPE, text=True, **keywords)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_run_that_is_ended_while_it_writes_leaves_nothing(name, tmp_path):
    script = f"""
import os, signal, sys
from quiltgen.__main__ import start
signal.signal(signal.{name}, signal.SIG_DFL)
os.fsync = lambda file: signal.raise_signal(signal.{name})
sys.argv = ["quiltgen", "export", "-o", "x.svg"]
start()
"""
    result = in_a_process(script, tmp_path)
    assert (result.returncode, result.stderr, files(tmp_path)) == (128 + getattr(signal, name), "", {})


@posix_only
@pytest.mark.parametrize("module", ["typer", "quiltgen.cli.terminal", "quiltgen.api.loading", "reportlab"])
def test_ctrl_c_while_a_module_loads(module, tmp_path):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0].startswith("{module}")
                 and signal.raise_signal(signal.SIGINT))
sys.argv = ["quiltgen", "pdf"]
from quiltgen.__main__ import start
start()
"""
    result = in_a_process(script, tmp_path)
    assert (result.returncode, result.stderr.strip(), files(tmp_path)) == (130, "", {})


def test_a_full_disk_is_called_that(run, tmp_path, monkeypatch):
    def full(file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = run("export", "-o", "x.svg")
    assert (result.code, files(tmp_path)) == (2, {})
    assert "the disk is full" in result.err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["odds --json", "list", "--help"])
def test_standard_output_on_a_full_disk(command, tmp_path):
    script = f"import sys; sys.argv[1:] = {command.split()}; from quiltgen.__main__ import start; start()"
    with Path("/dev/full").open("w") as full:
        result = in_a_process(script, tmp_path, stdout=full)
    assert result.returncode == 2
    assert result.stderr == "Error: the disk is full. Free some space, and run the command again.\n"
