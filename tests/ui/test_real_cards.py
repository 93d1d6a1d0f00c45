import os
import re
import sys

import pexpect
import pytest


@pytest.fixture
def typed(croupier):
    return lambda *lines: croupier("hand", input="".join(f"{line}\n" for line in lines)).stdout


def marks(text):
    return re.findall(r"(?:Right|Wrong)\. \w+", text)


def test_each_call_is_marked_at_once_and_play_goes_on_by_the_rules(typed):
    text = typed("A K 4 3", "s", "8", "d", "t")
    assert marks(text) == ["Wrong. Draw", "Wrong. Stand", "Right. Tie"]
    assert "Player: A 4 8 | Banker: K 3\nWinner?" in text
    assert text.endswith("1 of 3 calls right.\n")


def test_cards_may_come_one_at_a_time_and_q_is_a_queen(typed):
    text = typed("q", "10", "6♥", "five", "S", "h", "4", "?")
    assert "Player: Q 6h | Banker: T 5 4" in text
    assert marks(text) == ["Right. Stand", "Right. Draw", "Wrong. Banker"]


def test_undoing_a_card_takes_back_the_calls_made_on_it(typed):
    text = typed("u", "K K 2 9", "d", "u", "7", "d", "quit", "5")
    assert "no card to undo" in text
    assert "Player: K 2 | Banker: K 7" in text
    assert text.endswith("1 of 1 call right.\n")


def test_the_last_card_of_a_finished_coup_can_still_be_undone(typed):
    text = typed("K K 7 9", "s", "s", "b", "u", "7", "s", "s", "t")
    assert marks(text)[-1] == "Right. Tie"
    assert text.endswith("3 of 3 calls right.\n")


def test_what_cannot_be_read_is_asked_again_and_not_counted(typed):
    text = typed("K K 7 9 2", "X", "", "K K 7 9", "p", "s")
    assert all(words in text for words in ("is 5 cards", "cannot be read", "is not a call"))
    assert text.endswith("1 of 1 call right.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a pseudo-terminal")
def test_on_a_terminal_a_toolbar_shows_the_keys_and_escape_finishes():
    environment = os.environ | {"TERM": "xterm"}
    child = pexpect.spawn(sys.executable, ["-m", "trainer", "hand"], env=environment, timeout=20)
    for keys, toolbar in (("K K 7 9\r", "cards like"), ("\x1b", "d draw")):
        child.expect_exact("\x1b[6n")  # the toolbar waits to be told where the cursor is
        child.send("\x1b[5;1R")
        child.expect_exact(toolbar)
        child.send(keys)
    child.expect_exact("0 of 0 calls right.")
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0
