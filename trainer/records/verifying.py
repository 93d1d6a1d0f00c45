"""Checking every coup in some hand files."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.cache import Sieve
from trainer.records.cells.spellings import label
from trainer.records.columns import LABELS
from trainer.records.coup_row import CoupRow
from trainer.records.formats.opening import STANDARD_INPUT, Options
from trainer.records.memo import Memo
from trainer.records.reading import Reading, open_readings
from trainer.records.shoes import Shoes
from trainer.records.verification import DealerTotals, Finding, Kind, Place, Verification
from trainer.rules import Fault, Findings, House
from trainer.rules.cards import spell
from trainer.words import printable

Progress = Callable[[str, float], None]  # a file, and how much of it is done

_PROGRESS_EVERY = 500  # batches


def verify_files(
    paths: Sequence[Path], house: House, options: Options, progress: Progress
) -> Verification:
    """A file that cannot be used is one more finding, unless none can."""
    checker = _Checker(house, progress)
    verdict = checker.verdict
    refusals = []
    paths = list({os.path.realpath(path): path for path in paths}.values())  # each file once
    for path in paths:
        name = "standard input" if path == STANDARD_INPUT else str(path)
        try:
            checker.check_file(name, *open_readings(path, house, options))
        except CroupierError as error:
            verdict.unreadable.append(Finding(Place(name), "unreadable", str(error)))
            refusals.append(f"{printable(name)}: {error}")
    if len(refusals) == len(paths) and not verdict.coups:
        raise CroupierError("\n".join(refusals))
    return verdict


class _Checker:
    def __init__(self, house: House, progress: Progress) -> None:
        self.verdict = Verification()
        self._house, self._progress = house, progress
        self._sieve = Sieve(house)
        self._dealers = Memo(self._dealer)

    def check_file(self, name: str, readings: list[Reading], others: dict[str, str]) -> None:
        verdict = self.verdict
        before = verdict.coups + len(verdict.unreadable)
        for reading in readings:
            self._check_table(Place(name, reading.table.sheet, unit=reading.table.unit), reading)
        if verdict.coups + len(verdict.unreadable) == before:
            raise CroupierError("It has a header, but no coups.")
        for sheet, reason in others.items():
            verdict.not_checked.append(Finding(Place(name, sheet), "not-checked", reason))

    def _check_table(self, place: Place, reading: Reading) -> None:
        verdict, shoes = self.verdict, Shoes(self._house.decks)
        for batch, (coups, refused) in enumerate(reading, 1):
            if batch % _PROGRESS_EVERY == 0:
                self._progress(place.file, coups[-1].line / reading.table.last_line if coups else 1)
            for name, count in Counter(map(attrgetter("dealer"), coups)).items():
                self._dealers[name].coups += count
            self._check_coups(place, coups, shoes)
            verdict.unreadable += (
                Finding(replace(place, line=row.line), "unreadable", row.message) for row in refused
            )

        verdict.skipped += reading.skipped
        for line, reader in reading.headers:
            verdict.unused_columns |= dict.fromkeys(reader.columns.unused)
            if reader.bets_note:
                at = replace(place, line=line or None)
                verdict.not_checked.append(Finding(at, "not-checked", reader.bets_note))

    def _check_coups(self, place: Place, coups: list[CoupRow], shoes: Shoes) -> None:
        found = {id(coup): findings for coup, findings in self._sieve.sift(coups)}
        surplus = {id(coup): faults for coup, faults in shoes.count(coups)}
        if not found and not surplus:
            return
        for coup in (coup for coup in coups if id(coup) in found or id(coup) in surplus):
            findings = found.get(id(coup), Findings((), ()))
            # The whole shoe's count has seen whatever `check` saw in this coup's own cards.
            faults = [fault for fault in findings.faults if fault.code != "impossible-shoe"]
            self._add_faults(place, coup, faults + surplus.get(id(coup), []))
            notes = [(coup, note) for note in (coup.doubt, *findings.not_checked)]
            notes += [(row, row.placed.note) for row in coup.rows]
            self.verdict.not_checked += (
                self._finding(place, row, "not-checked", note) for row, note in notes if note
            )

    def _add_faults(self, place: Place, coup: CoupRow, faults: list[Fault]) -> None:
        dealer = self._dealers[coup.dealer]
        dealer.faulty += bool(faults)
        bets = [row for row in coup.rows if row.placed.wager]
        for fault in faults:
            dealer.overpaid += fault.overpaid
            dealer.underpaid += fault.underpaid
            row = replace(coup, seat="") if fault.wager is None else bets[fault.wager]
            finding = self._finding(place, row, fault.code, fault.message)
            self.verdict.faults.append(
                replace(finding, overpaid=fault.overpaid, underpaid=fault.underpaid)
            )

    @staticmethod
    def _finding(place: Place, row: CoupRow, code: Kind, message: str) -> Finding:
        return Finding(
            replace(place, line=row.line),
            code,
            message,
            {name: text for name in LABELS if (text := label(getattr(row, name)))},
            spell(row.player.cards),
            spell(row.banker.cards),
        )

    def _dealer(self, cell: str) -> DealerTotals:
        name = label(cell)
        return self.verdict.dealers.setdefault(name.casefold().rstrip("."), DealerTotals(name))
