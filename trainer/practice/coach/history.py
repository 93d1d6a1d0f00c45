"""A trainee's recent answers, and where they leave each skill on the ladder of gaps."""

from collections import defaultdict, deque
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cached_property, partial
from itertools import chain, groupby
from operator import itemgetter
from statistics import median
from typing import Self

from msgspec import Struct

from trainer.practice.question import Answer, Input
from trainer.rules.money import Money

REMEMBERED = 20  # answers for each skill

SHORT_GAPS = (3, 8, 20)  # questions
LONG_GAPS = (1, 2, 4, 14)  # days
BACK_OFF = (3, 5, 7, 9, 12)  # questions, after one miss, two in a row, and so on
CLEAN_RUN = 5  # right answers, after which a miss is only a slip
HOLDS = 2  # times in a row that slow answers keep a skill on one short gap
A_NIGHT = timedelta(hours=6)  # at least this lies between two days

_FIRST_LONG = len(SHORT_GAPS)
_TOP = _FIRST_LONG + len(LONG_GAPS) - 1

_Times = defaultdict[tuple[str, str], defaultdict[str, deque[int]]]  # by kind and input, then skill


class PastAnswer(Struct, frozen=True, gc=False):
    """As much of an `Answer` as the coach and the course need. A class's server holds many."""

    asked_at: str
    day: str
    kind: str
    skill: str
    input: Input
    correct: bool
    timed: bool
    slow: bool
    response_ms: int
    methods_tested: str
    methods_matched: str
    # What was asked, so that the next question differs.
    player_cards: str | None
    banker_cards: str | None
    stake: Money | None
    expected: str

    @property
    def is_proof(self) -> bool:
        """Right, and quick for this trainee."""
        return self.correct and self.timed and not self.slow

    @classmethod
    def of(cls, answer: Answer) -> Self:
        return cls(*(getattr(answer, name) for name in cls.__struct_fields__))


class LadderPlace(Struct, frozen=True):
    """One skill's place on the ladder."""

    rung: int
    misses: int  # in a row, up to now
    since: date  # the day from which its gap runs

    @property
    def learnt(self) -> bool:
        return self.rung >= _FIRST_LONG

    @property
    def gap(self) -> int:
        """Days if it is learnt, else questions."""
        if self.misses:
            return BACK_OFF[min(self.misses, len(BACK_OFF)) - 1]
        return (*SHORT_GAPS, *LONG_GAPS)[self.rung]

    def days_waited(self, today: date) -> int:
        # A date in the future comes from a clock that was wrong, and must not put a review off.
        return abs((today - self.since).days)


def on_two_days(first: PastAnswer, second: PastAnswer) -> bool:
    """Whether they have a night between them, which 23:55 and 00:01 have not."""
    if first.day == second.day:
        return False
    apart = datetime.fromisoformat(second.asked_at) - datetime.fromisoformat(first.asked_at)
    return abs(apart) >= A_NIGHT


def place_after(answers: Iterable[PastAnswer]) -> LadderPlace | None:
    """Climb the ladder with one skill's answers, oldest first. None if there are none."""
    place = None
    run = holds = comeback = 0
    for answer in answers:
        day = date.fromisoformat(answer.day)
        if not answer.correct:
            slip = place and place.learnt and run >= CLEAN_RUN
            comeback = max(place.rung - 1, _FIRST_LONG) if place and slip else 0
            place = LadderPlace(0, place.misses + 1 if place else 1, day)
            run = holds = 0
            continue
        run += 1
        if place is None:
            place = LadderPlace(1 if answer.slow else _FIRST_LONG, 0, day)
        elif place.learnt:
            # Asked early, as filler or in a whole coup, it proves nothing about a longer gap.
            if place.days_waited(day) >= place.gap:
                place = LadderPlace(min(place.rung + (not answer.slow), _TOP), 0, day)
        elif answer.slow and holds < HOLDS:
            place = LadderPlace(max(place.rung, 1), 0, day)
            holds += 1
        else:
            place = LadderPlace(max(place.rung + 1, comeback), 0, day)
            holds = 0
    return place


def _note_time(times: _Times, answer: PastAnswer) -> None:
    if answer.correct and answer.timed:
        times[answer.kind, answer.input][answer.skill].append(answer.response_ms)


class History:
    """The last few answers for each skill, in the order they were given."""

    def __init__(self, answers: Iterable[PastAnswer] = ()) -> None:
        self._first = list(answers)
        self._count = len(self._first)
        self._recent: defaultdict[str, deque[tuple[int, PastAnswer]]]
        self._recent = defaultdict(partial(deque, maxlen=REMEMBERED))
        self._places: dict[str, LadderPlace | None] = {}
        for numbered in enumerate(self._first):
            self._recent[numbered[1].skill].append(numbered)

    @cached_property
    def _times(self) -> _Times:
        """Worked out late, because only a session needs it."""
        times: _Times = defaultdict(lambda: defaultdict(lambda: deque(maxlen=3)))
        for answer in self._first:
            _note_time(times, answer)
        return times

    def add(self, given: Answer) -> None:
        answer = PastAnswer.of(given)
        self._recent[answer.skill].append((self._count, answer))
        self._count += 1
        self._places.pop(answer.skill, None)
        _note_time(self._times, answer)

    def of(self, skill: str) -> list[PastAnswer]:
        return [answer for _, answer in self._recent.get(skill, ())]

    def in_order(self, skills: Iterable[str] | None = None) -> list[PastAnswer]:
        """The answers for these skills, or for all, oldest first."""
        names = self._recent if skills is None else skills
        numbered = chain.from_iterable(self._recent.get(name, ()) for name in names)
        return [answer for _, answer in sorted(numbered, key=itemgetter(0))]

    def latest_misses(self) -> list[PastAnswer]:
        """The latest answer of each skill, where that is a miss."""
        latest = (answers[-1][1] for answers in self._recent.values())
        return [answer for answer in latest if not answer.correct]

    def place(self, skill: str) -> LadderPlace | None:
        if skill not in self._places:
            self._places[skill] = place_after(self.of(skill))
        return self._places[skill]

    def age(self, skill: str) -> int:
        """How many questions after its last one the next would be."""
        return self._count - self._recent[skill][-1][0]

    def missed_on_last_day(self, skill: str, today: date) -> bool:
        """Whether it went wrong on the last day that it was asked, and that was not today."""
        latest_first = (answer for _, answer in reversed(self._recent.get(skill, ())))
        day, answers = next(groupby(latest_first, lambda answer: answer.day), ("", ()))
        return day != today.isoformat() and not all(answer.correct for answer in answers)

    def is_due(self, skill: str, today: date) -> bool:
        place = self.place(skill)
        if place is None:
            return False
        if place.learnt:
            return place.days_waited(today) >= place.gap or self.missed_on_last_day(skill, today)
        return self.age(skill) >= place.gap or place.since != today

    def is_slow(self, kind: str, response_ms: int, *, typed: bool, input: Input) -> bool:
        """Whether a time is slow for this trainee, this kind of question, and keys or touch."""
        # Each skill has one vote, or slow skills, being asked more, would become the usual pace.
        votes = [sum(times) / len(times) for times in self._times[kind, input].values()]
        if len(votes) < 3:
            return False
        usual = median(votes)
        # Sums differ more than one-key calls do: an awkward stake is no fault of the trainee's.
        return response_ms > (max(2 * usual, 8000) if typed else max(1.5 * usual, usual + 500))
