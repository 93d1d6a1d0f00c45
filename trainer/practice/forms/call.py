"""A call: a digit for each new total and then an ending, or else typed in full.

Every total and every ending is always on offer, so the lists say nothing about the cards.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from trainer.errors import CroupierError
from trainer.language import _, pgettext
from trainer.practice.forms.picks import Option, Picks
from trainer.rules.calls import Calls, as_heard, newly_dealt
from trainer.rules.coup import SIDES, Coup, Side, Winner
from trainer.rules.house import House
from trainer.rules.tableau import NATURALS

_MOST_PHRASES = 6  # two totals, two hands that stand, the result, and one to spare
_BLANK = "…"  # where the totals that were said will go
_WINS: dict[str, Side] = {"wp": "player", "wb": "banker"}
_TIE = "t"


def spoken(phrases: Sequence[str]) -> str:
    """A call as the log has it. Chinese has a full stop of its own, with no space after it."""
    bare = [phrase.rstrip(".。") for phrase in phrases]
    stopped = (f"{it}。" if "\u4e00" <= it[-1] <= "\u9fff" else f"{it}. " for it in bare)
    return "".join(stopped).rstrip()


class Call(Picks):
    def __init__(self, house: House, coup: Coup) -> None:
        self.entry = pgettext("to type", "Call")
        self._calls, self._coup = house.calls, coup
        self._hands = newly_dealt(coup)
        super().__init__(_options(house.calls, self._hands))

    def offered(self) -> list[Sequence[Option]]:
        lists: list[Sequence[Option]] = [self.options]
        for _hand in self._hands:
            lists.append(lists[-1][0].then)
        return [self.in_short(options) for options in lists]

    def in_short(self, options: Sequence[Option]) -> Sequence[Option]:
        if options and options[0].key == "0":
            return [Option("0-9", options[0].label.replace("0", _BLANK))]
        return options

    def is_whole(self, typed: str) -> bool:
        return " " not in typed and super().is_whole(typed)  # "7 to the Player" is not 7 and a tie

    def keys_for(self, answer: str) -> str:
        picked: list[Option] = []
        options = self.options
        for phrase in self.phrases_in(answer):
            meant = [each for each in options if self._phrase([*picked, each]) == phrase]
            if not meant:
                return answer
            picked.append(meant[0])
            options = meant[0].then
        return answer if options else "".join(option.key for option in picked)

    def phrases_in(self, text: str) -> list[str]:
        """The house's phrases that make up some text; none, if other words are in it."""
        return self._split(as_heard(text), _MOST_PHRASES) or []

    def _answer_of(self, picked: Sequence[Option]) -> str:
        return spoken([*(option.label for option in picked[:-1]), self._phrase(picked)])

    def _phrase(self, picked: Sequence[Option]) -> str:
        """That of the last pick. A result repeats the totals that were said, right or wrong."""
        last = picked[-1]
        if last.key != _TIE and last.key not in _WINS:
            return last.label
        said = {side: int(option.key) for side, option in zip(self._hands, picked, strict=False)}
        totals = {side: said.get(side, self._coup.total(side)) for side in SIDES}
        if last.key == _TIE:
            return self._calls.say_tie(totals[self._hands[-1]])
        total = totals.pop(winner := _WINS[last.key])
        natural = len(said) == 2 and total in NATURALS
        return self._calls.say_win(winner, total, *totals.values(), natural=natural)

    def _read_words(self, words: str) -> str:
        if phrases := self.phrases_in(words):
            return spoken(phrases)
        raise CroupierError(_("Press the key of each part, or type the call in the house's words."))

    def _show_entry(self, answer: str) -> str:
        return answer

    def _split(self, heard: str, most: int) -> list[str] | None:
        if not heard or not most:
            return None if heard else []
        for sound, phrase in _phrases(self._calls).items():
            if heard.startswith(sound):
                rest = self._split(heard.removeprefix(sound), most - 1)
                if rest is not None:
                    return [phrase, *rest]
        return None


@lru_cache(maxsize=16)
def results_of(calls: Calls) -> dict[str, Winner]:
    """The winner that each call of a result names. "3 over 8" is never right, but it is a call."""
    results: dict[str, Winner] = {calls.say_tie(total): "tie" for total in range(10)}
    for side, total, other in product(SIDES, range(10), range(10)):
        for natural in (False, total in NATURALS):
            results[calls.say_win(side, total, other, natural=natural)] = side
    return results


@lru_cache(maxsize=16)
def _phrases(calls: Calls) -> dict[str, str]:
    phrases = [*results_of(calls), *(phrase for _key, phrase in calls.every_call())]
    return {as_heard(phrase): phrase for phrase in phrases}


@lru_cache(maxsize=48)  # they are in the house's words, whoever reads
def _options(calls: Calls, hands: tuple[Side, ...]) -> tuple[Option, ...]:
    names = {"player": calls.player, "banker": calls.banker}
    wins = (
        Option(key, calls.win.format(hand=names[side], total=_BLANK, other=_BLANK))
        for key, side in _WINS.items()
    )
    options = (
        *(Option(f"c{side[0]}", calls.say_draw(side)) for side in SIDES),
        *wins,
        Option(_TIE, calls.tie.format(total=_BLANK)),
    )
    for side in reversed(SIDES) if calls.stands else ():
        options = (Option(f"s{side[0]}", calls.say_stand(side), then=options), *options)
    for side in reversed(hands):
        totals = (calls.say_total(side, n, two_cards=len(hands) == 2) for n in range(10))
        options = tuple(Option(str(n), total, then=options) for n, total in enumerate(totals))
    return options
