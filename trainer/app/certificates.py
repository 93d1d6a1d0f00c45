"""Certificates: each is issued once, and then only reprinted, renewed or revoked."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from secrets import randbelow
from unicodedata import normalize

from msgspec import Raw, Struct, json
from sqlite_utils import Database

from trainer.app.school import course_of
from trainer.errors import CroupierError
from trainer.files import HOUSES, Source
from trainer.language import _, day_in_words
from trainer.practice.course.progress import Progress
from trainer.practice.course.wording import what_renewal_needs
from trainer.reports.page import Listing, Words
from trainer.reports.progress.certificate import evidence_from, evidence_of
from trainer.reports.progress.trainee_figures import TraineeReport, trainee_report
from trainer.store import facts
from trainer.store.database import transaction
from trainer.store.school import Certificate, Trainee, school_of
from trainer.store.timeline import Timeline, timeline_in
from trainer.store.trainees import decide
from trainer.store.versions import house_at, keep_course, keep_version
from trainer.words import printable, quoted

LONGEST_REASON = 200
LONGEST_ISSUER = 80


class NotReadyError(CroupierError):
    def __init__(self, message: str, missing: list[str]) -> None:
        super().__init__(message)
        self.missing = missing  # a sentence for each thing


class Handed(Struct, frozen=True):
    certificate: Certificate
    is_new: bool
    missing: list[str]  # for a new one, where this has expired or soon will


def certificate_for(db: Database, trainee: Trainee, by: str, now: datetime) -> Handed:
    """A new one if they have earned it; or else their latest, unless that was revoked."""
    today, held = now.date(), school_of(db).certificates(trainee)
    try:
        timeline = timeline_in(db, trainee, trainee.group, today)
        report = trainee_report(db, timeline, course_of(db, trainee.group))
    except CroupierError:  # a reprint needs no course
        if not held or held[-1].revoked:
            raise
        return Handed(held[-1], False, [])
    if is_to_be_issued(held, timeline, report.progress):
        with transaction(db):
            if school_of(db).certificates(trainee) == held:  # not by a second click
                decide(db, now, _issued(db, report, _text(by, LONGEST_ISSUER), today))
        return Handed(school_of(db).certificates(trainee)[-1], True, [])
    missing = what_renewal_needs(report.progress)
    if not held:
        raise NotReadyError(
            _("{name} is not ready, so there is no certificate yet.", name=trainee.name), missing
        )
    if held[-1].revoked:
        number = held[-1].issued.number
        revoked = _("Certificate {number} of {name} was revoked.", number=number, name=trainee.name)
        raise NotReadyError(revoked, missing)
    return Handed(held[-1], False, missing if held[-1].is_due(today) else [])


def is_to_be_issued(held: list[Certificate], timeline: Timeline, progress: Progress) -> bool:
    """An archived group is judged as it stood, and so knows nothing of what was issued since."""
    known = timeline.school.certificates(timeline.trainee)
    return progress.earns_a_certificate and len(held) <= len(known)


def _issued(db: Database, report: TraineeReport, by: str, today: date) -> facts.Issued:
    course, house = report.progress.syllabus.course, report.house
    evidence = evidence_from(report, keep_version(db, house.text))
    return facts.Issued(
        trainee=report.trainee.id,
        # Not the next in a row: a school may issue from two computers, or from an older backup.
        number=f"{today.year}-{randbelow(10**4):04}-{randbelow(10**4):04}",
        name=report.name,
        by=by,
        expires=_last_day(today, course.valid_months) if course.valid_months else None,
        course=course.key,
        version=keep_course(db, course.at(Source(HOUSES.own / f"{house.key}.toml", house.text))),
        exams=tuple(exam.key for exam in course.exams),
        sittings=tuple(each.session for each in report.progress.sittings),
        evidence=Raw(json.encode(evidence)),
    )


def _last_day(issued: date, months: int) -> date:
    """The day before the same date, so many months on."""
    years, month = divmod(issued.month - 1 + months, 12)
    year, month = issued.year + years, month + 1
    length = monthrange(year, month)[1]
    if issued.day > length:
        return date(year, month, length)
    return date(year, month, issued.day) - timedelta(days=1)


def html_of(db: Database, certificate: Certificate) -> str:
    from trainer.reports.progress.as_html import certificate_html  # slow to import

    evidence = evidence_of(certificate)
    return certificate_html(certificate, house_at(db, evidence.house, evidence.house_version))


# The register


class Entry(Struct, frozen=True):
    trainee: Trainee
    certificate: Certificate
    is_due: bool  # for renewal, and not yet renewed


def register(db: Database, today: date, search: str = "") -> list[Entry]:
    """The newest first. `search` is part of a name, of a staff number or of a number."""
    school, found = school_of(db), []
    for trainee in school.trainees:
        held = school.certificates(trainee)
        for place, each in enumerate(held, 1):
            issued = each.issued
            texts = (trainee.name, trainee.staff_number, issued.name, issued.number)
            if any(_squeezed(search) in _squeezed(text) for text in texts):
                is_renewed = any(
                    it.issued.course == issued.course or {*it.issued.exams} & {*issued.exams}
                    for it in held[place:]
                )
                found.append(Entry(trainee, each, each.is_due(today) and not is_renewed))
    return sorted(found, key=lambda entry: entry.certificate.day)[::-1]


def numbered(db: Database, number: str, today: date) -> Entry:
    for entry in register(db, today):
        if _squeezed(entry.certificate.issued.number) == _squeezed(number):
            return entry
    raise CroupierError(_("No certificate has the number {number}.", number=quoted(number)))


def revoke(db: Database, number: str, reason: str, now: datetime) -> Entry:
    """The first reason stands."""
    with transaction(db):
        entry = numbered(db, number, now.date())
        if not entry.certificate.revoked:
            issued = entry.certificate.issued
            revoked = facts.Revoked(issued.trainee, issued.number, _text(reason, LONGEST_REASON))
            decide(db, now, revoked)
    return numbered(db, number, now.date())


def status_of(entry: Entry, today: date) -> Words:
    certificate = entry.certificate
    if certificate.revoked:
        return Words(_("revoked"), certificate.revoked.reason, "bad")
    due = _("due for renewal") if entry.is_due else ""
    if certificate.status(today) == "expired":
        return Words(_("expired"), due, "warn")
    return Words(_("valid"), due, "warn" if due else "good")


def register_listing(entries: list[Entry], today: date) -> Listing:
    rows = [
        [
            Words(each.certificate.issued.number),
            Words(each.trainee.name, each.trainee.staff_number),
            Words(str(each.certificate.day)),
            Words(str(each.certificate.issued.expires or "–")),
            status_of(each, today),
        ]
        for each in entries
    ]
    headings = [_("Number"), _("Trainee"), _("Issued"), _("Valid until"), _("Status")]
    return Listing("", headings, rows, shape="wide")


def handed_sentence(handed: Handed, today: date) -> str:
    certificate = handed.certificate
    slots = {"number": certificate.issued.number, "day": day_in_words(certificate.day)}
    if handed.is_new:
        return _("Issued certificate {number}.", **slots)
    if certificate.status(today) == "expired":
        return _("Certificate {number} was issued on {day}, and has expired.", **slots)
    return _("Certificate {number} was issued on {day}.", **slots)


def _text(typed: str, longest: int) -> str:
    text = printable(" ".join(typed.split()))
    if len(text) > longest:
        raise CroupierError(
            _("{typed} is too long. Use up to {most} characters.", typed=quoted(text), most=longest)
        )
    return text


def _squeezed(text: str) -> str:
    """So that a search minds no case, accent or dash."""
    return "".join(filter(str.isalnum, normalize("NFKD", text).casefold()))
