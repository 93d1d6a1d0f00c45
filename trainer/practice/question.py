"""A question, the skill and the kind that it belongs to, and an answer to it."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from trainer.language import _
from trainer.practice.forms.form import Form
from trainer.practice.gross import Gross
from trainer.practice.scene import Scene, Stake
from trainer.rules.cards import spell
from trainer.rules.coup import Side
from trainer.rules.house import House
from trainer.rules.money import Cost, Money

if TYPE_CHECKING:
    from trainer.practice.setter import Setter

Deal = Literal["adaptive", "paper", "shoe", "table", "live", "watch"]
Input = Literal["keys", "touch"]


class Blame(Struct, frozen=True):
    """What one wrong answer shows, where that is more than a miss on the question's own skill."""

    skill: str
    why: str = ""


class Question(Struct, frozen=True):
    kind: str
    skill: str
    scene: Scene
    prompt: str
    form: Form
    expected: str  # in the log's words
    reason: str  # the right answer and why, in this hand's own numbers
    side: Side | None = None  # the hand whose total or decision is tested
    call: str = ""  # what a dealer says aloud at this point
    remark: str = ""  # worth knowing even after a right answer
    coup: int | None = None  # its number, where whole coups are dealt
    steers: tuple[str, ...] = ()  # the right answers, where the one given decides what follows
    also_right: Callable[[str], bool] | None = None
    by_method: dict[str, str] = {}  # what each known wrong method would answer
    blame: Callable[[str], Blame | None] | None = None
    cost: Callable[[str], Cost] | None = None  # of a wrong answer, at a real table
    gross: Callable[[str], Gross | None] | None = None  # what a wrong answer is, if it is no slip
    worth: Money = 0  # the sum that it is about, from which a wrong amount may be far out
    # A coup to watch. Its `scene` is for the log, and is never shown before the answer.
    steps: tuple[Scene, ...] = ()  # the whole table, after each thing that the dealer does
    pace: float = 0  # seconds for each step
    moment: int | None = None  # the step that was wrong, or that only looked wrong

    @property
    def on_show(self) -> tuple[str | None, str | None, Money | None]:
        """Player's cards, Banker's cards and the stake, as the log has them."""
        dealt = [scene.coup for scene in (self.scene, *self.steps) if scene.coup]
        coup, stake = dealt[-1] if dealt else None, self.scene.find(Stake)
        player, banker = (spell(coup.player), spell(coup.banker)) if coup else (None, None)
        return (player, banker, stake.amount if stake else None)

    def accepts(self, given: str) -> bool:
        if given not in (self.expected, *Form.NO_ANSWERS) and self.also_right:
            return self.also_right(given)
        return given == self.expected


class Answer(NamedTuple):
    """One row of the log."""

    number: int  # within its session, from 1
    coup: int | None
    ends_coup: bool
    asked_at: str  # UTC, ISO 8601
    utc_offset: int  # minutes
    day: str  # the trainee's local date
    kind: str
    skill: str
    side: Side | None
    player_cards: str | None
    banker_cards: str | None
    bet: str | None
    stake: Money | None
    scene: str | None  # its parts, as JSON; release 1.0 kept them as lines of `question`
    question: str  # the prompt
    expected: str
    given: str
    input: Input
    correct: bool
    response_ms: int
    timed: bool
    slow: bool  # for this trainee and this kind of question, at that time
    said: str  # what was given, as a sentence; like the reason, it is kept for misses only
    reason: str
    methods_tested: str  # the wrong methods that would have missed it, with spaces between
    methods_matched: str  # those of them that give this very answer
    overpaid: Money
    underpaid: Money
    gross: str = ""  # the key of the gross error that this miss is, if it is one

    def is_to(self, question: Question) -> bool:
        """By the facts alone, so that a session can go on in another language."""
        return (self.kind, self.expected, self.player_cards, self.banker_cards, self.stake) == (
            question.kind,
            question.expected,
            *question.on_show,
        )


class Skill(Struct, frozen=True):
    """Something to learn, and a way to build a fresh question on it."""

    name: str
    rule: str  # the key of the skills that are mastered together
    title: str  # of that rule; to be `reworded`, since readers of every language share skills
    build: Callable[[], Question]
    tricky: bool = False  # where dealers go wrong
    answer: str = ""  # if it is one of two that a guesser could try
    arises: bool = True  # if the house's chips rule it out, `build` gives the nearest that does


class WrongMethod(Struct, frozen=True):
    """A known wrong way of working out an answer."""

    key: str
    label_key: str  # what it is, for an instructor
    advice_key: str  # whole sentences, for the trainee
    drill: str
    kinds: tuple[str, ...]
    spread: int  # on how many skills it must show

    @property
    def label(self) -> str:
        return _(self.label_key)

    @property
    def advice(self) -> str:
        return _(self.advice_key)


class Kind(Struct, frozen=True):
    """One sort of question. `trainer.practice.kinds` lists them all."""

    key: str
    name_key: str
    labels: Mapping[str, str] = {}  # each skill's, as a message's key
    label_in: Callable[[str, House | None], str | None] | None = None  # for any other skill
    skills: "Callable[[Setter], Iterable[Skill]] | None" = None  # None: only play brings it up
    deals: tuple[Deal, ...] = ()  # the ways of dealing whole coups that ask it
    methods: tuple[WrongMethod, ...] = ()
    of_the_house: bool = True  # its skills are learnt anew in each house
    blames: tuple[str, ...] = ()  # skills that are logged only on a miss, and so have no score

    @property
    def name(self) -> str:
        return _(self.name_key)
