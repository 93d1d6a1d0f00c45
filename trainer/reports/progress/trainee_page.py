"""One trainee's page: their questions, in the order that they are asked."""

from collections.abc import Iterator
from datetime import date

from trainer.language import N_, Labels, _, figure, listed, ngettext, pgettext, sentences
from trainer.practice.coach.pace import Pace
from trainer.practice.course import wording as course_wording
from trainer.practice.course.steps import Step
from trainer.practice.course.transcript import latest_result
from trainer.practice.kinds import describe, has_a_score
from trainer.practice.kinds.payout import bet_name
from trainer.practice.stakes import SORT_WORDS
from trainer.reports.page import Bars, Block, Listing, Page, Section, Trend, Words, to_the_right
from trainer.reports.progress import wording
from trainer.reports.progress.scores import KindScore, Scoped, Tally
from trainer.reports.progress.trainee_figures import (
    LATELY,
    LATEST,
    DealtShoe,
    StepPace,
    TraineeReport,
    Trouble,
)
from trainer.reports.progress.watching import watched
from trainer.reports.progress.wording import in_house, kind_name, score, seconds, short_date
from trainer.rules.money import show_money

MISSES_NAMED = 6

# Titles, by strand.
_STRANDS = Labels({"practice": N_("Practice"), "shoes": N_("Dealt shoes"), "exams": N_("Exams")})
_TABLEAUS = Labels(
    {
        "practice": N_("Banker's rule in practice"),
        "shoes": N_("Banker's rule in dealt shoes"),
        "exams": N_("Banker's rule in exams"),
    }
)
_PAYOUTS = Labels({"practice": N_("Payouts in practice"), "shoes": N_("Payouts in dealt shoes")})
_STAKES = Labels({"practice": N_("Stakes in practice"), "shoes": N_("Stakes in dealt shoes")})


def trainee_page(report: TraineeReport) -> Page:
    sections = [Section(_("Am I ready?"), list(_readiness(report)))]
    if report.tally.answers or report.exams:
        sections += [
            Section(_("Am I quick enough?"), list(_pace(report))),
            Section(_("Am I getting better?"), list(_change(report))),
            Section(_("Where am I wrong or slow?"), list(_troubles(report))),
            Section(_("Which mistake do I keep making?"), list(_wrong_methods(report))),
            Section(_("How did my exams and shoes go?"), [*_exams(report), *_shoes(report)]),
            Section(
                _("What do I catch when I watch?"),
                [watched(coups, currency) for currency, coups in report.watched.items()],
            ),
        ]
    else:
        nothing = _("No answers since then.") if report.since else _("No answers yet.")
        sections[0].blocks.append(Words(nothing))
    last_day, days = report.standing.last_day, len(report.days_practised)
    standing, (done, steps) = wording.standing(report.standing), report.progress.done
    house = _("{house} house", house=report.house.label)
    return Page(
        title=report.name,
        subtitle=f"{house} · {wording.period(report.today, report.since)}",
        highlights=[
            Words(
                standing.text, _("{some} of {all} steps done", some=done, all=steps), standing.tone
            ),
            Words(
                figure(report.tally.answers),
                ngettext("answered on {count} day", "answered on {count} days", days),
            ),
            Words(course_wording.duration(report.seconds), _("answering")),
            Words(short_date(last_day, report.today) if last_day else "–", _("last practice")),
        ],
        sections=[section for section in sections if section.blocks],
    )


def _readiness(report: TraineeReport) -> Iterator[Block]:
    progress = report.progress
    if progress.ready:
        yield Words(_("Yes."), sentences(*course_wording.what_it_rests_on(progress)), "good")
    else:  # the table below has all else that is missing
        steps_done = all(step.done for step in progress.steps)
        missing = course_wording.what_is_missing(progress)[0] if steps_done else ""
        up_next = course_wording.what_is_next(report.day, progress)
        yield Words(_("Not yet."), sentences(missing, up_next), "warn")
    for step in progress.steps:
        if not step.behind and (why := course_wording.why_open(step, progress.syllabus.house)):
            yield Words(why)
    if worry := wording.worry(report.standing):
        standing = wording.standing(report.standing)
        yield Words(_("{standing}.", standing=standing.text), worry, standing.tone)
    rows = [[Words(step.title), Words(bar=step.share), _status(step)] for step in progress.steps]
    rows += [
        _row(each.exam.title, course_wording.exam_status(each), done=bool(each.passed_in))
        for each in progress.exams
    ]
    rows += [
        _row(each.item, course_wording.practical_status(each), done=each.passed)
        for each in progress.practical
    ]
    accuracy = progress.accuracy
    status = course_wording.accuracy_status(accuracy)
    rows.append(_row(_("Accuracy"), status, done=accuracy.holds, share=accuracy.share))
    yield Listing("", [_("Step"), _("Progress"), _("Where it stands")], rows)


def _row(title: str, status: str, *, done: bool, share: float = 0) -> list[Words]:
    if done:
        return [Words(title), Words(bar=1), Words(f"✓ {status}", tone="good")]
    return [Words(title), Words(bar=share), Words(status)]


def _status(step: Step) -> Words:
    status = course_wording.step_status(step)
    if step.done:
        return Words(f"✓ {status}", tone="good")
    if step.state == "new":
        return Words(status, tone="muted")
    if step.behind:
        return Words(status, _part(step, step.behind))
    left = [rule for rule in step.rules if not rule.is_proved]
    if step.rests or len(step.rules) < 2 or not left:
        return Words(status)
    notes = [_("{rule}: {status}", rule=left[0].title, status=course_wording.rule_status(left[0]))]
    notes += [_and_more(len(left) - 1)] if left[1:] else []
    return Words(_("{status}.", status=status), listed(notes, ";"))


def _part(step: Step, pace: Pace) -> str:
    part = course_wording.slow_part(step, pace)
    return part and _("({part})", part=part)


def _and_more(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count)


def _pace(report: TraineeReport) -> Iterator[Block]:
    timed = [each for each in report.paces.values() if each.pace.usual_ms is not None]
    if not timed:
        return
    headings = [_("Step"), *to_the_right(_("Usual time"), _("Target")), _("By day")]
    note = _("By day: one bar for each day of practice. A lower bar is quicker.")
    yield Listing("", headings, [_pace_row(each) for each in timed], note)
    for each in timed:
        if days := each.forecast:
            yield Words(
                ngettext(
                    "{step}: at this rate, you reach the target in about {count} day of practice.",
                    "{step}: at this rate, you reach the target in about {count} days of practice.",
                    days,
                    step=each.step.title,
                )
            )


def _pace_row(found: StepPace) -> list[Words]:
    """Only a step that is right is called slow."""
    step, pace, days = found.step, found.pace, found.by_day()
    times = course_wording.times_of(pace)
    is_slow = pace.is_behind and (step.done or step.behind)
    ends = " → ".join(map(course_wording.in_seconds, days[:1] + days[1:][-1:]))
    return [
        Words(step.title, _part(step, pace)),
        Words(_("slow {time}", time=times["usual"]), tone="warn")
        if is_slow
        else Words(times["usual"]),
        Words(times["target"]),
        Words(note=ends, bars=Bars(days, pace.target_ms) if days else None),
    ]


def _change(report: TraineeReport) -> Iterator[Block]:
    # Practice if there is any: a page has no room to chart every strand.
    for strand, scores in report.scores.items():
        if scores.days:
            yield Trend(_("{strand} by day", strand=_STRANDS[strand]), scores.days)
            break
    for strand, scores in report.scores.items():
        headings = [_("Kind"), *_right_and_quick(), *to_the_right(_("90% within"))]
        rows = [_kind_row(kind, report) for kind in scores.kinds]
        if any(kind.change for kind in scores.kinds):
            headings += to_the_right(_("At first"), _("Lately"))
        if rows:
            total = score(scores.tally)
            slots = {"strand": _STRANDS[strand], "score": f"{total.text} {total.note}"}
            title = _("{strand}: {score} right", **slots)
            yield Listing(title, headings, [row[: len(headings)] for row in rows])


def _right_and_quick() -> list[str]:
    return to_the_right(pgettext("answers", "Right"), _("Usual time"))


def _kind_row(kind: KindScore, report: TraineeReport) -> list[Words]:
    tally = kind.tally
    ends = [score(end) for end in kind.change or (Tally(), Tally())]
    name = _named(kind_name(kind.name), kind.scope, report)
    return [name, score(tally), seconds(tally.median_ms), seconds(tally.p90_ms), *ends]


def _named(name: str, scope: str, report: TraineeReport) -> Words:
    """Another house's skill says whose it is."""
    return Words(name, "" if scope in ("", report.scope) else in_house(report.houses[scope]))


def _troubles(report: TraineeReport) -> Iterator[Block]:
    strand = report.tableau_strand
    yield wording.heat_map(_TABLEAUS[strand], report.scores[strand].tableau)
    troubles = [*report.weakest, *(each for each in report.slowest if each not in report.weakest)]
    if troubles:
        headings = [_("Skill"), *_right_and_quick(), *to_the_right(_("Last {count}", count=LATELY))]
        rows = [_trouble_row(each, report) for each in troubles]
        yield Listing(_("Weakest and slowest skills"), headings, rows, shape="half")
    for strand in ("practice", "shoes"):
        scores = report.scores[strand]
        if scores.bets or scores.stakes:
            bets = {key: bet_name(key[0], report.houses.get(key[1])) for key in scores.bets}
            sorts = {key: _(SORT_WORDS[key[0]]) for key in scores.stakes}
            yield from _money(_PAYOUTS[strand], _("Bet"), bets, scores.bets, report)
            yield from _money(_STAKES[strand], _("Stake"), sorts, scores.stakes, report)
            break


def _trouble_row(trouble: Trouble, report: TraineeReport) -> list[Words]:
    name = _named(describe(trouble.skill, report.houses.get(trouble.scope)), trouble.scope, report)
    notes = [name.note, _("in dealt shoes") if trouble.strand == "shoes" else ""]
    if not has_a_score(trouble.skill):
        misses = ngettext("{count} miss", "{count} misses", trouble.tally.missed)
        return [name, Words(misses), Words(), Words()]
    time = seconds(trouble.tally.median_ms)
    return [
        Words(name.text, listed(filter(None, notes), ",")),
        score(trouble.tally),
        Words(_("slow {time}", time=time.text), tone="warn") if trouble.tally.is_slow else time,
        Words("".join("✓" if right else "✗" for right in trouble.lately)),
    ]


def _money(
    title: str,
    heading: str,
    names: dict[Scoped, str],
    tallies: dict[Scoped, Tally],
    report: TraineeReport,
) -> Iterator[Block]:
    rows = [
        [_named(names[key, scope], scope, report), score(tally), seconds(tally.median_ms)]
        for (key, scope), tally in tallies.items()
    ]
    if rows:
        yield Listing(title, [heading, *_right_and_quick()], rows, shape="half")


def _wrong_methods(report: TraineeReport) -> Iterator[Block]:
    titles = {step.key: step.title for step in report.progress.steps}
    for shown in report.standing.wrong_methods:
        title = titles.get(shown.method.drill)
        practise = _("Practise this step: {step}.", step=title) if title else ""
        yield Words(sentences(shown.method.advice, shown.evidence, practise), tone="bad")
    if not report.standing.wrong_methods:
        yield Words(_("No wrong method shows in the latest answers."), tone="muted")


def _exams(report: TraineeReport) -> Iterator[Block]:
    latest = latest_result(report.progress.sittings)
    rows = [
        [
            Words(short_date(exam.day, report.today)),
            Words(exam.title),
            wording.result(exam),
            wording.exam_score(exam),
            Words(note=wording.exam_notes(exam)),
        ]
        for exam in report.exams
        # However many papers followed, the latest full exam stays in view.
        if exam is latest or exam in report.exams[-LATEST:]
    ]
    if not rows:
        yield Words(_("No exam sat."), tone="muted")
        return
    notes = [_left_out(len(report.exams) - len(rows))]
    if latest and latest in report.exams and (missed := latest.result.missed):
        named = [describe(skill, latest.house) for skill in missed[:MISSES_NAMED]]
        named += [_and_more(len(missed) - len(named))] if missed[MISSES_NAMED:] else []
        day = short_date(latest.day, report.today)
        notes.insert(0, _("Missed on {day}: {skills}.", day=day, skills=listed(named, ";")))
    right = to_the_right(pgettext("answers", "Right"))
    headings = [_("Day"), _("Exam"), _("Result"), *right, _("Notes")]
    yield Listing(_("Exams"), headings, rows[::-1], sentences(*notes), "wide")


def _shoes(report: TraineeReport) -> Iterator[Block]:
    rows = [_shoe_row(shoe, report.today) for shoe in reversed(report.shoes[-LATEST:])]
    if not rows:
        yield Words(_("No shoe dealt."), tone="muted")
        return
    # Translators: "A coup" heads the time that one takes.
    figures = to_the_right(_("Clean coups"), _("A coup"), _("Overpaid"), _("Underpaid"))
    headings = [_("Day"), _("Drill"), *figures, _("Mistakes")]
    earlier = report.shoes_dealt - len(rows)
    yield Listing(_("Dealt shoes"), headings, rows, _left_out(earlier), "wide")


def _shoe_row(shoe: DealtShoe, today: date) -> list[Words]:
    session = shoe.session
    mistakes = (f"{kind_name(kind)} {count}" for kind, count in shoe.mistakes.most_common())
    return [
        Words(short_date(date.fromisoformat(session.day), today)),
        Words(shoe.title),
        Words(wording.some_of(shoe.coups.correct, shoe.coups.answers)),
        seconds(shoe.coup_ms),
        *(
            Words(show_money(amount, shoe.currency), tone="" if amount else "muted")
            for amount in (shoe.overpaid, shoe.underpaid)
        ),
        Words(note=listed(mistakes, ",") or pgettext("mistakes", "none")),
    ]


def _left_out(count: int) -> str:
    said = ngettext("{count} earlier one not shown.", "{count} earlier ones not shown.", count)
    return said if count else ""
