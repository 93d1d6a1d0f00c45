"""The class's page: who is ready, who needs help, and what to teach tomorrow."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from trainer.practice.exams import KindResult
from trainer.practice.kinds import describe
from trainer.reports.page import Block, HeatMap, Listing, Page, Section, Words
from trainer.reports.progress import wording
from trainer.reports.progress.class_figures import ClassReport, Paper
from trainer.reports.progress.sittings import Exam, exam_result
from trainer.reports.progress.tally import grouped
from trainer.reports.progress.trainee_figures import TraineeReport
from trainer.reports.progress.trainee_page import steps_done
from trainer.reports.progress.wording import kind_name, score, seconds, short_date
from trainer.words import counted

LATEST_PAPERS = 6
KINDS_SHOWN = 5  # of a paper; one at the table has more than a sheet can hold


def class_page(report: ClassReport) -> Page:
    trainees = report.trainees
    houses = sorted({trainee.house for trainee in trainees})
    count = Counter(trainee.standing.word for trainee in trainees)
    where = f"{houses[0]} house" if len(houses) == 1 else counted(len(houses), "house")
    period = wording.period(report.today, report.since)
    return Page(
        title="Baccarat dealers: class report",
        subtitle=f"{counted(len(trainees), 'trainee')} · {where} · {period}",
        highlights=[
            Words(str(count["ready"]), "ready", "good"),
            Words(str(count["learning"]), "learning"),
            Words(str(count["stuck"]), "stuck", "bad" if count["stuck"] else ""),
            Words(str(count["stopped"]), "stopped", "warn" if count["stopped"] else ""),
        ],
        sections=[
            Section("Who is ready?", [_roll(report)]),
            Section("Who is stuck or has stopped?", list(_worries(trainees))),
            Section("What should be taught next?", list(_misses(report))),
            Section("How did each paper go?", list(_papers(report))),
        ],
    )


def anchor(place: int) -> str:
    """For the page of the trainee at this place in the class."""
    return f"trainee-{place + 1}"


def _roll(report: ClassReport) -> Listing:
    rows = []
    several = len({trainee.exam.title for trainee in report.trainees if trainee.exam}) > 1
    for place, trainee in enumerate(report.trainees):
        steps, last = trainee.progress.steps, trainee.last_day
        working_on = next((step.title for step in steps if not step.done), "")
        done = sum(step.done for step in steps) / len(steps)
        rows.append(
            [
                Words(trainee.name, link=anchor(place)),
                wording.standing(trainee.standing),
                Words(short_date(last, report.today) if last else "–"),
                Words(wording.duration(trainee.seconds)),
                Words(bar=done),
                Words(steps_done(trainee)),
                Words(note=working_on),
                score(trainee.scores["practice"].tally),
                _exam_result(trainee.exam, named=several),
            ]
        )
    headings = ["Trainee", "Standing", ">Last", ">Time", "Course", ">Steps", "Working on"]
    note = "Last: the latest day of practice. Time: spent answering."
    return Listing("", [*headings, ">Practice", "Exam"], rows, note, "wide", spare=(4, 6))


def _exam_result(exam: Exam | None, *, named: bool) -> Words:
    if exam is None:
        return Words("not sat", tone="muted")
    result, notes = wording.result(exam), [exam.title] * named + exam.remarks
    return Words(result.text, f"({', '.join(notes)})" if notes else "", result.tone)


def _worries(trainees: list[TraineeReport]) -> Iterator[Block]:
    worrying = [trainee for trainee in trainees if trainee.standing.why]
    for trainee in sorted(worrying, key=lambda trainee: trainee.standing.word != "stuck"):
        standing = trainee.standing
        verb = "is stuck" if standing.word == "stuck" else "has stopped"
        yield Words(f"{trainee.name} {verb}.", standing.why, wording.standing(standing).tone)
    if not worrying:
        yield Words("Nobody.", tone="muted")


def _misses(report: ClassReport) -> Iterator[Block]:
    yield HeatMap("Banker's rule in the class's practice", report.tableau)
    scopes = {trainee.scope for trainee in report.trainees}
    rows = [
        [
            Words(
                describe(each.skill),
                f"in {each.scope}" if each.scope and scopes != {each.scope} else "",
            ),
            score(each.tally),
            Words(f"{each.missed_by} of {each.asked_of}"),
        ]
        for each in report.most_missed
    ]
    if rows:
        note = "Missed by: trainees who got it wrong at least once, of those who were asked."
        yield Listing(
            "Most missed in practice", ["Rule", ">Right", ">Missed by"], rows, note, "half"
        )
    if report.missed_in_exams:
        several = len({house for _, house in report.missed_in_exams}) > 1
        rows = [
            [
                Words(describe(skill), f"in {house}" if several else ""),
                Words(str(len(names))),
                Words(note=", ".join(names)),
            ]
            for (skill, house), names in report.missed_in_exams.items()
        ]
        yield Listing("Most missed in exams", ["Rule", ">Missed by", "Who"], rows, shape="wide")


def _papers(report: ClassReport) -> Iterator[Block]:
    for paper in reversed(report.papers[-LATEST_PAPERS:]):
        yield _paper(paper, report.today)
    if earlier := len(report.papers[:-LATEST_PAPERS]):
        yield Words(f"{counted(earlier, 'earlier paper')} not shown.", tone="muted")
    if not report.papers:
        yield Words("No exam sat.", tone="muted")


def _paper(paper: Paper, today: date) -> Listing:
    # Every go at a set paper shows, since the first is the fair one. Of the rest, the one that
    # counts.
    goes = grouped(paper.sittings)
    counting = [(name, exam) for name in goes if (exam := exam_result(goes[name]))]
    sittings = paper.sittings if paper.shared else counting
    misses: Counter[str] = Counter()
    for _, exam in sittings:
        misses.update({each.kind: each.asked - each.right for each in exam.kind_results})
    kinds = [kind for kind in misses if kind in dict(misses.most_common(KINDS_SHOWN))]
    rows = []
    for name, exam in sittings:
        kind_results = {each.kind: _verdict(each, exam) for each in exam.kind_results}
        notes = [wording.exam_notes(exam), "" if paper.shared else f"seed {exam.seed}"]
        rows.append(
            [
                Words(name),
                Words(short_date(exam.day, today)),
                wording.result(exam),
                score(exam.tally),
                *(kind_results.get(kind, Words("–", tone="muted")) for kind in kinds),
                Words(note="; ".join(filter(None, notes))),
            ]
        )
    passed = len({name for name, exam in sittings if exam.is_full and exam.result == "passed"})
    exam = sittings[0][1]
    which = f"seed {exam.seed}" if paper.shared else "own papers"
    return Listing(
        f"{exam.title}, {which}, {exam.house} house: {passed} of {len(goes)} passed in full",
        [
            "Trainee",
            ">Day",
            "Result",
            ">Right",
            *(f">{kind_name(kind)}" for kind in kinds),
            "Notes",
        ],
        rows,
        shape="wide",
        spare=tuple(range(4, 4 + len(kinds))),
    )


def _verdict(verdict: KindResult, exam: Exam) -> Words:
    right = f"{verdict.right}/{verdict.asked}"
    if verdict.passed or exam.result != "failed":
        return Words(right)
    return Words(f"✗ {right}", "" if verdict.quick else seconds(1000 * verdict.seconds).text, "bad")
