"""What a dealer says aloud, in one house's words."""

import re
import unicodedata

from msgspec import Struct

from trainer.rules.coup import NAMES, Side

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGITS = {word: str(digit) for digit, word in enumerate(_NUMBERS)}


class Calls(Struct, frozen=True):
    """Each call's wording. `calls_file` has checked that its braces hold plain slots alone."""

    close: str = "No more bets"
    total: str = "{hand} {total}"
    banker_total: str = ""  # where Banker's total is worded otherwise than Player's
    draw: str = "Card for {hand}"
    stand: str = "{hand} stands"
    win: str = "{hand} wins, {total} over {other}"
    tie: str = "Tie, {total} all"

    def say_total(self, side: Side, total: int) -> str:
        wording = self.banker_total if side == "banker" and self.banker_total else self.total
        return wording.format(hand=NAMES[side], total=total)

    def say_draw(self, side: Side) -> str:
        return self.draw.format(hand=NAMES[side])

    def say_stand(self, side: Side) -> str:
        return self.stand.format(hand=NAMES[side])

    def say_win(self, side: Side, total: int, other: int) -> str:
        return self.win.format(hand=NAMES[side], total=total, other=other)

    def say_tie(self, total: int) -> str:
        return self.tie.format(total=total)


def as_heard(call: str) -> str:
    """A call without its case, accents, spacing and punctuation, and with its numbers as digits.

    Two spellings of one call give the same text, and two calls of one house never do.
    """
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", call.casefold()))
    in_digits = re.sub("[a-z]+", lambda word: _DIGITS.get(word[0], word[0]), unaccented)
    # Marks stay with letters and numbers: in Thai and Hindi they are the vowels.
    return "".join(sign for sign in in_digits if unicodedata.category(sign)[0] in "LMN")
