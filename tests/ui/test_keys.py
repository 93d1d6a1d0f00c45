from collections import deque

import pytest
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from tests.ui.terminal import BACKSPACE, ENTER, running
from trainer.app.sitting import with_trainee
from trainer.ui.keys import Keyboard

FIRST, SECOND = "\ud842", "\udfb7"  # 𠮷 is U+20BB7


@pytest.mark.parametrize(
    ("sent", "named"),
    [
        ([FIRST, SECOND, "田"], [None, "𠮷", "田"]),
        ([FIRST, "7", SECOND], [None, "7", "\ufffd"]),
        ([FIRST, FIRST, SECOND], [None, None, "𠮷"]),
    ],
    ids=["a pair", "halves apart", "a half twice"],
)
def test_two_halves_are_one_key(sent, named):
    keyboard = Keyboard()
    assert [keyboard.name(KeyPress(key), deque()) for key in sent] == named


def test_a_rare_character_in_a_name_is_kept_whole_and_rubbed_out_whole(home):
    named = []
    with running(home / "log.db", lambda visit: with_trainee(visit, None, named.append)) as screen:
        screen.send(KeyPress(Keys.BracketedPaste, f"{FIRST}{SECOND}田"))
        screen.send(KeyPress(FIRST))
        screen.send(KeyPress(SECOND))
        assert "> 𠮷田𠮷█" in screen.text
        screen.press(BACKSPACE)
        screen.press(ENTER)
    assert [trainee.name for trainee in named] == ["𠮷田"]
