"""One page for an employer. It says only what the log showed when it was issued."""

from datetime import date

from msgspec import Struct, json

from trainer.catalogs import ENGLISH
from trainer.language import (
    _,
    day_in_words,
    figure,
    from_a_file,
    listed,
    ngettext,
    reading_in,
    reworded,
    sentences,
)
from trainer.practice.course.progress import Progress
from trainer.practice.course.transcript import Sitting
from trainer.practice.course.wording import duration
from trainer.practice.terms import is_of_the_house
from trainer.reports.page import Block, Listing, Page, Section, Words, to_the_right
from trainer.reports.progress.scores import Tally
from trainer.reports.progress.trainee_figures import TraineeReport
from trainer.reports.progress.wording import score, seconds
from trainer.rules.bets import label_of
from trainer.rules.house import House
from trainer.store.school import Certificate
from trainer.store.totals import Sums

_LETTERS_IN_A_ROW = 70


class Pass(Struct, frozen=True):
    exam: str  # its title
    right: int
    asked: int
    day: date
    attempt: int
    extra_time: int
    supervised: bool
    house: str  # its name
    failed_since: bool


class Evidence(Struct, frozen=True):
    """It is kept as JSON with the certificate: a released field never changes."""

    staff_number: str
    group: str
    course: str  # its title
    house: str  # the key,
    house_version: str  # and the version
    days: list[date]  # the first and the last of practice
    days_practised: int
    seconds: int
    answers: int
    mastered: list[str]  # the steps' titles
    tested_out: list[str]
    passes: list[Pass]
    cards: Tally  # of the latest answers
    money: Tally
    recent: Tally
    practical: list[tuple[str, bool, date]]


def evidence_from(report: TraineeReport, house_version: str) -> Evidence:
    """For a trainee who has earned a certificate."""
    progress, days = report.progress, report.days_practised
    exams = progress.renewal or progress.exams
    return Evidence(
        staff_number=report.trainee.staff_number,
        group=report.group,
        course=_as_written(progress.syllabus.course.title),
        house=report.house.key,
        house_version=house_version,
        days=[*days[:1], *days[-1:]],
        days_practised=len(days),
        seconds=report.seconds,
        answers=report.tally.answers,
        mastered=[_as_written(step.title) for step in progress.steps if step.state == "mastered"],
        tested_out=[
            _as_written(step.title) for step in progress.steps if step.state == "tested-out"
        ],
        passes=[_pass(it.passed_in, it.sittings[-1]) for it in exams if it.passed_in],
        cards=_recent(progress, False),
        money=_recent(progress, True),
        recent=_recent(progress, False, True),
        practical=[(it.item, it.passed, it.mark.day) for it in progress.practical if it.mark],
    )


def _as_written(title: str) -> str:
    """In no one's language, as it may be printed in any."""
    with reading_in(ENGLISH):
        return str(reworded(title))


def _pass(passed: Sitting, latest: Sitting) -> Pass:
    return Pass(
        exam=_as_written(passed.title),
        right=passed.result.right,
        asked=passed.result.asked,
        day=passed.day,
        attempt=passed.attempt,
        extra_time=passed.extra_time,
        supervised=passed.supervised,
        house=passed.house.name,
        failed_since=latest.word == "failed",
    )


def _recent(progress: Progress, *of_the_house: bool) -> Tally:
    answers = [each for each in progress.recent if is_of_the_house(each.skill) in of_the_house]
    times = [answer.response_ms for answer in answers if answer.timed]
    return Tally.of([Sums(len(answers), sum(each.correct for each in answers), 0, times)])


def evidence_of(certificate: Certificate) -> Evidence:
    return json.decode(certificate.issued.evidence, type=Evidence)


def certificate_page(certificate: Certificate, house: House) -> Page:
    evidence = evidence_of(certificate)
    sections = [
        Section("", _warnings(certificate, evidence)),
        Section(_("The certificate"), [_issue(certificate, evidence)]),
        Section(_("The course"), [_course(evidence, house)]),
        Section(_("Qualifying exams"), [_exams(evidence)] if evidence.passes else []),
        Section(_("Accuracy and pace"), [_accuracy(evidence)]),
        Section(_("Practical marks"), [_practical(evidence)] if evidence.practical else []),
    ]
    return Page(
        title=certificate.issued.name,
        subtitle=_("Certificate of training: {course}", course=from_a_file(evidence.course)),
        sections=[section for section in sections if section.blocks],
    )


def extra_rows(certificate: Certificate, house: House) -> float:
    """About how many rows longer its page is than the shortest."""
    evidence = evidence_of(certificate)
    texts = [*evidence.mastered, *evidence.tested_out, house.in_short, evidence.course]
    reason = certificate.revoked.reason if certificate.revoked else ""
    wrapped = len(", ".join([*texts, reason])) / _LETTERS_IN_A_ROW
    warnings = len(_warnings(certificate, evidence))
    return 2 * (len(evidence.passes) + warnings) + len(evidence.practical) + wrapped


def _warnings(certificate: Certificate, evidence: Evidence) -> list[Block]:
    warnings: list[Block] = []
    if revoked := certificate.revoked:
        warnings.append(Words(_("Revoked. This certificate is not valid."), revoked.reason, "bad"))
    if alone := [from_a_file(each.exam) for each in evidence.passes if not each.supervised]:
        unwatched = _("Sat unsupervised, with nobody watching: {exams}.", exams=listed(alone))
        warnings.append(Words(unwatched, tone="warn"))
    return warnings


def _issue(certificate: Certificate, evidence: Evidence) -> Listing:
    issued = certificate.issued
    by = _("by {name}", name=issued.by) if issued.by else ""
    return _facts(
        {
            _("Number"): Words(issued.number),
            _("Issued"): Words(day_in_words(certificate.day), by),
            _("Valid until"): Words(day_in_words(issued.expires) if issued.expires else ""),
            _("Course version"): Words(issued.version),
            _("Staff number"): Words(evidence.staff_number),
            _("Group"): Words(evidence.group),
        }
    )


def _course(evidence: Evidence, house: House) -> Listing:
    first_and_last = dict(zip(("first", "last"), map(day_in_words, evidence.days), strict=False))
    spent = sentences(
        ngettext("{count} question.", "{count} questions.", evidence.answers),
        ngettext("{count} day of practice.", "{count} days of practice.", evidence.days_practised),
    )
    return _facts(
        {
            _("House"): Words(house.label, house.in_short),
            _("Dates"): Words(_("{first} to {last}", **first_and_last) if evidence.days else ""),
            _("Time spent answering"): Words(duration(evidence.seconds), spent),
            _("Steps mastered"): Words(listed(map(from_a_file, evidence.mastered))),
            _("Steps passed by a short test"): Words(listed(map(from_a_file, evidence.tested_out))),
        }
    )


def _facts(rows: dict[str, Words]) -> Listing:
    return Listing("", ["", ""], [[Words(name), row] for name, row in rows.items() if row.text])


def _exams(evidence: Evidence) -> Listing:
    rows = []
    for each in evidence.passes:
        result = [_("{right} of {asked} right", right=each.right, asked=each.asked)]
        result += [_("{percent}% extra time", percent=each.extra_time)] if each.extra_time else []
        later = _("A later attempt was failed.") if each.failed_since else ""
        where = _("Supervised, in class") if each.supervised else _("Unsupervised")
        rows.append(
            [
                Words(from_a_file(each.exam)),
                Words(_("Passed"), listed(result, ",")),
                Words(day_in_words(each.day)),
                Words(str(each.attempt), later),
                Words(where, _("{house} house", house=label_of(each.house))),
            ]
        )
    headings = [_("Exam"), _("Result"), _("Day"), _("Attempt"), _("Where it was sat")]
    note = _("Each was sat whole, on a paper that the log shows as new to the trainee.")
    return Listing("", headings, rows, note, "wide")


def _accuracy(evidence: Evidence) -> Listing:
    tallies = {
        _("Cards: totals, draws and results"): evidence.cards,
        _("Money and the table"): evidence.money,
        _("All"): evidence.recent,
    }
    rows = [
        [
            Words(name),
            score(it),
            Words(seconds(it.median_ms).text, _("of {timed} timed", timed=figure(it.timed))),
        ]
        for name, it in tallies.items()
        if it.answers
    ]
    note = ngettext(
        "The latest {count} answer, from practice and exams.",
        "The latest {count} answers, from practice and exams.",
        evidence.recent.answers,
    )
    usual = _("Half of the timed answers took no longer than the usual time.")
    headings = [_("Questions"), *to_the_right(_("Right"), _("Usual time"))]
    return Listing("", headings, rows, sentences(note, usual))


def _practical(evidence: Evidence) -> Listing:
    rows = [
        [Words(item), Words(_("Passed") if passed else _("Failed")), Words(day_in_words(day))]
        for item, passed, day in evidence.practical
    ]
    # Translators: a practical item, such as the shuffle.
    return Listing("", [_("Item"), _("The instructor's mark"), _("Day")], rows)
