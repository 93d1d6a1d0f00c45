"""Naming the key that was pressed. Only Esc alone is Esc."""

import re
from collections import deque

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_NAMES: dict[str, str] = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.ControlC: "interrupt",
    Keys.ControlD: "interrupt",
    Keys.SIGINT: "interrupt",
    Keys.ControlZ: "suspend",
    Keys.BracketedPaste: "paste",
}
# What may follow Esc in one sequence: a control sequence, a string, or Alt and any key.
_TAIL = re.compile(r"\[\[.|\[[0-?]*[ -/]*[@-~]?|O[0-9]*.|[\]P_^].*?(?:\a|\x1b\\)|.|", re.DOTALL)
# The keypad in application mode.
_KEYPAD = {f"O{code}": key for code, key in zip("pqrstuvwxynlmX", "0123456789.,-=", strict=True)}
_KEYPAD["OM"] = "enter"


def key_name(pressed: KeyPress, following: deque[KeyPress]) -> str | None:
    """One character, or a name such as "enter"; None for a sequence that means nothing here.

    prompt_toolkit passes a sequence that it does not know as Esc, with its tail as typed keys in
    the same batch. That tail is taken off `following`.
    """
    if pressed.key != Keys.Escape or not following:
        return _NAMES.get(pressed.key, str(getattr(pressed.key, "value", pressed.key)))
    if following[0].key == Keys.Escape:
        return None  # the last one of them decides
    found = _TAIL.match("".join(each.data for each in following))
    assert found
    tail = following.popleft().data
    while following and len(tail) < found.end():
        tail += following.popleft().data
    return _KEYPAD.get(tail)
