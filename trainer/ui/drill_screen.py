"""The screen on which questions are answered."""

from collections.abc import Callable
from math import ceil
from statistics import median

from trainer.errors import CroupierError
from trainer.practice.forms import OUT_OF_TIME
from trainer.practice.question import Answer, Question
from trainer.practice.session import Session
from trainer.rules.money import plain_text
from trainer.ui.app import Screen
from trainer.ui.gate import STRAY_KEY, TYPED_AHEAD, Gate
from trainer.ui.pages import title_bar
from trainer.ui.question_view import explanation, question_lines
from trainer.ui.text import Line, centred, styled

_ENTRY_ROOM = 32  # columns; of a longer entry only the end is shown
_STATUS_ROW = 15  # it keeps its place, unless what is above needs the room


class DrillScreen(Screen):
    def __init__(self, session: Session, title: str, then: Callable[[], None]) -> None:
        self._session = session
        self._title = title
        self._then = then
        self._gate = Gate()
        self._missed: Answer | None = None  # being explained, until the right answer is given
        self._status: Line = []
        self._entry = ""
        self._paused = False
        self._leaving = False
        self._next_question()

    # Drawing

    def draw(self, height: int) -> list[Line]:
        if self._paused:
            body = [*[[]] * 6, centred(styled("Paused", "heading")), []]
            if not self._missed:
                body.append(centred(styled("This question's time will not count.", "quiet")))
        else:
            below = explanation(self._question, self._missed) if self._missed else []
            body = question_lines(self._question, self._entry_line(), below, height - 2)
        gap: list[Line] = [[]] * (min(max(_STATUS_ROW, len(body) + 1), height - 2) - len(body))
        return [
            title_bar(self._title, self._score()),
            *body,
            *gap,
            styled("  ") + self._status_line(),
        ]

    def toolbar(self) -> list[tuple[str, str]]:
        if self._leaving:
            return [("y", "abandon the exam"), ("any other key", "carry on")]
        if self._paused:
            return [("Space", "carry on"), ("Esc", "finish")]
        form = self._question.form
        typing = [(form.entry.title(), "and Enter")] * bool(form.entry)
        if self._session.is_exam:
            keys = [*form.hints[:-1], ("Enter", "confirm")] if self._entry else typing + form.hints
            return [*keys, ("Esc", "leave")]
        if self._entry:
            return [("Enter", "answer"), ("Backspace", "correct"), ("Esc", "finish")]
        keys = typing + (form.hints[:-1] if self._missed else form.hints)
        return [*keys, *[("Space", "pause")] * (len(keys) <= 4), ("Esc", "finish")]

    def _score(self) -> Line:
        session = self._session
        line = styled(self._heading)
        if not session.is_exam:
            right = sum(answer.correct for answer in session.answers)
            times = [answer.response_ms / 1000 for answer in session.answers if answer.timed]
            line += styled(f"   ✓ {right}", "right")
            line += styled(
                f"  ✗ {len(session.answers) - right}", "wrong" if session.misses else "quiet"
            )
            line += styled(f"   {median(times):.1f} s" if times else "   -.- s", "quiet")
        if (left := self._time_left) is not None:
            line += styled(f"   {ceil(left):>2} s left", "notice" if left <= 5 else "")
        return line

    def _entry_line(self) -> Line:
        form = self._question.form
        if self._entry.lower() in form.keys:
            return styled(f"  {form.show(form.read(self._entry))}", "key")
        shown = self._entry if len(self._entry) <= _ENTRY_ROOM else f"…{self._entry[-_ENTRY_ROOM:]}"
        return styled(f"  {shown}█", "key") if form.entry or self._session.is_exam else []

    def _status_line(self) -> Line:
        if self._leaving:
            return styled("Leave the exam? It will be recorded as abandoned.", "notice")
        if self._paused:
            return []
        if self._missed:
            return styled(f"{_how_to_give(self._question)} to go on.", "notice")
        return self._status

    # Time

    @property
    def _time_left(self) -> float | None:
        limit = self._session.plan.time_limit
        if not limit or self._missed or self._paused:
            return None
        return max(0, limit - self._gate.elapsed(self.app.clock()))

    def painted(self) -> float | None:
        if not self._paused:
            self._gate.painted(self.app.clock())
        left = self._time_left
        return None if left is None else left % 1 + 0.001

    def tick(self) -> None:
        if self._time_left == 0:
            self._submit(OUT_OF_TIME, self.app.clock())

    def hidden(self) -> None:
        if not self._session.is_exam:
            self._paused = True
            self._timed = False

    # Keys

    def press(self, key: str) -> None:
        now, key = self.app.clock(), plain_text(key)
        if self._leaving:
            self._leaving = False
            if key.lower() == "y":
                self._finish()
        elif key == "escape":
            if self.may_quit():
                self._finish()
        elif self._paused:
            if key in (" ", "enter"):
                self._paused = False
                self._gate.shut()
        elif key == " " and not self._entry:
            self.hidden()
        elif self._gate.admits(key, now, typing=bool(self._question.form.entry)):
            self._type(key, now)

    def may_quit(self) -> bool:
        if self._session.is_exam and not self._leaving:
            self._leaving = True
            return False
        return True

    def closed(self) -> None:
        self._session.stop()

    def _type(self, key: str, now: float) -> None:
        form = self._question.form
        # In an exam a choice waits for Enter, and the next key takes its place.
        typed = "" if self._entry.lower() in form.keys else self._entry
        if key in ("backspace", "c-u"):
            self._entry = self._entry[:-1] if key == "backspace" else ""
        elif key == "enter":
            if self._entry:
                self._read(self._entry, now)
        elif len(key) > 1:
            return
        elif key.lower() in form.keys and not typed and self._session.is_exam:
            self._entry = key
        elif form.entry and (typed or key.lower() not in form.keys):
            self._entry = (typed + key).lstrip()
        else:
            self._read(key, now)

    def _read(self, typed: str, now: float) -> None:
        try:
            given = self._question.form.read(typed)
        except CroupierError as unreadable:
            self._status = styled(str(unreadable), "notice")
            self._entry = "" if self._missed else self._entry
            return
        if not self._missed:
            self._submit(given, now)
        elif self._question.accepts(given):
            self._status = _aloud(self._question)
            self._go_on()
        else:
            self._entry = ""

    def _submit(self, given: str, now: float) -> None:
        seconds = self._gate.elapsed(now)
        answer = self._session.answer(given, seconds, timed=self._timed)
        out_of_time = answer.given == OUT_OF_TIME
        if self._session.is_exam:
            self._status = styled("Time ran out on the last question." * out_of_time, "notice")
            self._go_on(STRAY_KEY if out_of_time else TYPED_AHEAD)
        elif answer.correct:
            self._status = styled(f"✓ {seconds:.1f} s" if answer.timed else "✓", "right")
            self._status += _aloud(self._question)
            self._go_on()
        else:
            self._missed, self._entry = answer, ""
            self._gate.shut(STRAY_KEY)

    def _go_on(self, delay: float = TYPED_AHEAD) -> None:
        self._missed = None
        self._gate.shut(delay)
        if self._session.finished:
            self._finish()
        else:
            self._next_question()

    def _next_question(self) -> None:
        assert self._session.question
        self._question = self._session.question
        self._heading = self._session.heading.removeprefix("Question ")
        self._entry = ""
        self._timed = True

    def _finish(self) -> None:
        self._session.stop()
        self.app.back()
        self._then()


def _aloud(question: Question) -> Line:
    """The croupier's words where whole coups are dealt, or anything else worth adding."""
    spoken = f"“{question.call}”" if question.coup and question.call else ""
    return styled(f"  {spoken or question.remark}", "quiet")


def _how_to_give(question: Question) -> str:
    key = next((k for k, word in question.form.keys.items() if word == question.expected), None)
    if key:
        return f"Press {key}"
    return f"Type {question.expected.replace('.00', '')} and Enter"
