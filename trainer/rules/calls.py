"""What a dealer says aloud. Calls are in the house's language, never the reader's."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from trainer.language import N_, _, reading_in
from trainer.rules.coup import SIDES, Coup, Side, Winner
from trainer.rules.keys import Choice, Flag, Wording
from trainer.rules.tableau import NATURALS

CallLanguage = Literal["en", "zh-Hant", "zh-Hans", "es"]

WIN_OR_LOSE = (
    r"(?i)\b(win(s|ners?|ning)?|won|los(e|es|ers?|ing|t)|gan[aó]\w*|pierden?|perd[ei]\w*)\b"
    "|[贏赢輸输勝胜]"
)

_LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文", "es": "Español"}
_TOTAL, _WIN = ("hand", "total"), ("hand", "total", "other")
_DIGITS = {
    word: str(digit)
    for words in (
        "zero one two three four five six seven eight nine",
        "cero uno dos tres cuatro cinco seis siete ocho nueve",
    )
    for digit, word in enumerate(words.split())
}
# Chinese numerals, and the signs of the built-in calls that the two scripts write differently.
_SAME_SOUND = str.maketrans(
    "零一二兩两三四五六七八九闲閑庄点补赢对开", "012223456789閒閒莊點補贏對開"
)


class Calls(Struct, frozen=True):
    """Each call's wording. Its reader has checked that its braces hold plain slots alone."""

    language: Annotated[CallLanguage, Choice(N_("Language"), choices=_LANGUAGES)] = "en"
    stands: Annotated[bool, Flag(N_("Each stand is called"))] = False
    naturals: Annotated[bool, Flag(N_("Each natural is called"))] = False
    says_win: Annotated[bool, Flag(N_("Dealers may say “win”"), spelt="say_win")] = True
    player: Annotated[str, Wording(N_("Your word for Player"))] = "Player"
    banker: Annotated[str, Wording(N_("Your word for Banker"))] = "Banker"
    close: Annotated[str, Wording(N_("Before the first card"))] = "No more bets"
    total: Annotated[str, Wording(N_("A hand's total"), slots=_TOTAL)] = "{hand} {total}"
    banker_total: Annotated[str, Wording(N_("Banker's total, if it differs"), slots=_TOTAL)] = ""
    natural_total: Annotated[str, Wording(N_("A natural"), slots=_TOTAL)] = "{hand} natural {total}"
    draw: Annotated[str, Wording(N_("A hand draws"), slots=("hand",))] = "Card for {hand}"
    stand: Annotated[str, Wording(N_("A hand stands"), slots=("hand",))] = "{hand} stands"
    win: Annotated[str, Wording(N_("A hand wins"), slots=_WIN)] = (
        "{hand} wins, {total} over {other}"
    )
    natural: Annotated[str, Wording(N_("A natural wins, if it differs"), slots=_WIN)] = ""
    tie: Annotated[str, Wording(N_("The hands tie"), slots=("total",))] = "Tie, {total} all"

    def phrases(self, coup: Coup) -> list[str]:
        """What a dealer says once these cards are down: totals, stands, a card or the result."""
        totals = {side: coup.total(side) for side in SIDES}
        return self.phrases_for(coup, totals, coup.next_card, coup.winner)

    def phrases_for(
        self, coup: Coup, totals: dict[Side, int], goes_to: Side | None, winner: Winner
    ) -> list[str]:
        """The call that goes with what a dealer believes, right or wrong."""
        first = len(coup.dealt) == 4
        natural = first and not goes_to and not NATURALS.isdisjoint(totals.values())
        said = [self.say_total(side, totals[side], two_cards=first) for side in newly_dealt(coup)]
        # A natural ends a coup with no stand.
        if self.stands and not natural and goes_to != "player" and len(coup.banker) == 2:
            said += [self.say_stand(s) for s in SIDES if len(coup.hand(s)) == 2 and s != goes_to]
        low, high = sorted(totals.values())
        if goes_to:
            return [*said, self.say_draw(goes_to)]
        if winner == "tie":
            return [*said, self.say_tie(high)]
        return [*said, self.say_win(winner, high, low, natural=natural)]

    def say_total(self, side: Side, total: int, *, two_cards: bool = False) -> str:
        wording = self.banker_total if side == "banker" and self.banker_total else self.total
        if self.naturals and two_cards and total in NATURALS:
            wording = self.natural_total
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

    def say(self, key: str, **slots: int) -> str:
        """A call that a house cannot reword, in the house's language."""
        with reading_in(self.language):
            return str(_(key, **slots))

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
                if self.naturals and total in NATURALS:
                    yield "natural_total", self.say_total(side, total, two_cards=True)
                if self.natural and total in NATURALS:
                    wins = (self.say_win(side, total, n, natural=True) for n in range(total))
                    yield from (("natural", call) for call in dict.fromkeys(wins))
        # A wording that leaves out a slot is one call, whatever that total is.
        yield from (("tie", call) for call in dict.fromkeys(map(self.say_tie, range(10))))

    def _name(self, side: Side) -> str:
        return self.player if side == "player" else self.banker


_BUILT_IN: dict[CallLanguage, Calls] = {
    "en": Calls(),
    "zh-Hant": Calls(
        player="閒家",
        banker="莊家",
        close="停止投注",
        total="{hand}{total}點",
        natural_total="{hand}例牌{total}點",
        draw="{hand}補牌",
        stand="{hand}停牌",
        win="{hand}贏，{total}點對{other}點",
        tie="和局，{total}點",
    ),
    "zh-Hans": Calls(
        player="闲家",
        banker="庄家",
        close="停止下注",
        total="{hand}{total}点",
        natural_total="{hand}天牌{total}点",
        draw="{hand}补牌",
        stand="{hand}停牌",
        win="{hand}赢，{total}点对{other}点",
        tie="和局，{total}点",
    ),
    "es": Calls(
        player="Punto",
        banker="Banca",
        close="No va más",
        natural_total="{hand} {total} natural",
        draw="Carta para {hand}",
        stand="{hand} se planta",
        win="Gana {hand}, {total} contra {other}",
        tie="Empate a {total}",
    ),
}
_WITHOUT_WIN: dict[CallLanguage, str] = {
    "en": "{hand}, {total} over {other}",
    "zh-Hant": "開{hand}，{total}點對{other}點",
    "zh-Hans": "开{hand}，{total}点对{other}点",
    "es": "{hand}, {total} contra {other}",
}


def built_in_calls(language: CallLanguage, *, says_win: bool) -> Calls:
    calls = replace(_BUILT_IN[language], language=language, says_win=says_win)
    return calls if says_win else replace(calls, win=_WITHOUT_WIN[language])


def newly_dealt(coup: Coup) -> tuple[Side, ...]:
    """The hands that got the last cards."""
    if len(coup.banker) == 3:
        return ("banker",)
    return ("player",) if len(coup.player) == 3 else SIDES


def as_heard(call: str) -> str:
    """A call without its case, accents, spacing and punctuation, and with its numbers as digits.

    Two spellings of one call give the same text, and two calls of one house never do.
    """
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", call.casefold()))
    in_digits = re.sub("[a-z]+", lambda word: _DIGITS.get(word[0], word[0]), unaccented)
    # Marks stay with letters and numbers: in Thai and Hindi they are the vowels.
    signs = in_digits.translate(_SAME_SOUND)
    return "".join(sign for sign in signs if unicodedata.category(sign)[0] in "LMN")
