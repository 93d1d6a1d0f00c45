"""Checking every coup in some hand files."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from trainer.errors import CroupierError, printable
from trainer.records.memo import Memo
from trainer.records.opening import STANDARD_INPUT, Options
from trainer.records.reading import Reading, open_readings
from trainer.records.rows import Entry, label
from trainer.records.shoes import Shoes
from trainer.records.sieve import Sieve
from trainer.records.table import Unreadable
from trainer.records.verdict import Dealer, Finding, Place, Verdict
from trainer.rules import Fault, Findings, House
from trainer.rules.cards import spell

Progress = Callable[[str, float], None]  # a file, and how much of it is done

_PROGRESS_EVERY = 20_000  # lines


def verify_files(
    paths: Sequence[Path], house: House, options: Options, progress: Progress
) -> Verdict:
    """A file that cannot be used is one more finding, unless none can."""
    checker = _Checker(house, progress)
    verdict = checker.verdict
    refusals = []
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
        self.verdict = Verdict()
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
        verdict, dealers = self.verdict, self._dealers
        findings, shoe_faults = self._sieve.findings, Shoes(self._house.decks).faults
        report_at = _PROGRESS_EVERY
        for entry in reading:
            if entry.line > report_at:
                self._progress(place.file, entry.line / reading.table.last_line)
                report_at = entry.line + _PROGRESS_EVERY
            if isinstance(entry, Unreadable):
                at = replace(place, line=entry.line)
                verdict.unreadable.append(Finding(at, "unreadable", entry.message))
                continue
            dealer = dealers[entry.labels[3]]
            dealer.coups += 1
            found, surplus = findings(entry), shoe_faults(entry)
            if found or surplus or entry.notes:
                self._note(place, entry, dealer, found or Findings((), ()), surplus or [])

        verdict.skipped += reading.skipped
        for line, reader in reading.headers:
            verdict.unused_columns |= dict.fromkeys(reader.columns.unused)
            if reader.bets_note:
                at = replace(place, line=line or None)
                verdict.not_checked.append(Finding(at, "not-checked", reader.bets_note))

    def _note(
        self, place: Place, entry: Entry, dealer: Dealer, found: Findings, surplus: list[Fault]
    ) -> None:
        # The whole shoe's count has seen whatever `check` saw in this coup's own cards.
        faults = [fault for fault in found.faults if fault.code != "impossible-shoe"] + surplus
        notes = [*entry.notes, *((entry.line, note) for note in found.not_checked)]
        if not faults and not notes:
            return
        table, shoe, hand, _, time = map(label, entry.labels)
        cards = spell(entry.player.cards), spell(entry.banker.cards)

        def about(line: int, seat: str = "") -> Finding:
            at = replace(place, line=line)
            return Finding(
                at, "not-checked", "", table, shoe, hand, dealer.name, time, seat, *cards
            )

        self.verdict.not_checked += (replace(about(line), message=note) for line, note in notes)
        dealer.faulty += bool(faults)
        for fault in faults:
            dealer.overpaid += fault.overpaid
            dealer.underpaid += fault.underpaid
            row = about(entry.line) if fault.wager is None else about(*entry.bets[fault.wager][:2])
            self.verdict.faults.append(
                replace(
                    row,
                    code=fault.code,
                    message=fault.message,
                    overpaid=fault.overpaid,
                    underpaid=fault.underpaid,
                )
            )

    def _dealer(self, cell: str) -> Dealer:
        name = label(cell)
        return self.verdict.dealers.setdefault(name.casefold().rstrip("."), Dealer(name))
