"""The full screen on a console with no escape sequences, 80 columns wide. Name this to pytest."""

import sqlite3
import sys
import time
from contextlib import closing

from tests.windows.console import PATIENCE, double_clicked

# Wine accepts the newer modes and then ignores them, so prompt_toolkit is told that it has none.
OLD_CONSOLE = """
import os
import prompt_toolkit.input.win32, prompt_toolkit.output.windows10
prompt_toolkit.input.win32._is_win_vt100_input_enabled = lambda: False
prompt_toolkit.output.windows10.is_win_vt100_enabled = lambda: False
assert os.get_terminal_size().columns == 80
from trainer.cli import main
main()
"""


def test_a_quick_answer_is_not_taken_for_a_paste(home):
    drill = ["drill", "commission", "--trainee", "Ana", "--seed", "1"]
    with double_clicked(sys.executable, "-c", OLD_CONSOLE, *drill) as console:
        console.wait_for("1 of")
        time.sleep(1)  # an answer that comes sooner was typed ahead
        console.type("95\r")
        console.wait_for("✗ 1")
        console.type("\x03")
        assert console.process.wait(PATIENCE) == 0
    with closing(sqlite3.connect(home / "croupier.db")) as db:
        assert db.execute("SELECT given FROM answers").fetchall() == [("95.00",)]
