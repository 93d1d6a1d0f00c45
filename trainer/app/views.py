"""What can be on show, other than a question: a page, a menu, a line to type, or misses."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from trainer.app.misses import Miss
from trainer.reports.page import Page


class Button(Struct, frozen=True):
    key: str  # "enter" for the main one, and otherwise a letter
    label: str
    run: Callable[[], None]
    address: str = ""  # of a file that a browser downloads when it is pressed


class Reading(Struct, frozen=True):
    """A page. Going back is always possible, so it may have no button."""

    page: Page
    buttons: tuple[Button, ...] = ()
    role: Literal["page", "lesson", "briefing", "summary"] = "page"
    whose: str = ""  # the trainee's name, if it is a part of their sitting


class Row(Struct, frozen=True):
    """A row of a menu. With no buttons it is a heading."""

    label: str
    status: str = ""
    about: str = ""
    buttons: tuple[Button, ...] = ()
    share: float | None = None  # how far along, from 0 to 1


class Menu:
    def __init__(self, title: str, rows: list[Row], chosen: int = 0) -> None:
        self.title = title
        self.rows = rows
        self.chosen = chosen
        self.aside = ""  # beside the title
        self.warnings: tuple[str, ...] = ()

    @property
    def buttons(self) -> tuple[Button, ...]:
        """Those of the chosen row."""
        return self.rows[self.chosen].buttons

    def refresh(self) -> None:
        """What was opened from it has closed."""


class Ask(Struct):
    """One line of typing. `read` may refuse it with a `CroupierError`, and it is asked again."""

    title: str
    says: tuple[str, ...]
    label: str  # of the line
    read: Callable[[str], Any]
    then: Callable[[Any], None]  # takes what `read` gave
    offer: str = ""
    whose: str = ""  # as for a page
    refusal: str = ""


class Misses(Struct, frozen=True):
    """Misses to look through, each as it lay on the table."""

    misses: list[Miss]
