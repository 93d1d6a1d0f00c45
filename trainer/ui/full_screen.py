"""The full-screen application: it draws a visit's views, behind one key handler."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any, assert_never

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import Output
from prompt_toolkit.styles import Style

from trainer.app.answering import Answering
from trainer.app.views import Ask, Menu, Misses, Reading
from trainer.app.visit import View, Visit
from trainer.glyphs import stand_ins
from trainer.language import _
from trainer.ui.drill_screen import DrillScreen
from trainer.ui.keys import Keyboard, halves_joined, never_guess_a_paste
from trainer.ui.screens import AskScreen, Hint, MenuScreen, MissesScreen, ReadingScreen, Screen
from trainer.ui.text import HEIGHT, WIDTH, Line, fit, styled, width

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
        "felt": "ansigreen",
        "player": "ansibrightblue bold",
        "banker": "ansibrightred bold",
        "tie": "ansigreen bold",
    }
)


class FullScreen:
    def __init__(
        self,
        visit: Visit,
        input: Input | None = None,
        output: Output | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        self._visit = visit
        self._clock = clock
        self._screens: list[tuple[View, Screen]] = []  # in step with the visit's views
        self._warmed_up = False
        self._timer: asyncio.TimerHandle | None = None
        self._on_show: Screen | None = None
        self._keyboard = Keyboard()
        keys = KeyBindings()
        # Eager, or Escape would wait for a sequence and built-in bindings would come first.
        keys.add(Keys.Any, eager=True)(self._key_pressed)
        keys.add(Keys.Ignore, eager=True)(lambda _event: NotImplemented)  # nothing to paint again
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
        never_guess_a_paste(self.application.input)
        self._stand_ins = stand_ins(self.application.output.encoding())

    @property
    def _screen(self) -> Screen:
        """For the view on show. Each view keeps its screen, and so its place in a long page."""
        views = self._visit.views
        self._screens = [kept for kept in self._screens if any(kept[0] is view for view in views)]
        if not self._screens or self._screens[-1][0] is not views[-1]:
            self._screens.append((views[-1], self._screen_for(views[-1])))
        return self._screens[-1][1]

    def _screen_for(self, view: View) -> Screen:
        match view:
            case Answering():
                return DrillScreen(self._visit, view, self._clock)
            case Reading():
                return ReadingScreen(self._visit, view, self._clock)
            case Menu():
                return MenuScreen(self._visit, view)
            case Ask():
                return AskScreen(self._visit, view)
            case Misses():
                return MissesScreen(self._visit, view)
            case _:
                assert_never(view)

    def run(self) -> None:
        try:
            with suppress(EOFError):  # the terminal was closed
                self.application.run(pre_run=self._guard, set_exception_handler=False)
        finally:
            self._visit.end()

    def _guard(self) -> None:
        """However the process is ended, the terminal is first put back as it was."""
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._failed)
        if sys.platform != "win32":
            with suppress(RuntimeError):  # only the main thread gets signals
                for ending in (signal.SIGTERM, signal.SIGHUP):
                    loop.add_signal_handler(ending, self._quit)

    def _failed(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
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
        key = self._keyboard.name(event.key_sequence[0], self.application.key_processor.input_queue)
        if key is None or not self._visit.views:
            return
        screen = self._screen
        if key == "interrupt":
            if screen.may_quit() or self._too_small:
                self._quit()
        elif key == "suspend":
            screen.hidden()
            self.application.suspend_to_background()
        elif key == "paste":
            screen.paste(halves_joined(event.data))
        elif key and not self._too_small:
            screen.press(key)
            self._moved()

    def _moved(self) -> None:
        if not self._visit.views:
            self._quit()
        self.application.invalidate()

    def _draw(self) -> StyleAndTextTuples:
        rows, columns = self.application.output.get_size()
        self._on_show = None
        if not self._visit.views:
            return []
        screen = self._screen
        used = min(columns, screen.widest)
        if self._too_small:
            screen.hidden()
            has = columns + 1 if sys.platform == "win32" else columns  # with the unused column
            sizes = _(
                "Needs {needed}, has {size}.", needed=f"{WIDTH + 1}×{HEIGHT}", size=f"{has}×{rows}"
            )
            lines = [styled(text) for text in (_("Window too small."), sizes, _("Ctrl-C quits."))]
        else:
            self._on_show = screen
            body = screen.draw(used, rows - 1)[: rows - 1]
            lines = [*body, *[[]] * (rows - 1 - len(body)), _toolbar(screen.toolbar())]
        margin = ("", " " * ((columns - used) // 2))
        spans: StyleAndTextTuples = [
            (style, text.translate(self._stand_ins))
            for line in lines
            for style, text in (margin, *fit(line, used), ("", "\n"))
        ]
        return spans[:-1]

    def _painted(self, _application: object) -> None:
        if self._timer:
            self._timer.cancel()
        screen = self._on_show
        if screen and not self.application.is_done and (wait := screen.painted()) is not None:
            self._timer = asyncio.get_running_loop().call_later(wait, self._tick, screen)
        if not self._warmed_up:
            # prompt_toolkit takes some 36 ms over its first key, which must not be an answer.
            self._warmed_up = True
            self.application.key_processor.feed(KeyPress(Keys.Ignore), first=True)
            self.application.key_processor.process_keys()

    def _tick(self, screen: Screen) -> None:
        if self._visit.views and self._screen is screen:
            screen.tick()
            self._moved()


def _toolbar(keys: list[Hint]) -> Line:
    roomy = sum(width(styled(key + does)) + 4 for key, does in keys) <= WIDTH + 2
    line = styled(" ")
    for key, does in keys:
        line += styled(key, "key") + styled(f" {does}") + styled("   " if roomy else "  ")
    return line[:-1]
