"""Files are written whole or not at all, and the same input gives the same bytes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

QUILTGEN = [sys.executable, "-m", "quiltgen"]


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_kit_goes_to_out_and_the_command_says_what_comes_next(run, tmp_path):
    result = run("pdf", "--size", "46cm")
    assert list(files(tmp_path)) == ["out/classic-46cm-kit.pdf"]
    assert "classic-46cm-kit.pdf" in result.out
    assert "Actual size" in result.out


@pytest.mark.parametrize("command", [("new", "mine.toml"), ("generate", "-o", "mine.toml")])
def test_a_design_is_replaced_only_with_force(command, run, tmp_path):
    (tmp_path / "mine.toml").write_text("my work")
    assert (run(*command).code, files(tmp_path)) == (2, {"mine.toml": b"my work"})
    assert run(*command, "--force").code == 0
    assert b"grid" in files(tmp_path)["mine.toml"]


@pytest.mark.parametrize(
    "command", [("cutlist", "mine.csv", "-o", "./mine.csv"), ("new", "mine.csv", "--from", "mine.csv", "--force")]
)
def test_no_command_overwrites_its_input(command, run, tmp_path):
    run("new", "mine.csv")
    before, result = files(tmp_path), run(*command)
    assert (result.code, files(tmp_path)) == (2, before)
    assert "never overwritten" in result.err


@pytest.mark.parametrize(
    ("fault", "code"), [(KeyboardInterrupt(), 130), (OSError(28, "Disk full"), 2), (PermissionError(13, "Denied"), 2)]
)
def test_a_write_that_is_cut_short_keeps_the_old_file(fault, code, run, tmp_path, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise fault

    (tmp_path / "board.svg").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert (run("export", "-o", "board.svg").code, files(tmp_path)) == (code, {"board.svg": b"old"})


def test_a_file_where_the_folder_should_be(run, tmp_path):
    (tmp_path / "out").write_text("mine")
    assert (run("export").code, files(tmp_path)) == (2, {"out": b"mine"})


def test_a_folder_with_spaces_and_accents(run, tmp_path):
    assert run("new", "Nähen für Zoë/mein Brett.xlsx").code == 0
    assert run("export", "Nähen für Zoë/mein Brett.xlsx").code == 0
    assert b"<title>Classic" in files(tmp_path)["out/mein Brett-46cm.svg"]


def test_the_same_input_gives_the_same_bytes(tmp_path):
    commands = [
        *("pdf --symbols", "booklet", "tokens -o t.svg", "export -o e.png", "templates -o t.dxf", "cutlist -o c.csv"),
        *(
            "templates --style foundation",
            "new n.xlsx",
            "new n.toml --from n.xlsx",
            "generate",
            "verify --proof p.jsonl",
        ),
    ]
    script = f"from quiltgen.cli.main import main\nfor command in {commands}: assert main(command.split()) == 0"
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        (tmp_path / seed).mkdir()
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        subprocess.run([sys.executable, "-c", script], cwd=tmp_path / seed, env=environment, check=True)
    assert len(files(tmp_path / "1")) == len(commands)
    assert files(tmp_path / "1") == files(tmp_path / "2")


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_long_work_shows_progress_and_ctrl_c_ends_it_quietly(jobs, tmp_path):
    with subprocess.Popen(
        [*QUILTGEN, "simulate", "--games", "1000000", "--jobs", jobs],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if line.startswith("Playing...") and " 0 of" not in line)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
