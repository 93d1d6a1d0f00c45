"""The general screens: a page to read, a menu, and a line to type."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.ui.app import Screen
from trainer.ui.gate import Gate
from trainer.ui.text import WIDTH, Line, indented, padded, page_lines, spread, styled, wrapped
from trainer.words import printable


class Action(Struct, frozen=True):
    key: str  # as `Screen.press` gets it
    does: str
    run: Callable[[], None]

    @property
    def hint(self) -> tuple[str, str]:
        return self.key.title() if self.key[1:] else self.key, self.does


def title_bar(title: str, right: Line | None = None) -> Line:
    return spread(styled(title, "heading"), right or [])


def _run(actions: Iterable[Action], key: str) -> None:
    for action in actions:
        if action.key == key.lower():
            action.run()


class Page(Screen):
    """Text that scrolls."""

    def __init__(
        self, title: str, lines: list[Line], actions: Sequence[Action] = (), delay: float = 0
    ) -> None:
        self._title = title
        self._lines = lines
        self._actions = actions or [Action("enter", "go on", lambda: self.app.back())]
        self._gate = Gate(delay)
        self._top = 0
        self._room = len(lines)

    @classmethod
    def of(cls, title: str, page: list[str], *actions: Action, delay: float = 0) -> "Page":
        return cls(title, page_lines(page), actions, delay)

    def draw(self, height: int) -> list[Line]:
        self._room = height - 3
        hidden = max(0, len(self._lines) - self._room)
        self._top = max(0, min(self._top, hidden))
        shown = self._lines[self._top : self._top + self._room]
        more = [styled("  ↓ more", "notice")] * (self._top < hidden)
        return [title_bar(self._title), [], *shown, *more]

    def toolbar(self) -> list[tuple[str, str]]:
        scroll = [("↑↓", "scroll")] * (len(self._lines) > self._room)
        return [*(action.hint for action in self._actions), *scroll, ("Esc", "close")]

    def painted(self) -> None:
        self._gate.painted(self.app.clock())

    def press(self, key: str) -> None:
        page, whole = self._room - 1, len(self._lines)
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, " ": page}
        self._top = max(0, self._top + (moves | {"home": -whole, "end": whole}).get(key, 0))
        if key == "escape":
            self.app.back()
        elif self._gate.admits(key, self.app.clock()):
            _run(self._actions, key)


class Item(Struct, frozen=True):
    """A row of a menu. With no actions it is a heading or a gap, and cannot be chosen."""

    label: str = ""
    detail: Line = []
    about: str = ""
    actions: tuple[Action, ...] = ()


class Menu(Screen):
    escape = "back"

    def __init__(self, title: str, items: list[Item], chosen: int = 0) -> None:
        self.title = title
        self.beside_title: Line = []
        self.items = items
        self.chosen = chosen

    def draw(self, height: int) -> list[Line]:
        room = height - 4
        top = max(0, min(self.chosen - room // 2, len(self.items) - room))
        rows = [self._row(at) for at in range(top, min(top + room, len(self.items)))]
        if top + room < len(self.items):
            rows[-1] = styled("   ↓ more", "notice")
        about = indented(wrapped(self.items[self.chosen].about, "quiet"))[:2]
        gap: list[Line] = [[]] * (room - len(rows) + 2 - len(about))
        return [title_bar(self.title, self.beside_title), [], *rows, *gap, *about]

    def toolbar(self) -> list[tuple[str, str]]:
        hints = (action.hint for action in self.items[self.chosen].actions)
        return [*hints, ("↑↓", "move"), ("Esc", self.escape)]

    def press(self, key: str) -> None:
        choices = [at for at, item in enumerate(self.items) if item.actions]
        if key in ("up", "down"):
            step = 1 if key == "down" else -1
            self.chosen = choices[(choices.index(self.chosen) + step) % len(choices)]
        elif key in ("home", "pageup", "end", "pagedown"):
            self.chosen = choices[0 if key in ("home", "pageup") else -1]
        elif key == "escape":
            self.app.back()
        else:
            _run(self.items[self.chosen].actions, key)

    def _row(self, at: int) -> Line:
        item = self.items[at]
        if not item.actions:
            return styled(f" {item.label}", "quiet")
        chosen = at == self.chosen
        label = styled(f" {item.label} ", "chosen" if chosen else "")
        room = 27 if item.detail else WIDTH - 2
        return styled(" ▶" if chosen else "  ", "key") + padded(label, room) + item.detail


class Ask(Screen):
    """One line of typing. `then` may refuse it with a `CroupierError`, and it is asked again."""

    def __init__(
        self, title: str, page: list[str], then: Callable[[str], None], offer: str = ""
    ) -> None:
        self._title = title
        self._page = page
        self._then = then
        self._typed = offer
        self._offered = bool(offer)  # typing replaces it; after Backspace, typing goes on from it
        self._refusal = ""

    def draw(self, height: int) -> list[Line]:
        entry = wrapped(f"> {self._typed}█", "prompt", hang=2)
        below = [[], *entry, [], *wrapped(self._refusal, "notice")]
        return [title_bar(self._title), [], *page_lines(self._page), *indented(below)]

    def toolbar(self) -> list[tuple[str, str]]:
        return [("Enter", "done"), ("Backspace", "correct"), ("Ctrl-U", "clear"), ("Esc", "back")]

    def paste(self, text: str) -> None:
        before, self._offered = "" if self._offered else self._typed, False
        self._typed = (before + printable(text.strip("\r\n")))[:400]

    def press(self, key: str) -> None:
        self._refusal = ""
        if key == "escape":
            self.app.back()
        elif key == "enter" and not self._typed.strip():
            self._refusal = "Type it first, then press Enter."
        elif key == "enter":
            self.app.back()
            try:
                self._then(self._typed)
            except CroupierError as error:
                self._refusal = str(error)
                self.app.show(self)
        elif key in ("backspace", "c-u"):
            self._typed = self._typed[:-1] if key == "backspace" else ""
            self._offered = False
        elif len(key) == 1:
            self.paste(key)
