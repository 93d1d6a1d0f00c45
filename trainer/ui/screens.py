"""What every screen has in common; and those for a page, a menu, a line to type, and misses."""

from collections.abc import Callable, Iterable

from trainer.app.views import Ask, Button, Menu, Misses, Reading, Row
from trainer.app.visit import Visit
from trainer.language import _
from trainer.reports.page import Page
from trainer.ui.keys import STRAY_KEY, TYPED_AHEAD, Gate
from trainer.ui.question_lines import WIDEST, miss_lines
from trainer.ui.text import WIDTH, Line, indented, padded, styled, width, wrapped
from trainer.words import printable

Hint = tuple[str, str]  # a key, and what it does
_BAR = 10
_LONGEST_LINE = 400


class Screen:
    """Draws one view. A key is one character, or a name such as "enter" or "up"."""

    widest = WIDTH  # columns that it can use

    def draw(self, columns: int, rows: int) -> list[Line]:
        raise NotImplementedError

    def toolbar(self) -> list[Hint]:
        """The keys that work now."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Pasted text answers nothing, unless a screen wants it."""

    def painted(self) -> float | None:
        """It has reached the terminal. Returns the seconds until it needs a `tick`, if it does."""
        return None

    def tick(self) -> None:
        """Time has passed."""

    def hidden(self) -> None:
        """The trainee cannot see it for now."""

    def may_quit(self) -> bool:
        return True


def title_bar(title: str, right: Line, columns: int, whose: str = "") -> Line:
    """The title gives way to what is on the right."""
    left = styled(f"{title} · {whose}" if whose else title, "heading")
    return styled(" ") + padded(left, columns - 4 - width(right)) + styled("  ") + right


class Scroller:
    """A window onto lines that may be too many for it."""

    def __init__(self, *, from_the_end: bool = False) -> None:
        self._top = 10**6 if from_the_end else 0
        self._room = self._count = 0

    @property
    def hints(self) -> list[Hint]:
        return [("↑↓", _("scroll"))] if self._count > self._room else []

    def window(self, lines: list[Line], room: int) -> list[Line]:
        self._room, self._count = room, len(lines)
        if len(lines) <= room:
            return lines
        hidden = len(lines) - room + 1
        self._top = top = max(0, min(self._top, hidden))
        more = [
            _("{arrow} {count} more", arrow=arrow, count=count)
            for arrow, count in (("↑", top), ("↓", hidden - top))
            if count
        ]
        return [*lines[top : top + room - 1], styled(f"  {'   '.join(more)}", "notice")]

    def press(self, key: str) -> bool:
        """Says whether the key was one that scrolls."""
        page, whole = max(1, self._room - 2), self._count
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        moves |= {"home": -whole, "end": whole}
        self._top = max(0, self._top + moves.get(key, 0))
        return key in moves


def _hints(buttons: Iterable[Button]) -> list[Hint]:
    return [("Enter" if it.key == "enter" else it.key, it.label) for it in buttons]


def _page_lines(page: Page) -> list[Line]:
    from prompt_toolkit.formatted_text import ANSI, to_formatted_text

    from trainer.reports.terminal import page_body, with_ansi  # rich is slow to import

    text = with_ansi(page_body(page, WIDTH - 3), WIDTH - 3)
    lines = (to_formatted_text(ANSI(line)) for line in text.rstrip().split("\n"))
    return indented([(span[0], span[1]) for span in line] for line in lines)


class ReadingScreen(Screen):
    def __init__(self, visit: Visit, view: Reading, clock: Callable[[], float]) -> None:
        self._visit, self._clock = visit, clock
        self._title, self._lines = view.page.title, _page_lines(view.page)
        self._buttons, self._whose = view.buttons, view.whose
        # A key that was meant for the screen before must not start an exam or close a summary.
        self._gate = Gate({"briefing": TYPED_AHEAD, "summary": STRAY_KEY / 2}.get(view.role, 0))
        self._scroller = Scroller()

    def draw(self, columns: int, rows: int) -> list[Line]:
        title = title_bar(printable(self._title), [], columns, self._whose)
        return [title, [], *self._scroller.window(self._lines, rows - 2)]

    def toolbar(self) -> list[Hint]:
        hints = _hints(self._buttons) or [("Enter", _("go on"))]
        return [*hints, *self._scroller.hints, ("Esc", _("close"))]

    def painted(self) -> None:
        self._gate.painted(self._clock())

    def press(self, key: str) -> None:
        if self._scroller.press("pagedown" if key == " " else key):
            return
        if key != "escape" and not self._gate.admits(key, self._clock()):
            return
        if key == "escape" or (key == "enter" and not self._buttons):
            self._visit.back()
        else:
            self._visit.press(key.lower())


class MenuScreen(Screen):
    def __init__(self, visit: Visit, menu: Menu) -> None:
        self._visit, self._menu = visit, menu

    def draw(self, columns: int, rows: int) -> list[Line]:
        menu = self._menu
        warnings = [wrapped(styled(f"! {warning}", "notice")) for warning in menu.warnings[:2]]
        above = indented(line for lines in warnings for line in lines)[:6] or [[]]
        about = indented(wrapped(styled(menu.rows[menu.chosen].about, "quiet")))[:2]
        room = rows - len(above) - 3
        labels = max((width(styled(row.label)) for row in menu.rows if row.status), default=0)
        drawn = [self._row(row, at, min(labels, 32) + 3) for at, row in enumerate(menu.rows)]
        chosen = sum(map(len, drawn[: menu.chosen]))
        lines = [line for each in drawn for line in each]
        top = max(0, min(chosen - room // 2, len(lines) - room))
        shown = lines[top : top + room]
        if top + room < len(lines):
            shown[-1] = styled("   " + _("↓ more"), "notice")
        gap: list[Line] = [[]] * (room - len(shown) + 2 - len(about))
        return [title_bar(menu.title, styled(menu.aside), columns), *above, *shown, *gap, *about]

    def _row(self, row: Row, at: int, labels: int) -> list[Line]:
        """A status that is too long goes on below. It is never cut."""
        if not row.buttons:
            return [styled(f" {row.label}", "quiet")]
        chosen = at == self._menu.chosen
        label = styled(f" {row.label} ", "chosen" if chosen else "")
        line = styled(" ▶" if chosen else "  ", "key")
        line += padded(label, labels if row.status else WIDTH - 2)
        if row.share is not None:
            filled = int(row.share * _BAR)
            line += styled("█" * filled, "right") + styled("░" * (_BAR - filled), "quiet")
            line += styled(" ✓ " if row.share == 1 else "   ")
        if not row.status:
            return [line]
        first, *rest = wrapped(
            styled(row.status, "" if row.share else "quiet"), WIDTH - width(line)
        )
        return [line + first, *indented(rest, width(line))]

    def toolbar(self) -> list[Hint]:
        leave = _("quit") if len(self._visit.views) == 1 else _("back")
        # Translators: a key's use: go up or down a menu.
        return [*_hints(self._menu.buttons), ("↑↓", _("move")), ("Esc", leave)]

    def press(self, key: str) -> None:
        menu = self._menu
        choices = [at for at, row in enumerate(menu.rows) if row.buttons]
        if key in ("up", "down"):
            step = 1 if key == "down" else -1
            here = choices.index(menu.chosen) if menu.chosen in choices else 0
            menu.chosen = choices[(here + step) % len(choices)]
        elif key in ("home", "pageup", "end", "pagedown"):
            menu.chosen = choices[0 if key in ("home", "pageup") else -1]
        elif key == "escape":
            self._visit.back()
        else:
            self._visit.press(key.lower())


class AskScreen(Screen):
    def __init__(self, visit: Visit, ask: Ask) -> None:
        self._visit, self._ask = visit, ask
        self._typed = ask.offer
        self._offered = bool(ask.offer)  # typing replaces it; after Backspace, it goes on from it

    def draw(self, columns: int, rows: int) -> list[Line]:
        lines: list[Line] = []
        for words in self._ask.says:
            lines += [*wrapped(styled(words)), []]
        lines += [*wrapped(styled(f"> {self._typed}█", "prompt")), []]
        lines += wrapped(styled(printable(self._ask.refusal), "notice"))
        return [title_bar(self._ask.title, [], columns, self._ask.whose), [], *indented(lines)]

    def toolbar(self) -> list[Hint]:
        return [
            ("Enter", _("done")),
            ("Backspace", _("correct")),
            ("Ctrl-U", _("clear")),
            ("Esc", _("back")),
        ]

    def paste(self, text: str) -> None:
        before, self._offered = "" if self._offered else self._typed, False
        self._typed = (before + printable(text.strip("\r\n")))[:_LONGEST_LINE]

    def press(self, key: str) -> None:
        self._ask.refusal = ""
        if key == "escape":
            self._visit.back()
        elif key == "enter":
            self._visit.submit(self._ask, self._typed)
        elif key in ("backspace", "c-u"):
            self._typed = self._typed[:-1] if key == "backspace" else ""
            self._offered = False
        elif len(key) == 1:
            self.paste(key)


class MissesScreen(Screen):
    widest = WIDEST

    def __init__(self, visit: Visit, view: Misses) -> None:
        self._visit, self._misses = visit, view.misses
        self._at = 0
        self._scroller = Scroller(from_the_end=True)

    def draw(self, columns: int, rows: int) -> list[Line]:
        miss = self._misses[self._at]
        title = title_bar(
            miss.place,
            styled(_("Miss {number} of {count}", number=self._at + 1, count=len(self._misses))),
            columns,
        )
        return [title, *self._scroller.window(miss_lines(miss, [], columns, rows - 1), rows - 1)]

    def toolbar(self) -> list[Hint]:
        return [("→", _("next")), ("←", _("previous")), *self._scroller.hints, ("Esc", _("back"))]

    def press(self, key: str) -> None:
        if self._scroller.press(key):
            return
        self._at = max(0, self._at + {"right": 1, "enter": 1, " ": 1, "left": -1}.get(key, 0))
        self._scroller = Scroller(from_the_end=True)
        if key == "escape" or self._at == len(self._misses):
            self._visit.back()
