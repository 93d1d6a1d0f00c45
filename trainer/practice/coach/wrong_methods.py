"""Naming the mistake behind the mistakes."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice

from msgspec import Struct

from trainer.language import _
from trainer.practice.coach.history import PastAnswer
from trainer.practice.kinds import methods
from trainer.practice.question import WrongMethod

LOOKS_BACK = 200  # answers of the kinds in which a method can show
MATCHES = 4
SHARE = 0.75  # of the questions where the method differs, and of their skills
ERRORS_ELSEWHERE = 0.15


class MethodShown(Struct, frozen=True):
    method: WrongMethod
    matches: tuple[PastAnswer, ...]  # wrong answers that are just what the method gives
    chances: int  # questions where the method and the rules differ

    @property
    def evidence(self) -> str:
        slots = {"some": len(self.matches), "all": self.chances}
        return _("That fits {some} of the {all} answers where it would show.", **slots)

    @property
    def for_the_instructor(self) -> str:
        slots = {"method": self.method.label, "some": len(self.matches), "all": self.chances}
        return _("{method}: {some} of the {all} answers where it would show.", **slots)


def methods_shown(answers: Sequence[PastAnswer]) -> list[MethodShown]:
    """The wrong methods that these answers, oldest first, support. Scattered slips support none."""
    matched = Counter(" ".join([answer.methods_matched for answer in answers]).split())
    suspects = [method for method in methods() if matched[method.key] >= MATCHES]
    recent = {kinds: _latest(answers, kinds) for kinds in {method.kinds for method in suspects}}
    found = [shown for method in suspects if (shown := _weigh(method, recent[method.kinds]))]
    found.sort(key=lambda each: (-len(each.matches), each.chances))
    # Two methods can give the same wrong answers: keep the one that explains them better.
    best: list[MethodShown] = []
    for shown in found:
        explained = {answer for other in best for answer in other.matches}
        if len(set(shown.matches) - explained) >= MATCHES:
            best.append(shown)
    return best


def _latest(answers: Sequence[PastAnswer], kinds: Collection[str]) -> list[PastAnswer]:
    newest_first = (answer for answer in reversed(answers) if answer.kind in kinds)
    return list(islice(newest_first, LOOKS_BACK))[::-1]


def _weigh(method: WrongMethod, recent: Sequence[PastAnswer]) -> MethodShown | None:
    chances = [answer for answer in recent if method.key in answer.methods_tested.split()]
    matches = [answer for answer in chances if method.key in answer.methods_matched.split()]
    if len(matches) < max(MATCHES, SHARE * len(chances)):
        return None
    # The coach repeats a miss, so one cell wrong many times must not pass for a method.
    shown_on = len({answer.skill for answer in matches})
    if shown_on < max(method.spread, SHARE * len({answer.skill for answer in chances})):
        return None
    elsewhere = [answer for answer in recent if method.key not in answer.methods_tested.split()]
    if sum(not answer.correct for answer in elsewhere) > ERRORS_ELSEWHERE * len(elsewhere):
        return None
    return MethodShown(method, tuple(matches), len(chances))
