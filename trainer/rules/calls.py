"""What a dealer says aloud, in one house's words."""

import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from trainer.rules.coup import NAMES, SIDES, Side
from trainer.rules.tableau import NATURALS
from trainer.words import NUMBERS

_DIGITS = {word: str(digit) for digit, word in enumerate(NUMBERS)}


class Calls(Struct, frozen=True):
    """Each call's wording. `calls_file` has checked that its braces hold plain slots alone."""

    player: str = NAMES["player"]  # what {hand} becomes
    banker: str = NAMES["banker"]
    close: str = "No more bets"
    total: str = "{hand} {total}"
    banker_total: str = ""  # where Banker's total is worded otherwise than Player's
    draw: str = "Card for {hand}"
    stand: str = "{hand} stands"
    win: str = "{hand} wins, {total} over {other}"
    natural: str = ""  # where a win with a natural is worded otherwise
    tie: str = "Tie, {total} all"

    def say_total(self, side: Side, total: int) -> str:
        wording = self.banker_total if side == "banker" and self.banker_total else self.total
        return wording.format(hand=self._name(side), total=total)

    def say_draw(self, side: Side) -> str:
        return self.draw.format(hand=self._name(side))

    def say_stand(self, side: Side) -> str:
        return self.stand.format(hand=self._name(side))

    def say_win(self, side: Side, total: int, other: int, *, natural: bool = False) -> str:
        wording = self.natural if natural and self.natural else self.win
        return wording.format(hand=self._name(side), total=total, other=other)

    def say_tie(self, total: int) -> str:
        return self.tie.format(total=total)

    def every_call(self) -> Iterator[tuple[str, str]]:
        """Each thing that a dealer may have to say, after the key that words it."""
        yield "close", self.close
        for side in SIDES:
            yield "draw", self.say_draw(side)
            yield "stand", self.say_stand(side)
            total_key = "banker_total" if side == "banker" and self.banker_total else "total"
            for total in range(10):
                yield total_key, self.say_total(side, total)
                yield from (("win", self.say_win(side, total, other)) for other in range(total))
                if self.natural and total in NATURALS:
                    wins = (self.say_win(side, total, n, natural=True) for n in range(total))
                    yield from (("natural", call) for call in dict.fromkeys(wins))
        # A wording that leaves out a slot is one call, whatever that total is.
        yield from (("tie", call) for call in dict.fromkeys(map(self.say_tie, range(10))))

    def _name(self, side: Side) -> str:
        return self.player if side == "player" else self.banker


def as_heard(call: str) -> str:
    """A call without its case, accents, spacing and punctuation, and with its numbers as digits.

    Two spellings of one call give the same text, and two calls of one house never do.
    """
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", call.casefold()))
    in_digits = re.sub("[a-z]+", lambda word: _DIGITS.get(word[0], word[0]), unaccented)
    # Marks stay with letters and numbers: in Thai and Hindi they are the vowels.
    return "".join(sign for sign in in_digits if unicodedata.category(sign)[0] in "LMN")
