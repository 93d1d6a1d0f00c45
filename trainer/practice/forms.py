"""The ways an answer is given. A form turns what was typed into the log's words."""

import re
from collections import Counter
from collections.abc import Mapping

from trainer.errors import CroupierError
from trainer.rules.chips import Stack, stack_value
from trainer.rules.house import House
from trainer.rules.money import Money, format_money, parse_money, plain_text
from trainer.words import listed, quoted

DONT_KNOW = "?"
OUT_OF_TIME = "timeout"


class Form:
    """One key for each choice; subclasses also read answers that are typed and entered."""

    entry = ""  # what may be typed and then entered, as the toolbar names it

    def __init__(self, keys: Mapping[str, str]) -> None:
        self.keys = {**keys, DONT_KNOW: DONT_KNOW}

    def read(self, typed: str) -> str:
        """The answer as the log spells it. Raises `CroupierError` if it is unreadable."""
        text = plain_text(typed).strip()
        word = self.keys.get(text.lower(), text.lower())
        return word if word in self.keys.values() else self._read_entry(text)

    def _read_entry(self, text: str) -> str:
        choices = listed((f"{key} ({word})" for key, word in self.hints), "or")
        raise CroupierError(f"Type {choices}.")

    @property
    def hints(self) -> list[tuple[str, str]]:
        """Each key and what it does, leaving out second keys for the same answer."""
        first = {word: key for key, word in reversed(self.keys.items())}
        return [
            (key, "don't know" if key == DONT_KNOW else word)
            for key, word in self.keys.items()
            if first[word] == key
        ]

    def show(self, answer: str) -> str:
        """An answer as a person reads it."""
        if answer in (DONT_KNOW, OUT_OF_TIME):
            return "don't know" if answer == DONT_KNOW else "out of time"
        return answer if answer in self.keys.values() else self._show_entry(answer)

    def _show_entry(self, answer: str) -> str:
        return answer

    def same(self, given: str, expected: str) -> bool:
        return given == expected

    def difference(self, given: str, expected: str) -> str:
        """Where a wrong answer went astray, if that is hard to see at a glance."""
        return ""


class Digit(Form):
    def __init__(self) -> None:
        super().__init__({digit: digit for digit in "0123456789"})

    def _read_entry(self, text: str) -> str:
        raise CroupierError("A total is one digit, 0 to 9.")

    @property
    def hints(self) -> list[tuple[str, str]]:
        return [("0-9", "total"), super().hints[-1]]


class Number(Form):
    entry = "number"

    def __init__(self) -> None:
        super().__init__({})

    def _read_entry(self, text: str) -> str:
        if not re.fullmatch("[0-9]{1,6}", text):
            raise CroupierError("Type a whole number.")
        return str(int(text))


class Amount(Form):
    entry = "amount"

    def __init__(self, house: House, keys: Mapping[str, str] | None = None) -> None:
        super().__init__(keys or {})
        self._house = house

    def _read_entry(self, text: str) -> str:
        return format_money(parse_money(text, self._house.currency))

    def _show_entry(self, answer: str) -> str:
        return self._house.money(parse_money(answer))


class Payout(Amount):
    """An amount, a push or a take."""

    def __init__(self, house: House, *, may_be_nothing: bool) -> None:
        super().__init__(house, {"=": "push", "-": "take"})
        self._may_be_nothing = may_be_nothing  # a tiny win, rounded away

    def _read_entry(self, text: str) -> str:
        amount = super()._read_entry(text)
        if amount == format_money(0) and not self._may_be_nothing:
            raise CroupierError("Nothing paid is a push or a take: type = or -.")
        return amount


class Seats(Form):
    """Seat numbers, or none."""

    NONE = "none"

    def __init__(self, house: House, *, ordered: bool = False, one: bool = False) -> None:
        super().__init__({"n": self.NONE})
        self.entry = "seat" if one else "seats"
        self._seats = [str(seat) for seat in house.seats]
        self._ordered = ordered
        self._one = one

    @classmethod
    def spell(cls, seats: list[int]) -> str:
        return " ".join(map(str, seats)) or cls.NONE

    @classmethod
    def named_in(cls, answer: str) -> set[int]:
        return set() if answer == cls.NONE else set(map(int, answer.split()))

    def difference(self, given: str, expected: str) -> str:
        if self._one:
            return ""
        named, due = self.named_in(given), self.named_in(expected)
        slips = [f"leaves out {listed(sorted(due - named))}"] if due - named else []
        slips += [f"should not have {listed(sorted(named - due), 'or')}"] if named - due else []
        return f"That {', and '.join(slips)}." if slips else "The order is wrong."

    def _read_entry(self, text: str) -> str:
        seats = re.findall(r"[^\s,;]+", text)
        if all(len(seat) == 1 for seat in self._seats):
            seats = list("".join(seats))  # "135" can only be three seats
        if not seats or not set(seats) <= set(self._seats) or (self._one and seats[1:]):
            wanted = "one seat's number" if self._one else "seat numbers with spaces between"
            raise CroupierError(f"Type {wanted}: {listed(self._seats, 'or')}.")
        numbers = [int(seat) for seat in dict.fromkeys(seats)]
        return self.spell(numbers if self._ordered else sorted(numbers))


class Chips(Form):
    """Chips by value or colour: `25 5 3x1`, or `green red 3 white`."""

    entry = "chips"

    def __init__(self, house: House) -> None:
        super().__init__({})
        self._house = house

    @property
    def how_to_type(self) -> str:
        values = [format_money(chip).removesuffix(".00") for chip in self._house.chips]
        middle = values[len(values) // 2 :]
        return f"Give their values, as in: {middle[0]} 3x{middle[:2][-1]}"

    @staticmethod
    def spell(stack: Stack) -> str:
        return " ".join(f"{count}x{format_money(value)}" for value, count in stack)

    def _read_entry(self, text: str) -> str:
        return self.spell(self._stack(text))

    def _show_entry(self, answer: str) -> str:
        stack = self._stack(answer)
        piles = " + ".join(f"{count} × {self._house.money(value)}" for value, count in stack)
        return f"{piles} = {self._house.money(stack_value(stack))}"

    def same(self, given: str, expected: str) -> bool:
        if given in (DONT_KNOW, OUT_OF_TIME):
            return False
        return stack_value(self._stack(given)) == stack_value(self._stack(expected))

    def _stack(self, text: str) -> Stack:
        text = re.sub(r"(?i)(?<=\d)\s*[x×*]\s*", "*", text)
        for value, colour in sorted(self._house.chips.items(), key=lambda chip: -len(chip[1])):
            pile = rf"(?i)(?<![^\s,+])(?:(\d+)[\s*]*)?{re.escape(colour)}s?\b"
            text = re.sub(pile, rf" \1*{format_money(value)}", text)
        counts: Counter[Money] = Counter()
        for word in re.split(r"[\s+]+|,(?:\s+|$)", text):
            if word:
                chip, count = self._pile(word)
                counts[chip] += count
        if not counts:
            raise CroupierError(self.how_to_type)
        if max(counts.values()) > 999:
            raise CroupierError("That is too many chips. Use higher ones.")
        return tuple(sorted(counts.items(), reverse=True))

    def _pile(self, word: str) -> tuple[Money, int]:
        left, _, right = word.rpartition("*")
        for count, value in ((left or "1", right), (right, left)):  # 3x25 or 25x3
            if re.fullmatch("[1-9][0-9]{0,2}", count) and re.search("[0-9]", value):
                chip = parse_money(value, self._house.currency)
                if chip in self._house.chips:
                    return chip, int(count)
        raise CroupierError(f"{quoted(word.replace('*', 'x'))} is not a chip. {self.how_to_type}")
