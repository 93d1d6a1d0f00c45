"""One look for everything that is printed with rich."""

from typing import IO, Literal

from rich import box
from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.table import Table


def console(
    file: IO[str] | None = None, *, width: int | None = None, stderr: bool = False
) -> Console:
    """A console on which users' text stays text: `[red]` is not markup, nor `:cat:` an emoji."""
    return Console(
        file=file, width=width, stderr=stderr, markup=False, emoji=False, highlight=False
    )


def with_ansi(page: RenderableType, width: int) -> str:
    """A page as text with ANSI colour, for a screen to show."""
    return "".join(
        style.render(text, color_system=ColorSystem.STANDARD) if style else text
        for text, style, _ in console(width=width).render(page)
    )


def table(*headings: str) -> Table:
    """A table with these columns. A heading that starts with ">" is aligned right."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        justify: Literal["left", "right"] = "right" if heading.startswith(">") else "left"
        made.add_column(heading.removeprefix(">"), justify=justify, overflow="fold")
    return made
