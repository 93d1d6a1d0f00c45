"""Answers of one key, and typed numbers, amounts and seats."""

import re
from collections.abc import Mapping

from trainer.errors import CroupierError
from trainer.language import N_, _, figure, listed, pgettext, remembered
from trainer.rules.house import House
from trainer.rules.money import Money, format_money, parse_money, plain_text

DONT_KNOW = "?"
OUT_OF_TIME = "timeout"

# The log's word for each choice, and how it is shown.
_CHOICES = {
    DONT_KNOW: N_("don't know"),
    OUT_OF_TIME: N_("out of time"),
    # Translators: a hand takes a third card.
    "draw": N_("draw"),
    "stand": N_("stand"),
    # Translators: the hand, not a person.
    "player": N_("player"),
    "banker": N_("banker"),
    "tie": N_("tie"),
    "nobody": N_("nobody"),
    # Translators: no seat.
    "none": N_("none"),
    "differential": N_("differential"),
    "push": N_("push"),
    "take": N_("take"),
    # Translators: this and the next six say what was wrong with a coup. "ok" is nothing.
    "ok": N_("ok"),
    "cards": N_("cards"),
    "value": N_("value"),
    "winner": N_("winner"),
    "money": N_("money"),
    "procedure": N_("procedure"),
    "bettor": N_("bettor"),
}
# One mark, and three digits after it.
_MAY_READ_TWO_WAYS = re.compile(r"[^0-9.,]*(?:[^0-9]\. ?)?([1-9][0-9]{0,2})([.,])([0-9]{3})[^0-9]*")


def typed_amount(text: str, house: House) -> Money:
    """25.000 is asked again. So is 25,000, unless that is how this reader is shown thousands."""
    amount = parse_money(text, house.currency)
    if (found := _MAY_READ_TWO_WAYS.fullmatch(text)) and found[2] not in figure(1000):
        whole, mark, rest = found.groups()
        raise CroupierError(
            _(
                "{typed} can be read in two ways. Give {small} or {large}.",
                typed=whole + mark + rest,
                small=f"{whole}.{rest[:2]}".removesuffix(".00"),
                large=whole + rest,
            )
        )
    return amount


@remembered()
def _typed_for(word: str) -> list[str]:
    """The log's word, and the reader's own words for it."""
    others = {
        # Translators: every word that a trainee may type for this answer, with spaces between.
        "draw": pgettext("typed for", "draw"),
        "stand": pgettext("typed for", "stand"),
        "player": pgettext("typed for", "player"),
        "banker": pgettext("typed for", "banker"),
        "tie": pgettext("typed for", "tie"),
        "push": pgettext("typed for", "push"),
        "take": pgettext("typed for", "take"),
    }
    shown = _(_CHOICES[word]) if word in _CHOICES else word
    return [word, shown.lower(), *others.get(word, "").lower().split()]


class Form:
    """One key for each choice; subclasses also read answers of several keys."""

    NO_ANSWERS = (DONT_KNOW, OUT_OF_TIME)
    entry = ""  # what may be typed and then entered, as the toolbar names it

    def __init__(self, keys: Mapping[str, str]) -> None:
        self.keys = {**keys, DONT_KNOW: DONT_KNOW}

    def read(self, typed: str) -> str:
        """The answer as the log spells it. Raises `CroupierError` if it is unreadable."""
        text = plain_text(typed).strip()
        return self.choice(text) or self._read_entry(text)

    def choice(self, typed: str) -> str | None:
        """The choice that a key or a word names."""
        return self.keys.get(typed.lower()) or self._words().get(typed.lower())

    def _words(self) -> dict[str, str]:
        choices = (word for word in self.keys.values() if word.isalpha())
        return {typed: word for word in choices for typed in _typed_for(word)}

    def _read_entry(self, text: str) -> str:
        choices = listed((f"{key} ({word})" for key, word in self.hints), "or")
        raise CroupierError(_("Type {choices}.", choices=choices))

    def may_start(self, typed: str) -> bool:
        """Whether these keys are an answer, or could become one."""
        begun = (word.startswith(typed.lower()) for word in (*self.keys, *self._words()))
        return bool(self.entry) or any(begun)

    def is_whole(self, typed: str) -> bool:
        """Whether these keys need no Enter.

        Beside typed figures even a one-key answer waits: on some keyboards a missed Shift
        turns 6 into the key for "take".
        """
        return typed == DONT_KNOW or (not self.entry and self.choice(typed) is not None)

    def keys_for(self, answer: str) -> str:
        """The shortest thing to type for an answer."""
        return next((key for key, word in self.keys.items() if word == answer), answer)

    @property
    def hints(self) -> list[tuple[str, str]]:
        """Each key and what it does, leaving out second keys for the same answer."""
        words = dict.fromkeys(self.keys.values())
        return [(self.keys_for(word), self.show(word)) for word in words]

    def show(self, answer: str) -> str:
        """An answer as a person reads it."""
        if answer in (*self.NO_ANSWERS, *self.keys.values()):
            return _(_CHOICES[answer]) if answer in _CHOICES else answer
        return self._show_entry(answer)

    def _show_entry(self, answer: str) -> str:
        return answer

    def said(self, given: str) -> str:
        """What was given, in a sentence that never scolds."""
        if given in self.NO_ANSWERS:
            return _("You did not know.") if given == DONT_KNOW else _("Time ran out.")
        shown = self.show(given)
        return _("Your answer: {answer}.", answer=shown[:-1] if shown[-1] in ".。" else shown)


class Digit(Form):
    def __init__(self) -> None:
        super().__init__({digit: digit for digit in "0123456789"})

    def _read_entry(self, text: str) -> str:
        raise CroupierError(_("A total is one digit, 0 to 9."))

    @property
    def hints(self) -> list[tuple[str, str]]:
        return [("0-9", _("total")), super().hints[-1]]


class Number(Form):
    def __init__(self) -> None:
        super().__init__({})
        self.entry = pgettext("to type", "Number")

    def _read_entry(self, text: str) -> str:
        if not re.fullmatch("[0-9]{1,6}", text):
            raise CroupierError(_("Give a whole number, of six digits at most."))
        return str(int(text))


class Amount(Form):
    def __init__(self, house: House, keys: Mapping[str, str] | None = None) -> None:
        super().__init__(keys or {})
        self.entry = _("Amount")
        self.house = house

    def keys_for(self, answer: str) -> str:
        return super().keys_for(answer).removesuffix(".00")

    def _read_entry(self, text: str) -> str:
        return format_money(typed_amount(text, self.house))

    def _show_entry(self, answer: str) -> str:
        return self.house.money(parse_money(answer))


class Payout(Amount):
    """An amount, a push or a take."""

    def __init__(self, house: House, *, may_be_nothing: bool) -> None:
        super().__init__(house, {"=": "push", "-": "take"})
        self._may_be_nothing = may_be_nothing  # a tiny win, rounded away

    def _read_entry(self, text: str) -> str:
        amount = super()._read_entry(text)
        if amount == format_money(0) and not self._may_be_nothing:
            raise CroupierError(_("If you pay nothing, choose push or take."))
        return amount


class Seats(Form):
    """Seat numbers, or none."""

    NONE = "none"

    def __init__(
        self,
        house: House,
        keys: Mapping[str, str] | None = None,
        *,
        ordered: bool = False,
        one: bool = False,
    ) -> None:
        super().__init__({"n": self.NONE, **(keys or {})})
        self.entry = _("Seat") if one else _("Seats")
        self.seats = [str(seat) for seat in house.seats]
        self.ordered = ordered
        self.one = one

    @classmethod
    def spell(cls, seats: list[int]) -> str:
        return " ".join(map(str, seats)) or cls.NONE

    @classmethod
    def named_in(cls, answer: str) -> set[int]:
        return set() if answer == cls.NONE else set(map(int, answer.split()))

    def _read_entry(self, text: str) -> str:
        seats = re.findall(r"[^\s,;]+", text)
        if all(len(seat) == 1 for seat in self.seats):
            seats = list("".join(seats))  # "135" can only be three seats
        choices = listed(self.seats, "or")
        known = seats and set(seats) <= set(self.seats)
        if self.one and not (known and len(seats) == 1):
            raise CroupierError(_("Type one seat's number: {seats}.", seats=choices))
        if not known:
            raise CroupierError(_("Type seat numbers with spaces between: {seats}.", seats=choices))
        numbers = [int(seat) for seat in dict.fromkeys(seats)]
        return self.spell(numbers if self.ordered else sorted(numbers))
