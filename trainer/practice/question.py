"""A question, the skill it tests, and an answer to it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from trainer.practice.forms import Form
from trainer.practice.scene import Scene
from trainer.rules.coup import Side
from trainer.rules.money import Money

Cost = tuple[Money, Money]  # overpaid and underpaid


def cost_of(*gains: Money) -> Cost:
    """From how much too much each bettor got. The two ways are never netted."""
    return sum(gain for gain in gains if gain > 0), -sum(gain for gain in gains if gain < 0)


class Question(Struct, frozen=True):
    kind: str
    skill: str
    scene: Scene
    prompt: str
    form: Form
    expected: str  # in the log's words
    reason: str  # the right answer and why, in this hand's own numbers
    side: Side | None = None
    chart: tuple[str, ...] = ()  # lines to show as they are, such as a row of the tableau
    call: str = ""  # what a croupier says aloud at this point
    remark: str = ""  # worth knowing even after a right answer
    coup: int | None = None  # its number, where whole coups are dealt
    also_right: tuple[str, ...] = ()
    traps: dict[str, str] = {}  # what each known wrong method would answer
    blames: dict[str, str] = {}  # wrong answers that show a gap in another skill than `skill`
    cost: Callable[[str], Cost] | None = None  # of a wrong answer, at a real table

    def accepts(self, given: str) -> bool:
        return self.form.same(given, self.expected) or given in self.also_right

    def lines(self) -> list[str]:
        return [*self.scene.lines(), self.prompt]


class Answer(NamedTuple):
    """One row of the log."""

    number: int  # within its session, from 1
    coup: int | None
    asked_at: str  # UTC, ISO 8601
    utc_offset: int  # minutes
    day: str  # the trainee's local date
    kind: str
    skill: str
    side: str | None
    player_cards: str | None
    banker_cards: str | None
    bet: str | None
    stake: Money | None
    question: str  # as asked, in plain text
    expected: str
    given: str
    correct: bool
    response_ms: int
    timed: bool
    slow: bool  # for this trainee and this kind of question, at that time
    reason: str  # kept for misses only
    methods_tested: str  # the wrong methods that would have missed it, with spaces between
    methods_matched: str  # those of them that give this very answer
    overpaid: Money
    underpaid: Money


class Skill(Struct, frozen=True):
    """Something to learn, and a way to build a fresh question on it."""

    name: str
    rule: str  # mastery is judged for each rule
    build: Callable[[], Question]
    tricky: bool = False  # where dealers go wrong
    answer: str = ""  # if it is one of two that a guesser could try


class WrongMethod(Struct, frozen=True):
    """A known wrong way of working out an answer."""

    key: str
    habit: str  # completes "You seem to be …"
    remedy: str
    drill: str
    kinds: tuple[str, ...]
    spread: int  # on how many skills it must show
