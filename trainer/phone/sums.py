"""Money as it lies on a phone's felt: in chips where they can be drawn, and else as a figure."""

from functools import cached_property

from markupsafe import Markup
from msgspec import Struct

from trainer.language import remembered
from trainer.practice.chip_faces import chip_faces, stack_words
from trainer.reports.chip_pictures import chips_of, cut_down, picture, short_figure, stacked
from trainer.rules.chips import Stack, stack_for, stack_size
from trainer.rules.house import House
from trainer.rules.money import Money

_MOST_DRAWN = 32  # chips; more are given in words
_LONGEST_FIGURE = 6  # characters
_CLOSE_UP = 1.7  # times the size of a chip on the layout


class Sum(Struct, frozen=True):
    """Chips that must be read never come with their total."""

    words: str  # all that a screen reader says
    figure: str = ""
    picture: Markup | None = None
    letters: str = ""  # that type these chips


class Tube(Struct, frozen=True):
    """One colour's place in the rack."""

    key: str
    colour: str
    value: str
    pile: Markup
    one: Markup
    cut_into: int


class Sums:
    """In one house's chips."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._chips = chips_of(house)
        self._faces = chip_faces(house)

    @cached_property
    def rack(self) -> tuple[Tube, ...]:
        return tuple(
            Tube(
                chip.key,
                self._faces[value].colour,
                self._house.money(value),
                picture((((chip, 4),),), scale=1.5),
                picture((((chip, 1),),), scale=_CLOSE_UP),
                chip.cut_into,
            )
            for value, chip in self._chips.items()
        )

    def narrow(self, amount: Money, *, cents: bool = False) -> str:
        """A seat has no room for the currency, or for a long figure."""
        bare = self._house.money(amount, cents=cents).removeprefix(self._house.currency).strip()
        return bare if len(bare) <= _LONGEST_FIGURE else short_figure(amount)

    def stacked(self, amount: Money, as_chips: bool, tallest: int) -> Sum:
        stack, money = stack_for(amount, self._house.chips), self._house.money(amount)
        if not stack or stack_size(stack) > _MOST_DRAWN:
            return Sum(money, self.narrow(amount))
        drawn = picture(stacked(stack, self._chips, tallest), scale=1.15, figures=False)
        if as_chips:
            return Sum(stack_words(self._faces, stack), "", drawn, self._letters(stack))
        return Sum(money, self.narrow(amount), drawn)

    def cut_down(self, stack: Stack, scale: float = _CLOSE_UP) -> Sum:
        words = stack_words(self._faces, stack)
        if stack_size(stack) > _MOST_DRAWN:
            return Sum(words, words)
        drawn = picture(cut_down(stack, self._chips), scale=scale)
        return Sum(words, "", drawn, self._letters(stack))

    def _letters(self, stack: Stack) -> str:
        return "".join(self._chips[value].key * count for value, count in stack)


@remembered(64)
def sums_in(house: House) -> Sums:
    return Sums(house)
