"""One trainee's page: five questions, in the order that they are asked."""

from collections.abc import Iterator
from datetime import date

from trainer.practice.course.progress import Step
from trainer.practice.kinds import describe
from trainer.practice.stakes import SORT_WORDS
from trainer.reports.page import Block, HeatMap, Listing, Page, Section, Trend, Words
from trainer.reports.progress import wording
from trainer.reports.progress.scores import KindScore, Scoped
from trainer.reports.progress.sittings import DealtShoe
from trainer.reports.progress.tally import Tally
from trainer.reports.progress.trainee_figures import LATELY, LATEST, TraineeReport, Trouble
from trainer.reports.progress.wording import STRAND_WORDS, kind_name, score, seconds, short_date
from trainer.rules.money import show_money
from trainer.words import counted

MISSES_NAMED = 6


def trainee_page(report: TraineeReport) -> Page:
    sections = [Section("Am I ready?", list(_readiness(report)))]
    if report.tally.answers or report.exams:
        sections += [
            Section("Am I getting better?", list(_change(report))),
            Section("Where am I wrong or slow?", list(_troubles(report))),
            Section("Which mistake do I keep making?", list(_mistakes(report))),
            Section("How did my exams and shoes go?", [*_exams(report), *_shoes(report)]),
        ]
    else:
        sections[0].blocks.append(Words(f"No answers {'since then' if report.since else 'yet'}."))
    last = short_date(report.last_day, report.today) if report.last_day else "–"
    standing = wording.standing(report.standing)
    return Page(
        title=report.name,
        subtitle=f"{report.house} house · {wording.period(report.today, report.since)}",
        highlights=[
            Words(standing.text, f"{steps_done(report)} steps done", standing.tone),
            Words(f"{report.tally.answers:,}", f"answered on {counted(report.days, 'day')}"),
            Words(wording.duration(report.seconds), "answering"),
            Words(last, "last practice"),
        ],
        sections=sections,
    )


def steps_done(report: TraineeReport) -> str:
    steps = report.progress.steps
    return f"{sum(step.done for step in steps)} of {len(steps)}"


def _readiness(report: TraineeReport) -> Iterator[Block]:
    progress = report.progress
    if progress.ready:
        yield Words("Yes.", "The course is mastered and the latest full exam is passed.", "good")
    else:
        left = sum(not step.done for step in progress.steps)
        to_do = f"{counted(left, 'step')} to go. Next: croupier drill {progress.up_next}"
        yield Words("Not yet.", to_do, "warn")
    if report.standing.why:
        standing = wording.standing(report.standing)
        yield Words(f"{standing.text}.", report.standing.why, standing.tone)
    rows = [[Words(step.title), Words(bar=step.share), _missing(step)] for step in progress.steps]
    yield Listing("", ["Step", "Progress", "Where it stands"], rows)


def _missing(step: Step) -> Words:
    if step.done:
        return Words(f"✓ {step.status}", tone="good")
    left = [rule for rule in step.rules if not rule.mastered]
    if not step.started or step.rests or len(step.rules) < 2:
        return Words(step.status, tone="" if step.started else "muted")
    more = f"; and {len(left) - 1} more" if left[1:] else ""
    return Words(f"{step.status}.", f"{left[0].rule}: {left[0].missing}{more}")


def _change(report: TraineeReport) -> Iterator[Block]:
    # Practice if there is any: a page has no room to chart every strand.
    for strand, scores in report.scores.items():
        if scores.days:
            yield Trend(f"{STRAND_WORDS[strand]} by day", scores.days)
            break
    for strand, scores in report.scores.items():
        headings = ["Kind", ">Right", ">Median", ">90% within"]
        rows = [_kind_row(kind, report) for kind in scores.kinds]
        if any(kind.change for kind in scores.kinds):
            headings += [">At first", ">Lately"]
        if rows:
            total = score(scores.tally)
            title = f"{STRAND_WORDS[strand]}: {total.text} {total.note} right"
            yield Listing(title, headings, [row[: len(headings)] for row in rows])


def _kind_row(kind: KindScore, report: TraineeReport) -> list[Words]:
    tally = kind.tally
    ends = [score(end) for end in kind.change or (Tally(), Tally())]
    name = _named(kind_name(kind.name), kind.scope, report)
    return [name, score(tally), seconds(tally.median_ms), seconds(tally.p90_ms), *ends]


def _named(name: str, scope: str, report: TraineeReport) -> Words:
    """Another house's skill says whose it is."""
    return Words(name, f"in {scope}" if scope not in ("", report.scope) else "")


def _troubles(report: TraineeReport) -> Iterator[Block]:
    strand = report.tableau_strand
    yield HeatMap(f"Banker's rule in {STRAND_WORDS[strand].lower()}", report.scores[strand].tableau)
    troubles = [*report.weakest, *(each for each in report.slowest if each not in report.weakest)]
    if troubles:
        headings = ["Skill", ">Right", ">Median", f">Last {LATELY}"]
        rows = [_trouble_row(each, report) for each in troubles]
        yield Listing("Weakest and slowest skills", headings, rows, shape="half")
    for strand in ("practice", "shoes"):
        scores = report.scores[strand]
        if scores.bets or scores.stakes:
            where = STRAND_WORDS[strand].lower()
            bets = {bet: f"{bet.replace('-', ' ').title()} bet" for bet, _ in scores.bets}
            sorts = {sort: words.capitalize() for sort, words in SORT_WORDS.items()}
            yield from _money(f"Payouts in {where}", "Bet", bets, scores.bets, report)
            yield from _money(f"Stakes in {where}", "Stake", sorts, scores.stakes, report)
            break


def _trouble_row(trouble: Trouble, report: TraineeReport) -> list[Words]:
    name = _named(describe(trouble.skill), trouble.scope, report)
    notes = [name.note, "in dealt shoes" if trouble.strand == "shoes" else ""]
    time = seconds(trouble.tally.median_ms)
    return [
        Words(name.text, ", ".join(filter(None, notes))),
        score(trouble.tally),
        Words(f"slow {time.text}", tone="warn") if trouble.tally.is_slow else time,
        Words("".join("✓" if right else "✗" for right in trouble.lately)),
    ]


def _money(
    title: str,
    heading: str,
    names: dict[str, str],
    tallies: dict[Scoped, Tally],
    report: TraineeReport,
) -> Iterator[Block]:
    rows = [
        [_named(names[key], scope, report), score(tally), seconds(tally.median_ms)]
        for (key, scope), tally in tallies.items()
    ]
    if rows:
        yield Listing(title, [heading, ">Right", ">Median"], rows, shape="half")


def _mistakes(report: TraineeReport) -> Iterator[Block]:
    for mistake in report.mistakes:
        yield Words(mistake.in_words, tone="bad")
    if not report.mistakes:
        yield Words("No wrong method shows in the latest answers.", tone="muted")


def _exams(report: TraineeReport) -> Iterator[Block]:
    rows = [
        [
            Words(short_date(exam.day, report.today)),
            Words(exam.title),
            wording.result(exam),
            score(exam.tally),
            Words(note=wording.exam_notes(exam)),
        ]
        for exam in report.exams
        # However many papers followed, the one that decides readiness stays in view.
        if exam is report.exam or exam in report.exams[-LATEST:]
    ]
    if not rows:
        yield Words("No exam sat.", tone="muted")
        return
    notes = [_left_out(len(report.exams) - len(rows))]
    if report.exam in report.exams and (missed := report.exam.missed):
        named = [describe(skill) for skill in missed[:MISSES_NAMED]]
        more = [f"and {len(missed) - len(named)} more"] if missed[MISSES_NAMED:] else []
        day = short_date(report.exam.day, report.today)
        notes.insert(0, f"Missed on {day}: {'; '.join(named + more)}.")
    headings = ["Day", "Exam", "Result", ">Right", "Notes"]
    yield Listing("Exams", headings, rows[::-1], " ".join(notes).strip(), "wide")


def _shoes(report: TraineeReport) -> Iterator[Block]:
    rows = [_shoe_row(shoe, report.today) for shoe in reversed(report.shoes[-LATEST:])]
    if not rows:
        yield Words("No shoe dealt.", tone="muted")
        return
    headings = ["Day", "Drill", ">Clean coups", ">A coup", ">Overpaid", ">Underpaid", "Mistakes"]
    earlier = report.shoes_dealt - len(rows)
    yield Listing("Dealt shoes", headings, rows, _left_out(earlier), "wide")


def _shoe_row(shoe: DealtShoe, today: date) -> list[Words]:
    session = shoe.session
    mistakes = (f"{kind_name(kind).lower()} {count}" for kind, count in shoe.mistakes.most_common())
    return [
        Words(short_date(date.fromisoformat(session.day), today)),
        Words(session.title),
        Words(f"{shoe.coups.correct} of {shoe.coups.answers}"),
        seconds(shoe.coup_ms),
        *(
            Words(show_money(amount, session.currency), tone="" if amount else "muted")
            for amount in (shoe.overpaid, shoe.underpaid)
        ),
        Words(note=", ".join(mistakes) or "none"),
    ]


def _left_out(count: int) -> str:
    return f"{counted(count, 'earlier one')} not shown." if count else ""
