import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from trainer.cli import streams

pytestmark = pytest.mark.skipif(os.name == "nt", reason="closes streams as a POSIX shell does")
MISDEAL = ("hand", "K 6", "K 5", "--called", "player")


def run(*arguments, **how):
    command = [sys.executable, "-m", "trainer", *arguments]
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how
    return subprocess.run(command, cwd=Path(__file__).parents[2], timeout=60, **how)


@pytest.mark.parametrize("arguments", [MISDEAL, (*MISDEAL, "--json"), ("--help",)])
def test_a_closed_pipe_is_quiet_and_is_not_faults_found(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*arguments, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_closed_pipe_as_windows_reports_it_is_quiet(tmp_path):
    class WindowsPipe(io.FileIO):
        def write(self, data):
            raise OSError(errno.EINVAL, "Invalid argument")

    class Output(streams._Output, WindowsPipe):
        pass

    with Output(tmp_path / "pipe", "w") as output, pytest.raises(SystemExit, match="141"):
        output.write(b"x")


def test_closed_streams_leave_the_status_as_it_would_be():
    assert run(*MISDEAL, preexec_fn=lambda: os.closerange(0, 3)).returncode == 1
    done = run("verify", preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stderr) == (2, b"standard input: It is empty.\n")


def test_pipes_are_utf_8_whatever_the_code_page_and_a_mark_is_ignored(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    script = "from trainer.cli.streams import *; prepare_streams(); print(input())"
    echoed = subprocess.check_output(
        [sys.executable, "-c", script],
        input="庄\n".encode("utf-8-sig"),
        cwd=Path(__file__).parents[2],
    )
    assert echoed == "庄\n".encode()
