"""The screen on which questions are answered."""

from collections.abc import Callable
from math import ceil

from msgspec.structs import replace

from trainer.app.answering import Answering
from trainer.app.question_view import QuestionView, question_view
from trainer.app.summary import usual_seconds
from trainer.app.views import Reading
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.language import _
from trainer.practice.forms.chips import Chips
from trainer.practice.forms.form import Form
from trainer.practice.forms.picks import Option, Picks
from trainer.practice.kinds.watch import OK
from trainer.practice.scene import Layout
from trainer.rules.money import plain_text
from trainer.ui.felt import stack_line
from trainer.ui.keys import STRAY_KEY, TYPED_AHEAD, Gate
from trainer.ui.playback import Playback
from trainer.ui.question_lines import WIDEST, miss_lines, option_lines, prompt_lines, scene_lines
from trainer.ui.screens import Hint, Screen, Scroller, title_bar
from trainer.ui.text import WIDTH, Line, centred, indented, styled, wrapped

_ENTRY_ROOM = 60  # characters; of a longer entry only the end is shown
_STATUS_ROW = 15  # it keeps its place, unless what is above needs the room


class DrillScreen(Screen):
    def __init__(self, visit: Visit, view: Answering, clock: Callable[[], float]) -> None:
        self._visit, self._view, self._clock = visit, view, clock
        self._is_exam = view.session.is_exam
        self._gate = Gate()
        self._scroller = Scroller()
        self._entry = ""
        self.widest = WIDEST if view.question.scene.find(Layout) else WIDTH
        self._playback: Playback | None = None
        self._wind_back()

    def _wind_back(self) -> None:
        view, by_hand = question_view(self._view), bool(self._playback and self._playback.by_hand)
        if view.watch:
            replays, may_go_back = view.miss is not None, not view.is_exam
            self._playback = Playback(
                view.watch, replays=replays, may_go_back=may_go_back, by_hand=by_hand
            )

    @property
    def _playing(self) -> Playback | None:
        return self._playback if self._view.question.steps else None

    @property
    def _form(self) -> Form:
        return self._view.question.form

    # Drawing

    def draw(self, columns: int, rows: int) -> list[Line]:
        view = question_view(self._view)
        status = indented(wrapped(self._status(view))[:3], (columns - WIDTH) // 2 + 2)
        room = rows - 1 - len(status)
        scene = self._playing.scene if self._playing else view.scene
        if self._view.paused:
            words = styled("" if view.miss else _("This question's time will not count."), "quiet")
            body = [*[[]] * 6, styled(_("Paused"), "heading"), [], words]
            body = [centred(line, columns) for line in body]
        elif view.miss:
            lines = miss_lines(
                replace(view.miss, scene=scene, prompt=view.watch.asks)
                if view.watch
                else view.miss,
                self._entry_line(),
                columns,
                room,
                self._options(columns),
            )
            body = self._scroller.window(lines, room)
        else:
            stopped = self._playing and self._playing.stopped
            prompt = view.watch.asks if view.watch and stopped else view.prompt
            below = prompt_lines(prompt, self._entry_line(), columns)
            below += self._options(columns)
            left = max(room - len(below), 3)
            body = self._scroller.window(scene_lines(scene, columns, left), left)
            body += below
        gap: list[Line] = [[]] * (min(max(_STATUS_ROW, len(body) + 1), room) - len(body))
        title = title_bar(view.title, self._score(view), columns, self._view.whose)
        return [title, *body, *gap, *status]

    def _options(self, columns: int) -> list[Line]:
        form = self._form
        if (playing := self._playing) and not self._view.miss:
            choices = [Option(*hint) for hint in form.hints] if playing.stopped else []
            if playing.is_over and not choices:
                choices = [Option(form.keys_for(OK), _("let it go")), Option("s", _("stop"))]
            return option_lines(choices, columns) if choices else [[]]
        if not isinstance(form, Picks):
            return []
        _picked, options = form.follow(self._entry) or ((), ())
        lines = option_lines(form.in_short(options), columns)
        if self._view.miss:  # its explanation needs the room
            return lines
        # As tall as the tallest list, so that the cards stay still from key to key.
        tallest = max(len(option_lines(each, columns)) for each in form.offered())
        return lines + [[]] * (tallest - len(lines))

    def _entry_line(self) -> Line:
        form, entry = self._form, self._entry
        if form.choice(entry):
            return styled(form.show(form.read(entry)), "key")
        if isinstance(form, Picks) and (followed := form.follow(entry)) and followed[0]:
            return styled(" · ".join(option.label for option in followed[0]), "key")
        if isinstance(form, Chips) and entry.isalpha():
            try:
                return stack_line(form.house, form.stack(entry)) + styled("█", "key")
            except CroupierError:  # a colour's name, half typed
                pass
        shown = entry if len(entry) <= _ENTRY_ROOM else f"…{entry[-_ENTRY_ROOM:]}"
        return styled(f"{shown}█" if form.entry or self._is_exam else shown, "key")

    def _score(self, view: QuestionView) -> Line:
        line = styled(view.heading)
        if score := view.score:
            usual = usual_seconds(self._view.session.answers)
            line += styled(f"   ✓ {score.right}", "right")
            line += styled(f"  ✗ {score.wrong}", "wrong" if score.wrong else "quiet")
            line += styled(
                "   " + _("{seconds} s", seconds=f"{usual:.1f}" if usual else "-.-"), "quiet"
            )
        if (left := self._on_the_clock(view)) is not None:
            line += styled(
                "   " + _("{seconds} s left", seconds=f"{ceil(left):>2}"),
                "notice" if left <= 5 else "",
            )
        return line

    def _status(self, view: QuestionView) -> Line:
        if self._view.leaving:
            return styled(_("Leave the exam? It will be recorded as abandoned."), "notice")
        if self._view.paused:
            return []
        if view.miss and isinstance(view.form, Picks):
            answer = view.form.show(view.right_answer)
            return styled(_("To go on, choose: {answer}", answer=answer), "notice")
        if view.miss:
            keys = view.form.keys_for(view.right_answer)
            if view.form.is_whole(keys):
                return styled(_("Press {keys} to go on.", keys=keys), "notice")
            return styled(_("Type {keys} and Enter.", keys=keys), "notice")
        if view.notice:
            return styled(view.notice, "notice")
        return styled(view.tick and f"{view.tick}  ", "right") + styled(view.aloud, "quiet")

    def toolbar(self) -> list[Hint]:
        view, form = self._view, self._form
        if view.leaving:
            return [("y", _("abandon the exam")), (_("any other key"), _("carry on"))]
        if view.paused:
            return [("Space", _("carry on")), ("r", _("house rules")), ("Esc", _("finish"))]
        if self._entry:
            enter = ("Enter", _("confirm") if self._is_exam else _("answer"))
            # Translators: a key's use: to mend what was typed.
            keys = [enter, ("Backspace", _("correct"))]
        elif self._playing:
            keys = self._playing.hints
        else:
            typed = form.entry and not isinstance(form, Picks)
            keys = [(form.entry, _("and Enter"))] if typed else []
            keys += form.hints[:-1] if view.miss else form.hints
        keys += self._scroller.hints
        if len(keys) <= 4 and not (self._is_exam or self._entry):
            keys.append(("Space", _("pause")))
        return [*keys, ("Esc", _("leave") if self._is_exam else _("finish"))]

    # Time

    @property
    def _elapsed(self) -> float:
        return self._gate.elapsed(self._clock())

    @property
    def _time_left(self) -> float | None:
        return self._view.time_left(self._elapsed)

    def _on_the_clock(self, view: QuestionView) -> float | None:
        if view.sprint_left is None:
            return self._time_left
        waits = not (view.miss or self._view.paused)
        return max(0, view.sprint_left - (self._elapsed if waits else 0))

    def painted(self) -> float | None:
        if not self._view.paused:
            self._gate.painted(self._clock())
            self._view.shown()
        left = self._on_the_clock(question_view(self._view))
        waits = [None if left is None else left % 1]
        if self._playing and not (self._view.paused or self._view.leaving):
            waits.append(self._playing.painted(self._clock()))
        return min((wait + 0.001 for wait in waits if wait is not None), default=None)

    def tick(self) -> None:
        if self._time_left == 0:
            self._give("")
        elif self._playing and not (self._view.paused or self._view.leaving):
            self._playing.tick(self._clock())

    def hidden(self) -> None:
        self._view.pause()
        if self._playing:
            self._playing.hidden()

    # Keys

    def press(self, key: str) -> None:
        view, key = self._view, plain_text(key)
        if view.leaving and key.lower() != "y":
            view.carry_on()
        elif view.leaving or key == "escape":
            view.leave()
        elif view.paused:
            if key in (" ", "enter"):
                view.carry_on()
                self._gate.shut()
            elif key.lower() == "r":
                self._visit.show(Reading(view.rules()))
        elif key == " " and not self._entry:
            self.hidden()
        elif not (
            self._scroller.press(key) or (self._playing and self._playing.press(key.lower()))
        ):
            self._type(key)

    def may_quit(self) -> bool:
        if self._is_exam and not self._view.leaving:
            self._view.leave()
            return False
        return True

    def _type(self, key: str) -> None:
        form, entry = self._form, self._entry
        if not self._gate.admits(key, self._clock(), typing=bool(form.entry or self._view.refusal)):
            return
        self._view.refusal = ""
        if key in ("backspace", "c-u"):
            self._entry = entry[:-1] if key == "backspace" else ""
        elif key == "enter" and entry:
            self._give(entry)
        elif len(key) == 1:
            # A choice that waits for Enter gives way to the next one.
            if form.entry:
                afresh = entry.lower() in form.keys and not (entry + key).isalpha()
            else:
                afresh = form.is_whole(entry)
            typed = key if afresh else entry + key
            if not form.may_start(typed) or (form.is_whole(typed) and not self._is_exam):
                self._give(typed)
            else:
                self._entry = typed
                if self._playing:
                    self._playing.stop()

    def _give(self, typed: str) -> None:
        view = self._view
        if view.give(typed, self._elapsed):
            self._entry, self._scroller = "", Scroller(from_the_end=bool(view.miss))
            late = self._is_exam and view.ran_out
            self._gate.shut(STRAY_KEY if view.miss or late else TYPED_AHEAD)
            self._wind_back()
            return
        if view.miss:
            self._entry = ""
        if view.refusal and not self._form.entry:  # or the rest of a word might hit a key
            self._gate.ignored(typed[-1], self._clock())
