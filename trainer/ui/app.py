"""The full-screen application: a stack of screens, one key handler and one toolbar."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import Output
from prompt_toolkit.styles import Style

from trainer.errors import CroupierError
from trainer.ui.glyphs import stand_ins
from trainer.ui.text import HEIGHT, WIDTH, Line, fit, styled

_STYLE = Style.from_dict(
    {
        "heading": "bold",
        "prompt": "bold",
        "quiet": "#808080",
        "right": "ansigreen bold",
        "wrong": "ansired bold",
        "notice": "ansiyellow bold",
        "key": "bold ansicyan",
        "chosen": "reverse",
        "red-suit": "ansibrightred bold",
        "black-suit": "bold",
        "player": "ansibrightblue bold",
        "banker": "ansibrightred bold",
        "tie": "ansigreen bold",
    }
)
_KEY_NAMES: dict[str, str] = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.ControlC: "interrupt",
    Keys.ControlD: "interrupt",
    Keys.SIGINT: "interrupt",
    Keys.ControlZ: "suspend",
}


class Screen:
    """One thing on show. A key is one character, or a name such as "enter" or "up"."""

    app: "App"

    def draw(self, height: int) -> list[Line]:
        raise NotImplementedError

    def toolbar(self) -> list[tuple[str, str]]:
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

    def returned_to(self) -> None:
        """The screens that were opened over it have closed."""

    def may_quit(self) -> bool:
        return True

    def closed(self) -> None:
        """The application is ending, for whatever reason."""


class App:
    def __init__(
        self,
        input: Input | None = None,
        output: Output | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self.clock = clock
        self.screens: list[Screen] = []
        self._timer: asyncio.TimerHandle | None = None
        self._on_show: Screen | None = None
        keys = KeyBindings()
        # Eager, or Escape would wait for a sequence and built-in bindings would come first.
        keys.add(Keys.Any, eager=True)(self._key_pressed)
        self.application: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._draw), always_hide_cursor=True)),
            style=_STYLE,
            include_default_pygments_style=False,
            key_bindings=keys,
            full_screen=True,
            max_render_postpone_time=None,
            after_render=self._painted,
            input=input,
            output=output,
        )
        self.application.ttimeoutlen = 0.05
        self._stand_ins = stand_ins(self.application.output.encoding())

    def show(self, screen: Screen) -> None:
        screen.app = self
        self.screens.append(screen)

    def back(self) -> None:
        """Close the top screen. If a key leaves none open, the application ends."""
        self.screens.pop()

    def run(self) -> None:
        try:
            with suppress(EOFError):  # the terminal was closed
                self.application.run(pre_run=self._guard, set_exception_handler=False)
        finally:
            for screen in self.screens:
                screen.closed()

    def _guard(self) -> None:
        """However the process is ended, the terminal is first put back as it was."""
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._failed)
        if sys.platform != "win32":
            with suppress(RuntimeError):  # only the main thread gets signals
                for ending in (signal.SIGTERM, signal.SIGHUP):
                    loop.add_signal_handler(ending, self._quit)

    def _failed(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if "exception" in context and self.application.is_running and not self.application.is_done:
            self.application.exit(exception=context["exception"])

    def _quit(self) -> None:
        if not self.application.is_done:
            self.application.exit()

    @property
    def _too_small(self) -> bool:
        size = self.application.output.get_size()
        return size.columns < WIDTH or size.rows < HEIGHT

    def _key_pressed(self, event: KeyPressEvent) -> None:
        pressed = event.key_sequence[0].key
        key = _KEY_NAMES.get(pressed, str(getattr(pressed, "value", pressed)))
        screen = self.screens[-1]
        if key == "interrupt":
            if screen.may_quit() or self._too_small:
                self._quit()
        elif key == "suspend":
            screen.hidden()
            self.application.suspend_to_background()
        elif pressed == Keys.BracketedPaste:
            screen.paste(event.data)
        elif not self._too_small:
            self._act(lambda: screen.press(key))

    def _act(self, action: Callable[[], None]) -> None:
        before = self.screens.copy()
        try:
            action()
        except CroupierError as error:
            from trainer.ui.pages import Page  # it builds on this module

            self.show(Page.of("That cannot be done", [str(error)]))
        if not self.screens:
            self._quit()
        elif self.screens[-1] in before[:-1]:
            self.screens[-1].returned_to()
        self.application.invalidate()

    def _draw(self) -> StyleAndTextTuples:
        rows, columns = self.application.output.get_size()
        self._on_show = None
        if not self.screens:
            return []
        screen = self.screens[-1]
        if self._too_small:
            screen.hidden()
            sizes = f"Needs {WIDTH}×{HEIGHT}, has {columns}×{rows}."
            lines = [styled(text) for text in ("Window too small.", sizes, "Ctrl-C quits.")]
        else:
            self._on_show = screen
            body = screen.draw(rows - 1)[: rows - 1]
            lines = [*body, *[[]] * (rows - 1 - len(body)), _toolbar(screen.toolbar())]
        margin = ("", " " * ((columns - WIDTH) // 2))
        spans: StyleAndTextTuples = [
            (style, text.translate(self._stand_ins))
            for line in lines
            for style, text in (margin, *fit(line, WIDTH), ("", "\n"))
        ]
        return spans[:-1]

    def _painted(self, _: object) -> None:
        if self._timer:
            self._timer.cancel()
        screen = self._on_show
        if screen and not self.application.is_done and (wait := screen.painted()) is not None:
            self._timer = asyncio.get_running_loop().call_later(wait, self._tick, screen)

    def _tick(self, screen: Screen) -> None:
        if self.screens[-1:] == [screen]:
            self._act(screen.tick)


def _toolbar(keys: list[tuple[str, str]]) -> Line:
    roomy = sum(len(key) + len(does) + 4 for key, does in keys) <= WIDTH + 2
    line = styled(" ")
    for key, does in keys:
        line += styled(key, "key") + styled(f" {does}") + styled("   " if roomy else "  ")
    return line[:-1]
