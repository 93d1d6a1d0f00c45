"""What checking some hand files found."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from trainer.rules.faults import Code
from trainer.rules.money import Money

Kind = Code | Literal["not-checked", "unreadable"]


class Place(Struct, frozen=True, gc=False):
    """Where a finding is. A whole file or sheet has no line."""

    file: str
    sheet: str | None = None
    line: int | None = None
    unit: str = "line"  # or a sheet's "row", or a JSON "record"


class Finding(Struct, frozen=True, gc=False):
    """A fault, or something that could not be checked or read. What is unknown is empty."""

    place: Place
    code: Kind
    message: str
    labels: dict[str, str] = {}  # where and when, as far as the file says
    player: str = ""
    banker: str = ""
    overpaid: Money = 0
    underpaid: Money = 0


class DealerTotals(Struct):
    name: str
    coups: int = 0
    faulty: int = 0
    overpaid: Money = 0
    underpaid: Money = 0


class Verification(Struct):
    """Filled in as the files are read."""

    faults: list[Finding] = []
    not_checked: list[Finding] = []
    unreadable: list[Finding] = []
    skipped: int = 0
    dealers: dict[str, DealerTotals] = {}  # coups that name no dealer stand under ""
    unused_columns: dict[str, None] = {}  # a set that keeps its order

    @property
    def coups(self) -> int:
        return sum(dealer.coups for dealer in self.dealers.values())

    @property
    def faulty(self) -> int:
        return sum(dealer.faulty for dealer in self.dealers.values())

    @property
    def by_code(self) -> list[tuple[str, int]]:
        return Counter[str](fault.code for fault in self.faults).most_common()

    @property
    def by_dealer(self) -> list[DealerTotals]:
        """Most faulty coups first; nobody, if no coup names its dealer."""
        if not any(self.dealers):
            return []
        return sorted(self.dealers.values(), key=lambda dealer: (-dealer.faulty, dealer.name))

    def cost(self, *, misdeals: bool) -> tuple[Money, Money]:
        """The money overpaid and underpaid, by misdeals or else by wrong pays."""
        faults = [fault for fault in self.faults if (fault.code != "wrong-pay") == misdeals]
        return sum(fault.overpaid for fault in faults), sum(fault.underpaid for fault in faults)
