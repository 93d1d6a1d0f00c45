"""A hand with its third card in a column of its own, or with a column for each card."""

from contextlib import suppress
from functools import cached_property
from itertools import islice

from trainer.errors import CroupierError
from trainer.records.cells.cards import A_HAND, NO_CARD, ONE_CARD, read_cards
from trainer.records.cells.spellings import is_nothing
from trainer.records.columns import CARD_FIELDS, Columns
from trainer.records.coup_row import Held, hold
from trainer.records.formats.sheet import Sheet
from trainer.rules.cards import SOME_TEN, Hand
from trainer.words import quoted

_SAMPLE = 1_000  # rows; nearly one card in three is worth 0


class SplitHands:
    """Reads one table's hands. A third card of 0 means what its other cards show it to mean."""

    def __init__(self, table: Sheet, columns: Columns) -> None:
        self._table, self._places = table, columns.places

    def read(self, cells: tuple[str, ...]) -> Held:
        *firsts, last = cells
        counts = A_HAND if len(firsts) == 1 else ONE_CARD
        cards: Hand = sum((read_cards(cell, counts) for cell in firsts), ())
        third = self._third(last)
        if cards[2:] and third and cards[2].value != third[0].value:
            raise CroupierError(f"The third card of {quoted(firsts[0])} is not {quoted(last)}.")
        return hold(cards if cards[2:] else cards + third)

    def _third(self, cell: str) -> Hand:
        if is_nothing(cell) or NO_CARD.fullmatch(cell.strip().removesuffix(".0")):
            return ()
        third = read_cards(cell, ONE_CARD)
        return () if third[0].rank == SOME_TEN and self._tens_have_ranks else third

    @cached_property
    def _tens_have_ranks(self) -> bool:
        """Whether first and second cards that are worth 0 are always written as 10, J, Q or K."""
        fields = [field for field in CARD_FIELDS if field in self._places and field[-1] != "3"]
        rows = [row for _, row in islice(self._table.rows(), _SAMPLE) if isinstance(row, list)]
        ranks = set()
        for field in fields:
            counts = ONE_CARD if field[-1].isdigit() else A_HAND
            for cell in {row[at] for row in rows if (at := self._places[field]) < len(row)}:
                with suppress(CroupierError):
                    ranks |= {card.rank for card in read_cards(cell, counts) if not card.value}
        return bool(ranks) and SOME_TEN not in ranks
