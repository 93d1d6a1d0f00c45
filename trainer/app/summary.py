"""The pages before an exam and after any session."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from trainer.app.misses import place_of
from trainer.practice.coach.wrong_methods import methods_shown
from trainer.practice.coups import coups_in
from trainer.practice.exams import TEST_OUT, ExamResult, result_of
from trainer.practice.kinds import describe, kind_named
from trainer.practice.plan import Plan
from trainer.practice.question import Answer, Question
from trainer.practice.scene import Layout, Scene, Stake
from trainer.practice.session import Session
from trainer.reports.page import Block, Listing, Page, Section, Words, plain_listing
from trainer.reports.pass_marks import pass_marks
from trainer.reports.scene_text import hands_words
from trainer.rules.money import Money
from trainer.words import counted

_COUPS_IN_A_ROW = 5


def briefing(plan: Plan, title: str, attempt: int | None, *, with_seed: bool) -> Page:
    """What an exam asks and allows, shown before it starts."""
    count = counted(len(plan.paper()), "question")
    terms = [f"House: {plan.house.name}."]
    terms.append(f"Paper {plan.seed}: {count}." if with_seed else f"The paper has {count}.")
    if plan.shortened:
        terms.append("This sitting is shortened, and is recorded as such.")
    if plan.time_limit:
        terms.append(f"You have {plan.time_limit:g} seconds for each. A late answer is wrong.")
    if plan.extra_time:
        terms.append(f"The times include {plan.extra_time}% extra.")
    if attempt:
        terms.append(f"This is attempt {attempt} of {plan.drill.attempts}. Leaving early uses it.")
    about = [Words(plan.drill.about)] if plan.drill.about else []
    how = Words("Confirm every answer. There is no help and no pause until the end.")
    return Page(
        title,
        [
            Section("", [*about, Words(" ".join(terms)), how]),
            Section("To pass", [pass_marks(plan, timed=True)]),
        ],
    )


def result_in(session: Session) -> ExamResult:
    plan = session.plan
    return result_of(plan.marks, plan.drill.fatal, session.answers, finished=session.finished)


def has_passed(session: Session) -> bool:
    return result_in(session).passed


def usual_seconds(answers: list[Answer]) -> float | None:
    times = [answer.response_ms / 1000 for answer in answers if answer.timed]
    return median(times) if times else None


def headline(session: Session) -> str:
    answers, right = session.answers, session.right
    sentences = []
    if session.is_exam and session.finished:
        sentences.append("Passed." if has_passed(session) else "Not passed.")
    elif session.is_exam:
        sentences.append("Abandoned.")
    if answers:
        sentences.append(f"{right} of {len(answers)} right ({100 * right // len(answers)}%).")
    else:
        sentences.append("Nothing answered.")
    if usual := usual_seconds(answers):
        sentences.append(f"Usual time: {usual:.1f} s.")
    return " ".join(sentences)


def _verdict(session: Session) -> Words:
    failed = session.is_exam and not has_passed(session)
    return Words(headline(session), tone="bad" if failed else "good")


def verdict_only(session: Session, title: str) -> Page:
    """In place of the summary, while others may still sit the same paper."""
    later = Words("You see more here when your instructor closes the exam.")
    return Page(title, [Section("", [_verdict(session), later])])


def summary(session: Session, title: str, *, stopped: bool = False) -> Page:
    why = [Words("Your instructor closed the exam before you finished.")] if stopped else []
    sections = [Section("", [*why, _verdict(session)])]
    if session.is_exam and session.finished:
        sections.append(Section("", list(_results(session))))
    if session.plan.drill.deals_coups:
        sections += _coups(session)
    missed = {answer.kind for _, answer in session.misses}
    for shown in methods_shown(session.history.in_order()):
        if missed.intersection(shown.method.kinds):
            sections.append(Section("", [Words(shown.method.advice, tone="warn")]))
    for _, answer in session.misses:
        heading = _heading(answer, Scene.from_json(session.plan.house, answer.scene))
        sections.append(Section(heading, [Words(answer.said, answer.reason)]))
    return Page(title, sections)


def _heading(answer: Answer, scene: Scene) -> str:
    facts = [f"✗ {place_of(answer.number, answer.coup)}", kind_named(answer.kind).name]
    if coup := scene.coup:
        facts.append(hands_words(coup))
    if stake := scene.find(Stake):
        facts.append(f"{scene.house.money(stake.amount)} on {scene.house.bets[stake.bet].name}")
    return " · ".join(facts)


def _results(session: Session) -> Iterator[Block]:
    plan, result, rows = session.plan, result_in(session), []
    for skill in result.fatal_misses:
        missed = describe(skill, plan.house)
        yield Words(f"This mistake fails the exam: {missed}.", tone="bad")
    for each in result.kinds:
        mark = each.mark
        sign = "" if not mark else "✓" if each.passed else "✗"
        rows.append(
            [
                Words(kind_named(each.kind).name),
                Words(f"{each.right} of {each.asked}"),
                Words(str(mark.misses_allowed(each.asked)) if mark else ""),
                Words(f"{each.seconds:.2f} s"),
                Words(f"{mark.seconds:g} s" if mark and mark.seconds else ""),
                Words(f"{sign} {each.in_words}".strip(), tone="" if each.passed else "bad"),
            ]
        )
    headings = ["Kind", ">Right", ">May miss", ">Usual time", ">Mark", "Result"]
    yield Listing("", headings, rows, shape="wide")
    if plan.drill.key.startswith(TEST_OUT) and result.passed:
        yield Words("This step of the course now counts as done.", tone="good")
    if plan.shortened:
        yield Words("This sitting was shortened, so it does not count as a full exam.")
    if plan.extra_time:
        yield Words(f"The marks include {plan.extra_time}% extra time.")


def _coups(session: Session) -> Iterator[Section]:
    """Whole coups, as a supervisor would note them."""
    money, coups = session.plan.house.money, coups_in(session.answers, session.finished)
    seconds = [coup.milliseconds / 1000 for coup in coups if coup.milliseconds]
    facts = {"Clean coups": f"{sum(coup.clean for coup in coups)} of {len(coups)}"}
    if seconds:
        facts["Usual time for a coup"] = f"{median(seconds):.0f} s"
        facts["Coups an hour"] = f"{3600 / mean(seconds):.0f}"
    if staked := _staked(session.asked):
        facts["Money at stake"] = money(staked)
    facts["Overpaid"] = money(sum(coup.overpaid for coup in coups))
    facts["Underpaid"] = money(sum(coup.underpaid for coup in coups))
    yield Section("", [plain_listing(["", ">"], facts.items())])

    asked = Counter(answer.kind for answer in session.answers)
    missed = Counter(answer.kind for _, answer in session.misses)
    if missed and not (session.is_exam and session.finished):
        rows = [(kind_named(kind).name, f"{n} of {asked[kind]}") for kind, n in missed.items()]
        yield Section("Misses by step", [plain_listing(["", ">"], rows)])
    cells = [
        Words(
            f"{coup.number} {'✓' if coup.clean else '✗'}",
            f"{coup.milliseconds / 1000:.0f} s" if coup.milliseconds else "",
            tone="" if coup.clean else "bad",
        )
        for coup in coups
    ]
    if cells:
        cells += [Words()] * (-len(cells) % _COUPS_IN_A_ROW)
        grid = [cells[at : at + _COUPS_IN_A_ROW] for at in range(0, len(cells), _COUPS_IN_A_ROW)]
        yield Section("Each coup", [Listing("", [""] * _COUPS_IN_A_ROW, grid)])


def _staked(asked: list[Question]) -> Money:
    """Every bet that lay on the layout while a coup's cards were being called."""
    by_coup = {}
    for question in asked:
        layout = question.scene.find(Layout)
        if layout and question.scene.coup and not layout.matters:
            by_coup[question.coup] = sum(sum(seat.stakes.values()) for seat in layout.seats)
    return sum(by_coup.values())
