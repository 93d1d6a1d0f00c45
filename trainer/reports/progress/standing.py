"""Whether a trainee is ready, learning, stuck or has stopped."""

from typing import Literal

from msgspec import Struct

from trainer.practice.coach.wrong_methods import MethodShown
from trainer.reports.progress.tally import Tally, grouped
from trainer.store.totals import KindSums
from trainer.words import counted

STOPPED_AFTER = 7  # days without an answer
STUCK_FOR = 3  # days of practice
STUCK_BELOW = 80  # percent right
WORTH_A_GAIN = 5  # points


class Standing(Struct, frozen=True):
    word: Literal["ready", "learning", "stuck", "stopped"]
    why: str = ""  # for stuck and stopped


def standing_of(
    ready: bool, days_away: int, practice: list[KindSums], mistakes: list[MethodShown]
) -> Standing:
    if ready:
        return Standing("ready")
    if days_away >= STOPPED_AFTER:
        return Standing("stopped", f"No practice for {counted(days_away, 'day')}.")
    # A named mistake is the more useful reason, so it comes first, however new it is.
    lasts = any(len({answer.day for answer in each.matches}) >= STUCK_FOR for each in mistakes)
    no_gain = _no_gain(practice)
    if not (lasts or no_gain):
        return Standing("learning")
    habits = [f"{each.method.label}: {each.evidence}." for each in mistakes]
    return Standing("stuck", " ".join([*habits, no_gain]).strip())


def _no_gain(practice: list[KindSums]) -> str:
    days = grouped((each.day, each.sums) for each in practice)
    tallies = (
        Tally(sum(sums.answers for sums in days[day]), sum(sums.correct for sums in days[day]))
        for day in sorted(days)
    )
    latest = [(each.percent, each.answers) for each in tallies if each.percent is not None]
    latest = latest[-STUCK_FOR:]
    percents = [percent for percent, _ in latest]
    if len(percents) < STUCK_FOR or max(percents) >= STUCK_BELOW:
        return ""
    if percents[-1] - percents[0] >= WORTH_A_GAIN:
        return ""
    scores = ", ".join(f"{percent}% of {answers:,}" for percent, answers in latest)
    return f"No gain over the last {STUCK_FOR} days of practice: {scores}."
