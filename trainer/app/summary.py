"""The pages before an exam and after any session."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from trainer.app.misses import place_of
from trainer.language import _, ngettext, pgettext, sentences
from trainer.practice.coach.wrong_methods import methods_shown
from trainer.practice.coups import coups_in
from trainer.practice.exams import TEST_OUT, ExamResult, is_fatal, result_of
from trainer.practice.forms.form import DONT_KNOW, OUT_OF_TIME
from trainer.practice.gross import gross_label
from trainer.practice.kinds import describe, kind_named
from trainer.practice.plan import Plan
from trainer.practice.question import Answer, Question
from trainer.practice.scene import Cards, Layout, Limits, Rack, Scene, Stake, Terms
from trainer.practice.session import Session
from trainer.reports.page import Block, Listing, Page, Section, Words, plain_listing
from trainer.reports.pass_marks import to_pass
from trainer.reports.progress.watching import watched
from trainer.reports.scene_text import hands_words, named_lines
from trainer.rules.house import House
from trainer.rules.money import Money

_COUPS_IN_A_ROW = 5


def briefing(plan: Plan, attempt: int | None, *, with_seed: bool) -> Page:
    """What an exam asks and allows, shown before it starts."""
    count = ngettext("{count} question", "{count} questions", len(plan.paper()))
    terms = [_("House: {house}.", house=plan.house.label)]
    if with_seed:
        terms.append(_("Paper {seed}: {questions}.", seed=plan.seed, questions=count))
    else:
        terms.append(_("The paper has {questions}.", questions=count))
    if plan.shortened:
        terms.append(_("This sitting is shortened, and is recorded as such."))
    if plan.time_limit:
        limit = f"{plan.time_limit:g}"
        terms.append(
            _("You have {seconds} seconds for each. A late answer is wrong.", seconds=limit)
        )
    if plan.extra_time:
        terms.append(_("The times include {percent}% extra.", percent=plan.extra_time))
    if attempt:
        which = _("This is attempt {attempt} of {most}.", attempt=attempt, most=plan.drill.attempts)
        terms += [which, _("Leaving early uses it.")]
    about = [Words(plan.drill.about)] if plan.drill.about else []
    how = Words(_("Confirm every answer. There is no help and no pause until the end."))
    first = Section("", [*about, Words(sentences(*terms)), how])
    return Page(plan.drill.title, [first, Section(_("To pass"), to_pass(plan))])


def result_in(session: Session) -> ExamResult:
    plan = session.plan
    return result_of(plan.marks, plan.drill.fatal, session.answers, finished=session.finished)


def has_passed(session: Session) -> bool:
    return result_in(session).passed


def usual_seconds(answers: list[Answer]) -> float | None:
    times = [answer.response_ms / 1000 for answer in answers if answer.timed]
    return median(times) if times else None


def headline(session: Session, *, stopped: bool = False) -> str:
    asked, right, said = len(session.answers), session.right, []
    if session.is_exam and session.finished:
        said.append(_("Passed.") if has_passed(session) else _("Not passed."))
    elif session.is_exam and not stopped:
        said.append(_("Abandoned."))
    if asked:
        percent = 100 * right // asked
        said.append(
            _("{right} of {asked} right ({percent}%).", right=right, asked=asked, percent=percent)
        )
    else:
        said.append(_("Nothing answered."))
    if usual := usual_seconds(session.answers):
        said.append(_("Usual time: {seconds} s.", seconds=f"{usual:.1f}"))
    return sentences(*said)


def _verdict(session: Session, *, stopped: bool = False) -> Words:
    failed = session.is_exam and not has_passed(session)
    return Words(headline(session, stopped=stopped), tone="bad" if failed else "good")


def verdict_only(session: Session) -> Page:
    """In place of the summary, while others may still sit the same paper."""
    later = Words(_("You see more here when your instructor closes the exam."))
    # The score of a few answers would give away their key.
    verdict = _verdict(session) if session.finished else Words(_("This exam was not finished."))
    return Page(session.plan.drill.title, [Section("", [verdict, later])])


def summary(session: Session, *, stopped: bool = False) -> Page:
    plan, misses = session.plan, [answer for _question, answer in session.misses]
    why = [Words(_("Your instructor closed the exam before you finished."))] if stopped else []
    sections = [Section("", [*why, _verdict(session, stopped=stopped)])]
    fatal = [miss for miss in misses if session.is_exam and _fails(plan, miss)]
    sections += (_moment(plan.house, miss) for miss in fatal)
    if session.is_exam and session.finished:
        sections.append(Section("", list(_results(session))))
    if plan.drill.deal == "watch":
        sections.append(Section("", [watched(session.answers, plan.house.currency)]))
    elif plan.drill.deals_coups:
        sections += _coups(session)
    missed = {miss.kind for miss in misses}
    for shown in methods_shown(session.history.in_order()):
        if missed.intersection(shown.method.kinds):
            sections.append(Section("", [Words(shown.method.advice, tone="warn")]))
    for miss in misses:
        if miss not in fatal:
            heading = _heading(miss, Scene.from_json(plan.house, miss.scene))
            sections.append(Section(heading, [Words(miss.said, miss.reason)]))
    return Page(plan.drill.title, sections)


def _fails(plan: Plan, miss: Answer) -> bool:
    return bool(miss.gross) or is_fatal(plan.drill.fatal, miss.kind, miss.skill)


def _moment(house: House, miss: Answer) -> Section:
    """A mistake that fails the exam, with the table as it lay."""
    skill = describe(miss.skill, house)
    if miss.gross:
        what = _("This mistake fails the exam: {mistake}.", mistake=gross_label(miss.gross))
    elif miss.given == DONT_KNOW:
        what = _("You did not know, and that fails the exam here: {skill}.", skill=skill)
    elif miss.given == OUT_OF_TIME:
        what = _("Time ran out, and that fails the exam here: {skill}.", skill=skill)
    else:
        what = _("One miss fails the exam here: {skill}.", skill=skill)
    scene = Scene.from_json(house, miss.scene)
    parts = (part for part in scene.parts if not isinstance(part, Cards | Limits | Rack | Terms))
    table = [Words(line, tone="muted") for part in parts for line in named_lines(house, part)]
    blocks: list[Block] = [Words(what, tone="bad"), *table, Words(miss.said, miss.reason)]
    return Section(_heading(miss, scene), blocks)


def _heading(answer: Answer, scene: Scene) -> str:
    facts = [f"✗ {place_of(answer.number, answer.coup)}", kind_named(answer.kind).name]
    if coup := scene.coup:
        facts.append(hands_words(coup))
    if stake := scene.find(Stake):
        amount, bet = scene.house.money(stake.amount), scene.house.bets[stake.bet].label
        facts.append(_("{stake} on {bet}", stake=amount, bet=bet))
    return " · ".join(facts)


def _of(some: int, of: int) -> str:
    return _("{some} of {all}", some=some, all=of)


def _seconds(figure: str) -> str:
    return _("{seconds} s", seconds=figure)


def _results(session: Session) -> Iterator[Block]:
    plan, result, rows = session.plan, result_in(session), []
    for each in result.kinds:
        mark = each.mark
        sign = "" if not mark else "✓" if each.passed else "✗"
        rows.append(
            [
                Words(kind_named(each.kind).name),
                Words(_of(each.right, each.asked)),
                Words(str(mark.misses_allowed(each.asked)) if mark else ""),
                Words(_seconds(f"{each.seconds:.2f}")),
                Words(_seconds(f"{mark.seconds:g}") if mark and mark.seconds else ""),
                Words(f"{sign} {each.in_words}".strip(), tone="" if each.passed else "bad"),
            ]
        )
    figures = (
        pgettext("answers", "Right"),
        _("May miss"),
        _("Usual time"),
        pgettext("to pass", "Mark"),
    )
    headings = [_("Kind"), *(f">{heading}" for heading in figures), _("Result")]
    yield Listing("", headings, rows, shape="wide")
    if plan.drill.key.startswith(TEST_OUT) and result.passed:
        yield Words(_("This step of the course now counts as done."), tone="good")
    if plan.shortened:
        yield Words(_("This sitting was shortened, so it does not count as a full exam."))
    if plan.extra_time:
        yield Words(_("The marks include {percent}% extra time.", percent=plan.extra_time))


def _coups(session: Session) -> Iterator[Section]:
    """Whole coups, as a supervisor would note them."""
    money, coups = session.plan.house.money, coups_in(session.answers, session.finished)
    seconds = [coup.milliseconds / 1000 for coup in coups if coup.milliseconds]
    facts = {_("Clean coups"): _of(sum(coup.clean for coup in coups), len(coups))}
    if seconds:
        facts[_("Usual time for a coup")] = _seconds(f"{median(seconds):.0f}")
        facts[_("Coups an hour")] = f"{3600 / mean(seconds):.0f}"
    if staked := _staked(session.asked):
        facts[_("Money at stake")] = money(staked)
    facts[_("Overpaid")] = money(sum(coup.overpaid for coup in coups))
    facts[_("Underpaid")] = money(sum(coup.underpaid for coup in coups))
    yield Section("", [plain_listing(["", ">"], facts.items())])

    asked = Counter(answer.kind for answer in session.answers)
    missed = Counter(answer.kind for answer in session.answers if not answer.correct)
    if missed and not (session.is_exam and session.finished):
        rows = [(kind_named(kind).name, _of(n, asked[kind])) for kind, n in missed.items()]
        yield Section(_("Misses by step"), [plain_listing(["", ">"], rows)])
    cells = [
        Words(
            f"{coup.number} {'✓' if coup.clean else '✗'}",
            _seconds(f"{coup.milliseconds / 1000:.0f}") if coup.milliseconds else "",
            tone="" if coup.clean else "bad",
        )
        for coup in coups
    ]
    if cells:
        cells += [Words()] * (-len(cells) % _COUPS_IN_A_ROW)
        grid = [cells[at : at + _COUPS_IN_A_ROW] for at in range(0, len(cells), _COUPS_IN_A_ROW)]
        yield Section(_("Each coup"), [Listing("", [""] * _COUPS_IN_A_ROW, grid)])


def _staked(asked: list[Question]) -> Money:
    """Every bet that lay on the layout while a coup's cards were being called."""
    by_coup = {}
    for question in asked:
        layout = question.scene.find(Layout)
        if layout and question.kind in ("total", "call"):
            by_coup[question.coup] = sum(sum(seat.stakes.values()) for seat in layout.seats)
    return sum(by_coup.values())
