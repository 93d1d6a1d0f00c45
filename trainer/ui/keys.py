"""Which key was pressed, whether it may answer, and how long it took. Only Esc alone is Esc."""

import re
import sys
from collections import deque

from prompt_toolkit.input import Input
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
_FIRST_HALF = re.compile("[\ud800-\udbff]")
_SECOND_HALF = re.compile("[\udc00-\udfff]")
TYPED_AHEAD = 0.15  # seconds; nobody reads and answers this fast
STRAY_KEY = 0.8  # seconds in which a key still belongs to what was on show before
_REPEATS_WITHIN = 0.15  # seconds between the keys that a held key sends
_TYPED_WITHIN = 0.5  # seconds between the keys of one typed answer


class Keyboard:
    """Windows sends a character beyond U+FFFF, such as 𠮷, as two keys: one for each half."""

    def __init__(self) -> None:
        self._first_half = ""

    def name(self, pressed: KeyPress, following: deque[KeyPress]) -> str | None:
        """One character, or a name such as "enter"; None if there is no key to name yet."""
        key = _key_name(pressed, following)
        first_half, self._first_half = self._first_half, ""
        if key and _FIRST_HALF.fullmatch(key):
            self._first_half = key
            return None
        if key and _SECOND_HALF.fullmatch(key):
            return halves_joined(first_half + key)
        return key


def halves_joined(text: str) -> str:
    """Each pair of halves as its one character. A half by itself becomes U+FFFD."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def never_guess_a_paste(source: Input) -> None:
    """On an old Windows console, a quick "95" and Enter would be taken for a paste, and dropped."""
    if sys.platform == "win32":
        from prompt_toolkit.input.win32 import ConsoleInputReader

        reader = getattr(source, "console_input_reader", None)
        if isinstance(reader, ConsoleInputReader):
            reader.recognize_paste = False


def _key_name(pressed: KeyPress, following: deque[KeyPress]) -> str | None:
    """prompt_toolkit passes a sequence that it does not know as Esc, and its tail as typed keys.

    They come in one batch, so that tail is taken off `following`.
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


class Gate:
    """Shut from a change of screen until a moment after the new one is painted."""

    def __init__(self, delay: float = TYPED_AHEAD) -> None:
        self._ignored: tuple[str, float] | None = None
        self.shut(delay)

    def shut(self, delay: float = TYPED_AHEAD) -> None:
        self._delay = delay
        self._painted_at: float | None = None

    def painted(self, now: float) -> None:
        if self._painted_at is None:
            self._painted_at = now

    def elapsed(self, now: float) -> float:
        """Seconds since the first paint."""
        return 0 if self._painted_at is None else now - self._painted_at

    def ignored(self, key: str, now: float) -> None:
        self._ignored = (key, now)

    def admits(self, key: str, now: float, *, typing: bool = False) -> bool:
        """`typing` says that an answer takes several keys, and then Enter."""
        follows = self._ignored is not None and _follows(*self._ignored, key, now, typing)
        self._ignored = (key, now) if follows or self.elapsed(now) < self._delay else None
        return self._ignored is None


def _follows(ignored: str, then: float, key: str, now: float, typing: bool) -> bool:
    """Whether a key belongs with one that was ignored."""
    held = key == ignored and now - then < _REPEATS_WITHIN
    # Without its first digit, 33.25 would be graded as 3.25.
    return held or (typing and len(ignored) == 1 and now - then < _TYPED_WITHIN)
