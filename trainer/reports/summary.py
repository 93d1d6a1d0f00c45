"""The pages before an exam and after any session, laid out as lessons are."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median

from trainer.practice.coach.wrong_methods import methods_shown
from trainer.practice.exams import TEST_OUT, Mark, kind_results, passed
from trainer.practice.forms import DONT_KNOW, OUT_OF_TIME
from trainer.practice.plan import Plan
from trainer.practice.question import Answer, Question
from trainer.practice.session import Session
from trainer.words import counted

_COUPS_IN_A_ROW = 6


def briefing(plan: Plan) -> list[str]:
    """What an exam asks and allows, shown before it starts."""
    length = counted(len(plan.paper()), "question")
    terms = [f"House: {plan.house.name}. Paper {plan.seed}: {length}."]
    if plan.shortened:
        terms.append("This sitting is shortened, and is recorded as such.")
    if plan.time_limit:
        terms.append(f"Each has {plan.time_limit:g} seconds; running out is a wrong answer.")
    if plan.extra_time:
        terms.append(f"The times include {plan.extra_time}% extra.")
    return [
        *filter(None, [plan.drill.about]),
        " ".join(terms),
        "",
        "# To pass",
        *pass_marks(plan, timed=True),
        "",
        "Confirm every answer with Enter. There is no feedback and no pause until the end.",
    ]


def pass_marks(plan: Plan, *, timed: bool) -> list[str]:
    """Each kind's mark on this paper, as misses allowed."""
    asked, marks = Counter(question.kind for question in plan.paper()), plan.marks
    if not timed:
        marks = {kind: Mark(mark.accuracy, None) for kind, mark in marks.items()}
    return [
        f"  {kind:<12}{asked[kind]:>4} asked, "
        + (marks[kind].in_words(asked[kind]) if kind in marks else "not marked")
        for kind in dict.fromkeys([*marks, *asked])
        if asked[kind]
    ]


def has_passed(session: Session) -> bool:
    return session.finished and passed(session.plan.marks, session.answers)


def headline(session: Session) -> str:
    answers = session.answers
    right = sum(answer.correct for answer in answers)
    times = [answer.response_ms / 1000 for answer in answers if answer.timed]
    score = "Nothing answered"
    if answers:
        score = f"{right} of {len(answers)} right ({100 * right // len(answers)}%)"
    score += f", median {median(times):.1f} s." if times else "."
    if not session.is_exam:
        return score
    if not session.finished:
        return f"Abandoned. {score}"
    return f"{'Passed' if has_passed(session) else 'Not passed'}. {score}"


def summary(session: Session) -> list[str]:
    page = [f"# {headline(session)}"]
    if session.is_exam and session.finished:
        page += ["", *_verdicts(session)]
    if session.answers and session.plan.drill.deals_coups:
        page += ["", *_sheet(session)]
    missed = {answer.kind for _, answer in session.misses}
    for diagnosis in methods_shown(session.history.in_order()):
        if missed.intersection(diagnosis.method.kinds):
            page += ["", diagnosis.in_words]
    if session.misses:
        page += ["", f"# {counted(len(session.misses), 'miss', 'misses')}"]
    for question, answer in session.misses:
        page += [*_miss(question, answer), ""]
    return page[:-1] if session.misses else page


def what_went_wrong(question: Question, answer: Answer) -> str:
    """What was given, in a sentence that never scolds."""
    form, given = question.form, answer.given
    if given in (DONT_KNOW, OUT_OF_TIME):
        return "You did not know." if given == DONT_KNOW else "Time ran out."
    return f"You said {form.show(given)}. {form.difference(given, question.expected)}".rstrip()


def _miss(question: Question, answer: Answer) -> list[str]:
    scene = question.scene
    place = f"In coup {answer.coup}" if answer.coup else f"No. {answer.number}"
    shown = [f"{place}, {question.kind}", scene.coup]
    if scene.bet and scene.stake:
        shown.append(f"{scene.bet.name} {scene.house.money(scene.stake)}")
    return [
        " · ".join(map(str, filter(None, shown))),
        f"→ {what_went_wrong(question, answer)} {question.reason}",
    ]


def _verdicts(session: Session) -> Iterator[str]:
    yield f"  {'':<14}{'Right':>9}{'May miss':>10}{'Median':>9}{'Mark':>8}"
    for each in kind_results(session.plan.marks, session.answers):
        mark = each.mark
        sign = " " if not mark else "✓" if each.passed else "✗"
        yield (
            f"  {sign} {each.kind:<12}{f'{each.right} of {each.asked}':>9}"
            f"{mark.misses_allowed(each.asked) if mark else '':>10}{each.seconds:>7.2f} s"
            f"{f'{mark.seconds:g} s' if mark and mark.seconds else '':>8}  {each.in_words}"
        )
    if session.plan.drill.key.startswith(TEST_OUT) and has_passed(session):
        yield "This step of the course now counts as done."
    if session.plan.shortened:
        yield "This sitting was shortened, so it does not count as a full exam."
    if session.plan.extra_time:
        yield f"The marks include {session.plan.extra_time}% extra time."


def _sheet(session: Session) -> Iterator[str]:
    """Whole coups, as a supervisor would note them."""
    answers, money = session.answers, session.plan.house.money
    coups = {number: list(calls) for number, calls in groupby(answers, lambda a: a.coup)}
    wrong = [number for number, calls in coups.items() if not all(a.correct for a in calls)]
    # A coup left half dealt has no time, and counts only if it had already gone wrong.
    half_dealt = session.question.coup if session.question else None
    if half_dealt not in wrong:
        coups.pop(half_dealt, None)
    seconds = {
        number: sum(answer.response_ms for answer in calls) / 1000
        for number, calls in coups.items()
        if number != half_dealt and all(answer.timed for answer in calls)
    }
    asked = Counter(answer.kind for answer in answers)
    missed = Counter(answer.kind for answer in answers if not answer.correct)

    yield f"  Clean coups      {len(coups) - len(wrong)} of {len(coups)}"
    if seconds:
        yield f"  Seconds a coup   {median(seconds.values()):.0f} at the median"
    yield f"  Overpaid         {money(sum(answer.overpaid for answer in answers))}"
    yield f"  Underpaid        {money(sum(answer.underpaid for answer in answers))}"
    if missed and not (session.is_exam and session.finished):
        yield from ("", "# Mistakes by step")
        yield from (
            f"  {kind:<17}{missed[kind]} of {asked[kind]}" for kind in asked if missed[kind]
        )
    if coups:
        yield from ("", "# Each coup")
    cells = [
        f"{number:>2} {'✗' if number in wrong else '✓'} "
        f"{f'{seconds[number]:.0f} s' if number in seconds else '-':<7}"
        for number in coups
    ]
    for start in range(0, len(cells), _COUPS_IN_A_ROW):
        yield "  " + "".join(cells[start : start + _COUPS_IN_A_ROW]).rstrip()
