"""Figures put into words, the same way on every page."""

from datetime import date

from trainer.language import N_, Labels, _, day_in_words, figure, listed, ngettext, sentences
from trainer.practice.course.transcript import PracticalMark, Sitting
from trainer.practice.course.wording import in_seconds, part_of, times_of, why_failed
from trainer.practice.exams import KindResult
from trainer.practice.gross import gross_label
from trainer.practice.kinds import describe, kind_named
from trainer.reports.page import HeatMap, Tone, Words
from trainer.reports.progress.overview import Standing
from trainer.reports.progress.scores import Tableau, Tally
from trainer.rules.house import House

STEPS_NAMED = 3  # that are too slow, in one worry

_MARKS: dict[str, tuple[str, Tone]] = {
    "ready": (N_("✓ Ready"), "good"),
    "lapsed": (N_("– Lapsed"), "warn"),
    "learning": (N_("Learning"), ""),
    "slow": (N_("! Too slow"), "warn"),
    "stuck": (N_("! Stuck"), "bad"),
    "stopped": (N_("– Stopped"), "warn"),
    "passed": (N_("✓ Passed"), "good"),
    "failed": (N_("✗ Failed"), "bad"),
    "abandoned": (N_("– Abandoned"), "warn"),
    "under-way": (N_("… Under way"), ""),
}

# The shades of the heat map, and the least percent of each.
BANDS = Labels(
    {
        "sure": N_("95% or more"),
        "fair": N_("85 to 94%"),
        "weak": N_("70 to 84%"),
        "poor": N_("under 70%"),
    }
)
_LEAST = {"sure": 95, "fair": 85, "weak": 70, "poor": 0}


def band(tally: Tally) -> str:
    if (percent := tally.percent) is None:
        return "few" if tally.answers else "unseen"
    return next(key for key, least in _LEAST.items() if percent >= least)


def heat_map(title: str, tableau: Tableau) -> HeatMap | Words:
    """An empty one takes a line, and not a panel."""
    if any(cell.answers for row in tableau for cell in row):
        return HeatMap(title, tableau)
    return Words(_("Banker's rule has not been practised yet."), tone="muted")


def some_of(some: int, of: int) -> str:
    return _("{some} of {all}", some=some, all=of)


def score(tally: Tally) -> Words:
    """A percentage never stands without its count."""
    if not tally.answers:
        return Words("–", tone="muted")
    if tally.percent is None:
        return Words(some_of(tally.correct, tally.answers), _("(too few)"))
    # Translators: follows a percentage, as in "95% of 120".
    return Words(f"{tally.percent}%", _("of {count}", count=figure(tally.answers)))


def in_house(house: House) -> str:
    return _("in {house}", house=f"{house.label} ({house.key})")


def seconds(milliseconds: float | None) -> Words:
    return Words(in_seconds(milliseconds), tone="muted" if milliseconds is None else "")


def short_date(day: date, today: date) -> str:
    return day_in_words(day, "no year" if day.year == today.year else "short")


def period(today: date, since: date | None) -> str:
    if since is None:
        return day_in_words(today)
    return _(
        "{today} · figures since {since}", today=day_in_words(today), since=day_in_words(since)
    )


def kind_name(kind: str) -> str:
    return kind_named(kind).name


def _mark(word: str) -> Words:
    text, tone = _MARKS[word]
    return Words(_(text), tone=tone)


def standing(found: Standing) -> Words:
    return _mark(found.word)


def worry(found: Standing) -> str:
    """Why a trainee is stuck, too slow or has stopped; nothing for anyone else."""
    return sentences(trouble(found), too_slow(found) if found.word in ("slow", "stuck") else "")


def trouble(found: Standing) -> str:
    """Any worry but pace."""
    said = []
    if found.word == "lapsed":
        said.append(_("Ready again after the short check."))
    elif found.word == "stopped":
        if found.last_day:
            away = found.days_away
            said.append(
                ngettext("No practice for {count} day.", "No practice for {count} days.", away)
            )
        if found.clock_was_wrong:
            said.append(_("Work dated by a wrong clock does not count as recent."))
    elif found.word == "stuck":
        # A wrong method is the more useful reason, so it comes first, however new it is.
        said += [each.for_the_instructor for each in found.wrong_methods]
        if days := found.days_without_gain:
            scores = listed((f"{it.text} {it.note}" for it in map(score, days)), ",")
            slots = {"days": len(days), "scores": scores}
            said.append(_("No gain over the last {days} days of practice: {scores}.", **slots))
    return sentences(*said)


def too_slow(found: Standing) -> str:
    """At what, and by how much."""
    said = [why_failed(each) for each in found.slow_exams[:1]]
    named = [
        _("{step} at {usual} for a target of {target}", step=part_of(step, pace), **times_of(pace))
        for step in found.slow_steps[:STEPS_NAMED]
        if (pace := step.behind)
    ]
    if more := len(found.slow_steps) - len(named):
        named.append(ngettext("{count} more step", "{count} more steps", more))
    if named:
        said.append(_("Right but slow: {steps}.", steps=listed(named)))
    return sentences(*said)


def result(sitting: Sitting) -> Words:
    if sitting.word == "stopped":
        return Words(_("– Stopped in class"), tone="warn")
    return _mark(sitting.word)


def practical_mark(mark: PracticalMark | None, today: date) -> Words:
    if mark is None:
        return Words(_("not marked"), tone="muted")
    word = _mark("passed" if mark.passed else "failed")
    return Words(word.text, short_date(mark.day, today), word.tone)


def exam_score(sitting: Sitting) -> Words:
    return score(Tally(sitting.result.asked, sitting.result.right))


def exam_notes(sitting: Sitting) -> str:
    """Why it was failed, and what a reader of the result should know."""
    notes, result = list[str](), sitting.result
    if result.word == "failed":
        notes += (_("gross error: {error}", error=gross_label(key)) for key in result.gross)
        if result.fatal_misses:
            missed = listed((describe(skill, sitting.house) for skill in result.fatal_misses), ",")
            notes.append(_("one miss fails it: {skills}", skills=missed))
        if inaccurate := [each for each in result.kinds if not each.accurate]:
            notes.append(_("too many misses: {kinds}", kinds=_kinds(inaccurate)))
        if slow := [each for each in result.kinds if not each.quick]:
            notes.append(_("too slow: {kinds}", kinds=_kinds(slow)))
    if sitting.attempt > 1:
        notes.append(_("attempt {attempt}", attempt=sitting.attempt))
    return listed([*notes, *sitting.remarks], ";")


def _kinds(kind_results: list[KindResult]) -> str:
    return listed((kind_name(each.kind) for each in kind_results), ",")
