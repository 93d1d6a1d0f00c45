"""A drill, the skills that it picks in one house, and a paper of them in fair shares."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice
from typing import Literal

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.language import N_, _, sentences
from trainer.practice.exams import Mark
from trainer.practice.gross import FAR_OUT, Gross
from trainer.practice.kinds import KINDS, PICKABLE, kind_of, skills_of
from trainer.practice.question import Deal, Skill
from trainer.practice.setter import Setter
from trainer.practice.stakes import StakeRange
from trainer.rules.chance import Chance
from trainer.words import did_you_mean, printable, quoted

Help = Literal["rules", "calls", "money", "chips", "crowd", "trouble"]

# What a house may simply not have, so that one drill file can serve every house.
_LACKING = {
    "commission": N_("The {house} house takes no commission, so {drill} has nothing to ask."),
    "payout.main": N_(
        "The {house} house has no Player, Banker or Tie bet, so {drill} has nothing to ask."
    ),
    "payout.side": N_("The {house} house has no side bets, so {drill} has nothing to ask."),
    "chips": N_(
        "The {house} house has no chips that suit its limits, so {drill} has nothing to ask. "
        "Give it a `chips` key."
    ),
    "colour-up": N_(
        "The {house} house has no chips that can be changed for higher ones, "
        "so {drill} has nothing to ask."
    ),
}
_LACKS_ALL = N_("The {house} house has none of its skills, so {drill} has nothing to ask.")


class Drill(Struct, frozen=True):
    source: Source
    key: str
    title: str
    about: str
    lesson: str
    deal: Deal
    count: int | None  # questions, or coups; None is a whole shoe at the table
    skills: dict[str, float]  # the start of a skill's name, and its share
    stakes: StakeRange
    house: str
    seed: int | Literal["ask"] | None
    time_limit: float | None  # seconds for each question
    marks: dict[str, Mark]  # by kind
    busy: float  # percent of the seats
    due_only: bool
    attempts: int | None = None  # that each trainee has at an exam
    fatal: tuple[str, ...] = ()  # kinds, or starts of skills' names, in which one miss fails it
    gross: bool = True  # whether one gross error fails it
    far_out: float = FAR_OUT  # percent by which an amount may be wrong, and not be gross
    help: tuple[Help, ...] = ()  # that a beginner gets at the live table
    targets: dict[str, float] = {}  # the usual seconds to reach, by kind; its course sets them

    @property
    def is_exam(self) -> bool:
        return bool(self.marks)

    @property
    def deals_coups(self) -> bool:
        return self.deal in ("shoe", "table", "live", "watch")

    @property
    def asks(self) -> tuple[str, ...]:
        """The starts of the names of the skills that it may ask."""
        if self.deals_coups:
            instead = ("total", "winner") if "calls" in self.help else ()
            return tuple(k for k, kind in KINDS.items() if self.deal in kind.deals or k in instead)
        return tuple(start for start, share in self.skills.items() if share)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(kind_of, self.asks)))

    @property
    def markable(self) -> tuple[str, ...]:
        """What its [pass] table may name."""
        return ("caught", "clean") if self.deal == "watch" else self.kinds

    @property
    def gross_errors(self) -> list[Gross]:
        """Those that can be made in it. Only a coup has a card or a winner to get wrong."""
        money: list[Gross] = ["paid-loser", "took-winner", "unsettled"]
        cards: list[Gross] = ["wrong-winner", "wrong-card", "missed-card"]
        live: list[Gross] = ["too-soon", "played-on"]
        errors = [
            *(cards if self.deals_coups else ()),
            *(money if "payout" in self.kinds else ()),
            *(live if self.deal == "live" else ()),
        ]
        if not {"payout", "commission", "chips", "buy-in", "colour-up"}.isdisjoint(self.kinds):
            errors.append("far-out")
        return errors if self.gross and self.deal != "watch" else []


class Share(Struct, frozen=True):
    weight: float
    skills: tuple[Skill, ...]


def shares_of(drill: Drill, setter: Setter) -> list[Share]:
    """The drill's skills, each under the longest of its names that matches."""
    house = setter.house
    skills = skills_of(setter, {kind_of(start) for start in drill.skills})
    starts = {start for skill in skills for start in starts_of(skill.name)}
    for start in drill.skills:
        if start not in starts and not any(
            s in _LACKING and s not in starts for s in starts_of(start)
        ):
            raise CroupierError(
                f"{printable(drill.source.path.name)}: skills.{printable(start)}: no skill in the "
                f"{house.name} house starts with {quoted(start)}."
                f"{did_you_mean(start, sorted(starts | set(PICKABLE)))}"
            )
    groups = defaultdict(list)
    for skill in skills:
        matches = [start for start in starts_of(skill.name) if start in drill.skills]
        if matches and drill.skills[matches[-1]]:
            groups[matches[-1]].append(skill)
    if not groups:
        asked = {part for start in drill.skills for part in starts_of(start)}
        lacks = [lack for start, lack in _LACKING.items() if start in asked - starts]
        why = _(lacks[0] if lacks else _LACKS_ALL, house=house.label, drill=quoted(drill.key))
        raise CroupierError(sentences(why, _("This drill needs another house.")))
    return [
        Share(drill.skills[start], tuple(s for s in found if s.arises) or (*found,))
        for start, found in sorted(groups.items())
    ]


def starts_of(name: str) -> list[str]:
    """A name's leading segments, from the shortest to the whole of it."""
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]


def paper(shares: Sequence[Share], count: int, chance: Chance) -> list[Skill]:
    """The same skills, whatever the trainee's history."""
    chosen = [
        skill
        for share, quota in zip(shares, _quotas(shares, count), strict=True)
        for skill in islice(_in_turn(share.skills, chance), quota)
    ]
    return chance.shuffled(chosen)


def _quotas(shares: Sequence[Share], count: int) -> list[int]:
    """Hand out questions one at a time: one to each share, then to the one furthest behind."""
    weights = [Fraction(str(share.weight)) for share in shares]
    quotas = [0] * len(shares)
    for _turn in range(count):
        at = max(
            range(len(shares)), key=lambda i: (not quotas[i], weights[i] / (2 * quotas[i] + 1))
        )
        quotas[at] += 1
    return quotas


def _in_turn(skills: Sequence[Skill], chance: Chance) -> Iterator[Skill]:
    """Every tricky case first; then the rest in turn, from whichever answer has come up least."""
    by_answer = defaultdict(list)
    for skill in chance.shuffled(skills):
        by_answer[skill.answer].append(skill)
    tricky = {answer: [s for s in found if s.tricky] for answer, found in by_answer.items()}
    rest = {
        answer: chain([s for s in found if not s.tricky], _again_and_again(found, chance))
        for answer, found in by_answer.items()
    }
    asked: Counter[str] = Counter()
    while True:
        with_tricky = [answer for answer in tricky if tricky[answer]]
        answer = min(with_tricky or by_answer, key=asked.__getitem__)
        asked[answer] += 1
        yield tricky[answer].pop() if with_tricky else next(rest[answer])


def _again_and_again(skills: list[Skill], chance: Chance) -> Iterator[Skill]:
    while True:
        yield from chance.shuffled(skills)
