"""What every screen has in common."""

from trainer.language import _
from trainer.ui.text import WIDTH, Line, spread, styled

Hint = tuple[str, str]  # a key, and what it does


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
    return spread(styled(f"{title} · {whose}" if whose else title, "heading"), right, columns)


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
