"""The same session line by line, for screen readers and scripts."""

import sys
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from trainer.errors import CroupierError
from trainer.practice.forms import OUT_OF_TIME
from trainer.practice.question import Answer, Question
from trainer.practice.session import Session
from trainer.reports.summary import briefing, summary
from trainer.ui.glyphs import stand_ins

T = TypeVar("T")

_LONGEST_LINE = 1000


def say(*lines: str, end: str = "\n") -> None:
    print("\n".join(lines).translate(stand_ins(sys.stdout.encoding)), end=end, flush=True)


def say_page(page: list[str]) -> None:
    say(*(line.removeprefix("# ") for line in page), "")


def read_line(prompt: str) -> str:
    say(prompt, end="")
    line = sys.stdin.readline()
    if not (line and sys.stdin.isatty()):
        say()  # nothing was echoed, so feedback would share the prompt's line
    if not line:
        raise EOFError
    return line[:_LONGEST_LINE].lstrip("\ufeff")


def ask_until_read(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(read_line(prompt))
        except CroupierError as unreadable:
            say(str(unreadable))
        except EOFError:
            raise CroupierError("The input ended before the drill began.") from None


def run_plain(session: Session) -> None:
    if session.is_exam:
        say_page([f"# {session.plan.drill.title}", *briefing(session.plan)])
    try:
        if session.is_exam and sys.stdin.isatty():
            read_line("Press Enter to begin. ")
        session.begin()
        while question := session.question:
            say(session.heading, *question.lines())
            answer = _ask(session, question)
            say(*([] if session.is_exam else [*_feedback(question, answer), ""]))
    except EOFError:
        pass
    except KeyboardInterrupt:
        say()
    finally:
        session.stop()
    say_page(summary(session))


def _ask(session: Session, question: Question) -> Answer:
    started, warned = perf_counter(), not session.is_exam
    while True:
        try:
            given = question.form.read(read_line("> "))
        except CroupierError as unreadable:
            say(str(unreadable), *_keys(question), question.prompt)
        except KeyboardInterrupt:
            if warned:
                raise
            warned = True
            say(
                "",
                "Press Ctrl-C again to abandon the exam, or answer to carry on.",
                question.prompt,
            )
        else:
            return session.answer(given, perf_counter() - started)


def _keys(question: Question) -> list[str]:
    """With no toolbar, the keys are named when an answer cannot be read."""
    keys = ", ".join(f"{key} ({does})" for key, does in question.form.hints)
    return [f"Or: {keys}."] if question.form.entry else []


def _feedback(question: Question, answer: Answer) -> list[str]:
    aloud = [f'Say: "{question.call}"'] if question.coup and question.call else []
    if answer.correct:
        return [" ".join(filter(None, ["Right.", question.remark, *aloud]))]
    late = ["Time ran out."] * (answer.given == OUT_OF_TIME)
    return [" ".join(["Wrong.", *late, question.reason, *aloud]), *map(str.rstrip, question.chart)]
