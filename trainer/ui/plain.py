"""The same views line by line, for screen readers and scripts."""

import sys
from contextlib import suppress
from time import perf_counter
from typing import assert_never

from trainer.app.answering import Answering
from trainer.app.misses import Miss
from trainer.app.question_view import Watch, question_view
from trainer.app.summary import headline
from trainer.app.views import Ask, Button, Menu, Misses, Reading
from trainer.app.visit import Visit
from trainer.errors import CroupierError
from trainer.glyphs import stand_ins
from trainer.language import _, listed, sentences
from trainer.reports.page import Page
from trainer.reports.scene_text import question_lines, rule_row_lines, scene_lines

_LONGEST_LINE = 1000
_RULES = "rules"  # typed in place of an answer


def run_plain(visit: Visit) -> None:
    """Until no view is left, or the input ends."""
    try:
        while visit.views:
            match view := visit.view:
                case Answering():
                    _answer(view)
                case Reading():
                    _read(visit, view)
                case Ask():
                    _ask(visit, view)
                case Menu():
                    _choose(visit, view)
                case Misses():
                    _look_through(view)
                    visit.back()
                case _:
                    assert_never(view)
    finally:
        visit.end()


def say(*lines: str, end: str = "\n") -> None:
    print("\n".join(lines).translate(stand_ins(sys.stdout.encoding)), end=end, flush=True)


def read_line(prompt: str) -> str:
    say(prompt, end="")
    line = sys.stdin.readline()
    if not (line and sys.stdin.isatty()):
        say()  # nothing was echoed, so feedback would share the prompt's line
    if not line:
        raise EOFError
    return line[:_LONGEST_LINE].lstrip("\ufeff").strip()


def _say_page(page: Page, whose: str = "", *, titled: bool = True) -> None:
    from trainer.reports.terminal import as_text  # rich is slow to import

    # For a script, a paragraph stays on one line. A report's rules need a width.
    width = None if sys.stdout.isatty() or page.highlights else _LONGEST_LINE
    title = f"{page.title} · {whose}" if whose else page.title
    say(*([title] if titled else []), as_text(page, width), "")


def _read(visit: Visit, view: Reading) -> None:
    _say_page(view.page, view.whose, titled=view.role != "summary")
    # A script's lines are all answers, so only a person is asked for anything else.
    key = "enter"
    try:
        if view.role == "briefing" and sys.stdin.isatty():
            read_line(_("Press Enter to begin.") + " ")
        elif view.role not in ("lesson", "briefing"):
            key = _key_from(view.buttons) if visit.at_home and view.buttons else "q"
    except (EOFError, KeyboardInterrupt):
        key = "q"
    if not visit.press(key):
        visit.back()


def _key_from(buttons: tuple[Button, ...]) -> str:
    keys = listed((f"{button.key} ({button.label})" for button in buttons), ",")
    return read_line(_("Press {keys}, or q to go back:", keys=keys) + " ").lower() or "enter"


def _ask(visit: Visit, view: Ask) -> None:
    say(*([view.refusal] if view.refusal else view.says))
    offer = f" [{view.offer}]" if view.offer else ""
    try:
        typed = read_line(f"{view.label}{offer}: ") or view.offer
    except EOFError:
        if not visit.at_home:
            raise CroupierError(_("The input ended before the drill began.")) from None
        typed = ""
    if typed or not visit.at_home:
        visit.submit(view, typed)
    else:
        visit.back()


def _choose(visit: Visit, menu: Menu) -> None:
    say(*filter(None, [menu.title, menu.aside, *menu.warnings]))
    places: dict[str, int] = {}  # of the rows, by the number that is typed
    for place, row in enumerate(menu.rows):
        if row.buttons:
            places[str(len(places) + 1)] = place
        number = f"{len(places)}. " if row.buttons else ""
        say(f"{number}{row.label}: {row.status}" if row.status else f"{number}{row.label}")
    typed = "q"
    with suppress(EOFError):
        typed = read_line(_("Type a number, or q to go back [1]:") + " ").lower() or "1"
        if typed in places:
            menu.chosen = places[typed]
            visit.press(_key_from(menu.buttons) if len(menu.buttons) > 1 else "enter")
    if typed == "q":
        visit.back()


def _answer(view: Answering) -> None:
    question = view.question
    say(question_view(view).heading, *question_lines(question))
    view.shown()
    try:
        _until_read(view, perf_counter())
    except (EOFError, KeyboardInterrupt) as ending:
        if isinstance(ending, KeyboardInterrupt):
            say()
        view.stop()
        if not view.session.answers:
            say(headline(view.session))
        return
    if view.miss:
        late = view.miss.said if view.ran_out else ""
        call = view.words_for(question) if question.call else ""
        verdict = sentences(_("Wrong."), late, view.miss.reason, call)
        say(verdict, *_rule_row(view.miss), *_replay(question_view(view).watch), "")
        view.go_on()
    elif view.session.is_exam:
        say()
    else:
        say(sentences(_("Right."), view.aloud), "")


def _until_read(view: Answering, started: float) -> None:
    question = view.question
    prompt = question.prompt
    warned = not view.session.is_exam
    while True:
        try:
            typed = read_line("> ")
        except KeyboardInterrupt:
            if warned:
                raise
            warned = True
            say("", _("Press Ctrl-C again to abandon the exam, or answer to carry on."), prompt)
            continue
        if typed.lower() == _RULES and not view.session.is_exam:
            view.pause()
            view.carry_on()
            _say_page(view.rules())
            say(*question_lines(question))
            continue
        if view.give(typed, perf_counter() - started):
            return
        # With no toolbar, the keys are named here.
        keys = listed((f"{key} ({does})" for key, does in question.form.hints), ",")
        say(view.refusal, *([_("Or: {keys}.", keys=keys)] if question.form.entry else []), prompt)


def _replay(watch: Watch | None) -> list[str]:
    if not watch:
        return []
    # Without the step before, a bet that was moved could not be told from one that was not.
    lines = [line for step in watch.steps[watch.first : watch.last + 1] for line in step.lines]
    return [_("That moment again:"), *lines]


def _look_through(view: Misses) -> None:
    for miss in view.misses:
        say(miss.place, *scene_lines(miss.scene), miss.prompt, sentences(miss.said, miss.reason))
        say(*_rule_row(miss), "")


def _rule_row(miss: Miss) -> list[str]:
    return [line.rstrip() for line in rule_row_lines(miss.rule_row)] if miss.rule_row else []
