"""Figures put into words, the same way on every page."""

from datetime import date

from msgspec import Struct

from trainer.practice.exams import KindResult
from trainer.practice.kinds import kind_named
from trainer.reports.page import Tone, Words
from trainer.reports.progress.sittings import Exam
from trainer.reports.progress.standing import Standing
from trainer.reports.progress.tally import Tally

STRAND_WORDS = {"practice": "Practice", "shoes": "Dealt shoes", "exams": "Exams"}

_MARKS: dict[str, tuple[str, Tone]] = {
    "ready": ("✓ ", "good"),
    "learning": ("", ""),
    "stuck": ("! ", "bad"),
    "stopped": ("– ", "warn"),
    "passed": ("✓ ", "good"),
    "failed": ("✗ ", "bad"),
    "abandoned": ("– ", "warn"),
}


class Band(Struct, frozen=True):
    """One shade of the heat map."""

    key: str
    least: int  # percent
    label: str


BANDS = (
    Band("sure", 95, "95% or more"),
    Band("fair", 85, "85 to 94%"),
    Band("weak", 70, "70 to 84%"),
    Band("poor", 0, "under 70%"),
)


def band(tally: Tally) -> str:
    if (percent := tally.percent) is None:
        return "few" if tally.answers else "unseen"
    return next(each.key for each in BANDS if percent >= each.least)


def score(tally: Tally) -> Words:
    """A percentage never stands without its count."""
    if not tally.answers:
        return Words("–", tone="muted")
    if tally.percent is None:
        return Words(f"{tally.correct} of {tally.answers}", "(too few)")
    return Words(f"{tally.percent}%", f"of {tally.answers:,}")


def seconds(milliseconds: float | None) -> Words:
    return (
        Words("–", tone="muted") if milliseconds is None else Words(f"{milliseconds / 1000:.1f} s")
    )


def duration(spent: int) -> str:
    hours, minutes = divmod(round(spent / 60), 60)
    if spent < 60:
        return f"{spent} s"
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def short_date(day: date, today: date) -> str:
    return f"{day.day} {day:%b}" + (f" {day.year}" if day.year != today.year else "")


def period(today: date, since: date | None) -> str:
    def spelt(day: date) -> str:
        return f"{day.day} {day:%B} {day.year}"

    return spelt(today) + (f" · figures since {spelt(since)}" if since else "")


def kind_name(kind: str) -> str:
    return kind_named(kind).name


def standing(found: Standing) -> Words:
    mark, tone = _MARKS[found.word]
    return Words(mark + found.word.title(), tone=tone)


def result(exam: Exam) -> Words:
    mark, tone = _MARKS[exam.result]
    return Words(mark + exam.result.title(), tone=tone)


def exam_notes(exam: Exam) -> str:
    """Why it was failed, and what a reader of the result should know."""
    failed = [each for each in exam.kind_results if not each.passed and exam.result == "failed"]
    faults = {
        "too many misses": [each for each in failed if not each.accurate],
        "too slow": [each for each in failed if not each.quick],
    }
    notes = [f"{fault}: {_kinds(kinds)}" for fault, kinds in faults.items() if kinds]
    attempt = [f"attempt {exam.attempt}"] if exam.attempt > 1 else []
    return "; ".join([*notes, *attempt, *exam.remarks])


def _kinds(kind_results: list[KindResult]) -> str:
    return ", ".join(kind_name(each.kind).lower() for each in kind_results)
