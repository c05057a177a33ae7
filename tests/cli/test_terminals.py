import os
import re
import signal
import subprocess
import sys

import pytest
from support.sweeps import sample

QUILTGEN = [sys.executable, "-m", "quiltgen"]


def output(*arguments, **environment):
    plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    return subprocess.run([*QUILTGEN, *arguments], env=plain | environment, capture_output=True, check=True).stdout


@pytest.mark.parametrize("encoding", sample(["cp1252", "ascii", "cp437"], 1))
def test_a_narrow_code_page_keeps_every_figure(encoding):
    table = output("cutlist", "--size", "18in", PYTHONIOENCODING=encoding).decode(encoding)
    assert '1 3/8"' in table
    assert "1/8 yd" in table
    assert "?" not in table + output("--help", PYTHONIOENCODING=encoding).decode(encoding)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no TERM")
def test_color_shows_on_a_terminal_and_not_in_a_pipe_or_with_no_color():
    colored = rb"\x1b\[[0-9;]*[34]8;"
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    assert re.search(colored, output("verify", **terminal))
    assert not re.search(colored, output("verify", NO_COLOR="1", **terminal))
    assert b"\x1b" not in output("verify")


@pytest.mark.parametrize("command", ["odds", "odds --json", "cutlist --json", "--help"])
def test_a_pipe_that_closes_early_is_no_error(command):
    with subprocess.Popen([*QUILTGEN, *command.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == (141 if os.name == "nt" else -signal.SIGPIPE)


def test_help_groups_the_commands_and_has_examples(run):
    text = run("--help").out
    places = [text.index(word) for word in (" Print ", " Sew ", " Design ", " Games ", "quiltgen pdf --size 46cm")]
    assert places == sorted(places)


def modules_loaded_by(command, folder):
    script = "import sys; from quiltgen.cli.main import main; print(main(sys.argv[1:]), *sys.modules)"
    result = subprocess.run([sys.executable, "-c", script, *command.split()], cwd=folder, capture_output=True)
    code, *modules = result.stdout.splitlines()[-1].decode().split()
    assert code == "0"
    return set(modules)


@pytest.mark.parametrize("command", ["pdf", "booklet", "booklet irish-chain"])
def test_slow_libraries_are_imported_only_where_they_are_needed(command, tmp_path):
    modules = modules_loaded_by(command, tmp_path)
    assert "reportlab" in modules
    assert not {"starlette", "uvicorn", "ezdxf", "openpyxl", "pypdfium2", "charset_normalizer", "bidi"} & modules
    assert not {"shapely", "numpy"} & modules
    assert not {"quiltgen.cli.games", "quiltgen.sewing.mats", "quiltgen.sewing.foundations"} & modules


@pytest.mark.parametrize("command", ["--help", "booklet --help", "list", "list --blocks"])
def test_help_and_lists_import_nothing_heavy(command, tmp_path):
    modules = modules_loaded_by(command, tmp_path)
    assert not {"shapely", "numpy", "reportlab", "PIL", "fontTools", "openpyxl", "starlette"} & modules


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_command_works_with_its_streams_closed(tmp_path):
    command = ["sh", "-c", '"$0" -m quiltgen export -o board.json >&- 2>&-', sys.executable]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
    assert (tmp_path / "board.json").read_text().startswith("{")
