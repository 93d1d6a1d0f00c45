"""One drill in one house with one seed: everything that decides what a session asks."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from hashlib import sha256
from itertools import chain, cycle, islice, zip_longest
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from trainer.errors import CroupierError
from trainer.language import _, listed
from trainer.practice.coach.history import History
from trainer.practice.coach.next_skill import fresh_question, next_at_pace, next_to_review
from trainer.practice.coach.pace import Targets, touch_allowance
from trainer.practice.drill import Drill, Share, paper, shares_of
from trainer.practice.exams import Mark, is_fatal, marked_as
from trainer.practice.kinds import KINDS, audit, kind_of, skills_of
from trainer.practice.question import Answer, Question
from trainer.practice.setter import Setter
from trainer.rules.chance import Chance
from trainer.rules.faults import check
from trainer.rules.house import House
from trainer.rules.record import Record
from trainer.words import did_you_mean, printable, quoted


class NothingDueError(CroupierError):
    """A review was asked for, and there is nothing to review."""


def seed_for(drill: Drill, given: int | None = None) -> int:
    """The seed given, else the drill's own, else a new one that is short enough to call out."""
    if given is not None:
        return given
    return drill.seed if isinstance(drill.seed, int) else SystemRandom().randrange(1_000_000)


def parse_seed(typed: str) -> int:
    if not re.fullmatch(r"\d{1,9}", typed.strip()):
        raise CroupierError(_("A paper's number is a whole number of up to nine digits."))
    return int(typed)


class Plan(Struct, frozen=True, dict=True):
    drill: Drill
    house: House
    seed: int
    count: int | None = None  # questions, or coups; None is the drill's own, or else a whole shoe
    extra_time: int = 0  # percent
    records: tuple[Record, ...] = ()  # real coups to audit, or to watch
    misses: tuple[Question, ...] = ()  # to practise again
    misses_of: str | None = None  # the session that they are from
    opening: str | None = None  # of the exam, where the instructor has opened it for the class

    def __post_init__(self) -> None:
        force_setattr(self, "count", self.count or self.drill.count)

    @property
    def deal(self) -> str:
        return "paper" if self.records else self.drill.deal

    @property
    def shortened(self) -> bool:
        full = self.drill.count
        return self.count is not None and (full is None or self.count < full)

    @property
    def time_limit(self) -> float | None:
        return self._extended(self.drill.time_limit)

    @property
    def marks(self) -> dict[str, Mark]:
        return {
            kind: Mark(
                mark.accuracy,
                self._extended(mark.seconds),
                self._extended(mark.seconds and touch_allowance(kind)) or 0,
            )
            for kind, mark in self.drill.marks.items()
        }

    @property
    def targets(self) -> Targets:
        return Targets(self.drill.targets, self.extra_time)

    @property
    def paper_id(self) -> str:
        """The same for papers with the same questions, whatever their files say besides."""
        # A part of a paper gives the whole away.
        whole = replace(self, count=self.drill.count) if self.shortened else self
        # A call's answer is the house's wording of the cards, so it is no fact of its own.
        asked = [
            (each.skill, str(each.scene.coup), "" if each.kind == "call" else each.expected)
            for each in whole.paper()
        ]
        return sha256(json.dumps(asked).encode()).hexdigest()[:12]

    def with_seed(self, seed: int) -> "Plan":
        plan = replace(self, seed=seed)
        plan.check()
        return plan

    def check(self) -> None:
        """Refuse a drill that cannot be dealt in this house, or an exam that nobody could fail."""
        marks = self.drill.marks
        if not marks:
            with suppress(NothingDueError):
                self.questions(History(), lambda: date.min)
        elif not any(marked_as(each.kind, each.skill, marks) in marks for each in self.paper()):
            raise CroupierError(
                f"{printable(self.drill.source.path.name)}: pass: in the {self.house.name} "
                f"house this paper asks no {listed(marks, 'or')} question, so nobody could "
                "fail it. Add a mark for another kind."
            )
        for start in self.drill.fatal:
            self._check_fatal(start)

    def _check_fatal(self, start: str) -> None:
        """A misspelt skill would quietly never fail anybody."""
        kind = KINDS[kind_of(start)]
        setter = Setter(self.house, self.seed, self.drill.stakes)
        names = [*kind.labels, *(skill.name for skill in skills_of(setter, {kind.key}))]
        if start != kind.key and not any(is_fatal([start], kind.key, name) for name in names):
            raise CroupierError(
                f"{printable(self.drill.source.path.name)}: fatal: no skill in the "
                f"{self.house.name} house starts with {quoted(start)}.{did_you_mean(start, names)}"
            )

    def with_records(self, records: Sequence[Record], count: int | None = None) -> "Plan":
        """The drill on a file's own coups. An audit has as many faulty as right, while both last.

        Only a `count` that is given makes any of them come twice, and only in an audit.
        """
        count = count or min(self.count or 0, len(records))
        chance = Chance(self.seed)
        if self.drill.deal == "watch":
            from trainer.practice.table.shift import worth_watching

            watched = worth_watching(self.house, records, count, chance)
            return replace(self, records=tuple(watched), count=len(watched))
        faulty: list[Record] = []
        right: list[Record] = []
        for record in map(audit.as_shown, chance.shuffled(records)):
            (faulty if check(self.house, record).faults else right).append(record)
            if min(len(faulty), len(right)) * 2 >= count:
                break
        in_turn = filter(None, chain.from_iterable(zip_longest(faulty, right)))
        chosen = chance.shuffled(islice(cycle(in_turn), count))
        return replace(self, records=tuple(chosen), count=len(chosen))

    def again(self, misses: list[tuple[Question, Answer]], session: str | None = None) -> "Plan":
        """A short practice on the skills that a session's misses showed a gap in."""
        drill = replace(
            self.drill,
            key="misses",
            title=_("Your misses"),
            deal="paper",
            marks={},
            time_limit=None,
        )
        asked = tuple(replace(question, skill=answer.skill) for question, answer in misses)
        return Plan(drill, self.house, self.seed + 1, len(misses), misses=asked, misses_of=session)

    def paper(self) -> list[Question]:
        """Every question, as for someone with no history. An adaptive drill is dealt as a paper."""
        return list(self._paper)

    @cached_property
    def _paper(self) -> tuple[Question, ...]:
        fixed = replace(self.drill, deal="paper") if self.drill.deal == "adaptive" else self.drill
        return tuple(replace(self, drill=fixed).questions(History(), lambda: date.min)[1])

    def questions(
        self,
        history: History,
        today: Callable[[], date],
        given: Callable[[], str | None] = lambda: None,
    ) -> tuple[int | None, Iterator[Question]]:
        """How many there are, and the questions.

        Each is built when it is due, from the history so far and the answer just `given`.
        """
        setter = Setter(self.house, self.seed, self.drill.stakes)
        setter.stakes.check()
        count, questions = self._deal(setter, history, today, given)
        if self.drill.stakes.stacks or (self.deal == "live" and "chips" not in self.drill.help):
            questions = (replace(each, scene=each.scene.with_stacks()) for each in questions)
        return count, questions

    def _deal(
        self,
        setter: Setter,
        history: History,
        today: Callable[[], date],
        given: Callable[[], str | None],
    ) -> tuple[int | None, Iterator[Question]]:
        drill, count = self.drill, self.count
        if drill.deals_coups:
            return count, self._at_the_table(setter, history, given)
        assert count  # only a table deals a whole shoe
        if self.misses:
            return count, _again(setter, self.misses)
        if self.records:
            return len(self.records), (audit.ask_recorded(self.house, r) for r in self.records)
        shares = shares_of(drill, setter)
        if drill.deal == "paper":
            return count, (skill.build() for skill in paper(shares, count, setter.chance))
        if drill.due_only:
            return _review(shares, count, history, today(), setter)
        pick = partial(next_at_pace, shares, history, chance=setter.chance, targets=self.targets)
        return count, (fresh_question(pick(today()), history) for _turn in range(count))

    def _at_the_table(
        self, setter: Setter, history: History, given: Callable[[], str | None]
    ) -> Iterator[Question]:
        # The table is imported late, so that other drills start sooner.
        from trainer.practice.table import guided, live, watching
        from trainer.practice.table.table import Table

        drill, count = self.drill, self.count
        alone = drill.deal == "shoe" or "crowd" in drill.help
        table = Table(setter, drill.deal, None if alone else drill.busy)
        if drill.deal == "shoe":
            return table.play(guided.with_one_bet, count)
        if drill.deal == "table":
            return table.play(guided.with_every_step, count)
        if drill.deal == "watch":
            exam_of = count if drill.is_exam else None
            watch = watching.Watching(table, history, given, exam_of, self.records)
            coups = table.play(lambda _table: watch.coup(), count)
            return (replace(each, pace=self._extended(each.pace) or 0) for each in coups)
        planned = live.incidents_of_an_exam(setter.chance, count) if drill.is_exam else {}
        return table.play(lambda at: iter(live.LiveCoup(at, drill.help, planned, given)), count)

    def _extended(self, seconds: float | None) -> float | None:
        return seconds and round(seconds * (100 + self.extra_time) / 100, 3)


def _review(
    shares: list[Share], most: int, history: History, today: date, setter: Setter
) -> tuple[int, Iterator[Question]]:
    skills = [skill for share in shares for skill in share.skills]
    due = [skill for skill in skills if history.is_due(skill.name, today)]
    if not due:
        raise NothingDueError(_("Nothing is due for review today."))

    def questions() -> Iterator[Question]:
        for _turn in range(min(most, len(due))):
            yield fresh_question(next_to_review(due, history, today, setter.chance), history)

    return min(most, len(due)), questions()


def _again(setter: Setter, misses: tuple[Question, ...]) -> Iterator[Question]:
    """The same skills on fresh cards. What is asked only at the table comes back as it was."""
    skills = {s.name: s for s in skills_of(setter, {kind_of(miss.skill) for miss in misses})}
    for miss in setter.chance.shuffled(misses):
        yield skills[miss.skill].build() if miss.skill in skills else replace(miss, coup=None)
