"""Checking every coup in some hand files."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.language import N_, _, figure, sentences
from trainer.records.cells.spellings import MONEY_FIELDS, label
from trainer.records.columns import HeaderError
from trainer.records.formats.opening import STANDARD_INPUT, Upload, open_sheets
from trainer.records.formats.sheet import Sheet
from trainer.records.layout import Layout
from trainer.records.reading import Portion, SheetReader
from trainer.records.remarks import Remark, remark_on
from trainer.records.rows import CoupRow
from trainer.records.shoes import Shoes
from trainer.records.verification import DealerTotals, Finding, Place, Verification
from trainer.rules import Fault, Findings, House, Record
from trainer.rules.coup import NAMES
from trainer.rules.faults import Checker
from trainer.rules.memo import Memo

ShowProgress = Callable[[str, float], None]  # a file, and how much of it is done

_PROGRESS_EVERY = 250  # batches
_SAMPLE = 300  # coups whose wins are counted
_FEWEST_TO_DOUBT = 3  # coups that fail in one way

_WRONG_READING = N_("A wrong reading, or a wrong house, is likelier than so many mistakes.")
_WRONG_COMMISSION = N_("Most wins on {bet} have a wrong pay. Check the commission.")
_WRONG_ODDS = N_("Most wins on {bet} have a wrong pay. Check what the house pays on it.")
_WAYS_TO_FAIL = {
    "misdeal": N_(
        "{failed} of {coups} coups are misdeals. Check the columns of cards, and their order."
    ),
    "wrong-total": N_("{failed} of {coups} coups have a wrong total. Check the columns of totals."),
    "wrong-winner": N_("{failed} of {coups} coups have a wrong winner. Check the winner's column."),
    "wrong-pay": N_(
        "{failed} of {coups} coups have a wrong pay. Check whether pays include stakes."
    ),
    "bet-not-allowed": N_(
        "{failed} of {coups} coups have a bet that is not allowed. Check the limits."
    ),
    "impossible-shoe": N_(
        "{failed} of {coups} coups do not fit their shoe. Check the number of decks."
    ),
}


def verify_files(
    files: Sequence[Path | Upload],
    house: House,
    layout: Layout,
    progress: ShowProgress = lambda name, done: None,
    *,
    keep: list[Record] | None = None,
) -> Verification:
    """A file that cannot be used is one more finding. Each coup goes into any `keep`."""
    found, checker = Verification(layout), Checker(house, in_plain_text=True)
    once = {os.path.realpath(file) if isinstance(file, Path) else file: file for file in files}
    for file in once.values():
        name = file.name if isinstance(file, Upload) else str(file)
        whole = Place("standard input" if file == STANDARD_INPUT else name)
        try:
            sheets, remarks = open_sheets(file, layout)
        except CroupierError as error:
            found.add(_finding(whole, remark_on(error)))
            continue
        for remark in remarks:
            found.add(_finding(whole, remark))
        before, others = found.coups + len(found.unreadable), list[Finding]()
        for sheet in sheets:
            place = Place(whole.file, sheet.name, unit=sheet.unit)
            try:
                _SheetCheck(found, checker, sheet, place, keep).run(progress)
            except CroupierError as error:
                if isinstance(error, HeaderError):
                    found.headers.append((place, error.columns))
                # A workbook may well have sheets of other things.
                is_other = isinstance(error, HeaderError) and not error.has_cards
                (others if is_other else found.unreadable).append(_finding(place, remark_on(error)))
        if found.coups + len(found.unreadable) > before:
            found.not_checked += [replace(it, code="not-checked", fixes=()) for it in others]
        elif others and len(others) == len(sheets):
            found.unreadable += others
        else:
            why = _("It has a header, but no coups.") if sheets else _("It is empty.")
            found.add(Finding(whole, "unreadable", why))
    return found


def _finding(place: Place, remark: Remark) -> Finding:
    return Finding(place, remark.code, remark.message, fixes=remark.fixes)


class _SheetCheck:
    """Adds the findings of one sheet."""

    def __init__(
        self,
        found: Verification,
        checker: Checker,
        sheet: Sheet,
        place: Place,
        keep: list[Record] | None,
    ) -> None:
        self._found, self._checker, self._sheet, self._place = found, checker, sheet, place
        self._shoes = Shoes(checker.house.decks, self._add_faults, is_typed=sheet.is_typed)
        self._doubts, self._kept = _Doubts(), keep
        self._dealers = Memo(self._dealer)
        self._findings: list[Finding] = []

    def run(self, progress: ShowProgress) -> None:
        sheet = self._sheet
        reader = SheetReader(self._checker.house, sheet, self._found.layout)
        try:
            for number, batch in enumerate(reader, 1):
                self._check(batch.coups, reader.portion)
                for row in batch.unreadable:
                    place = replace(self._place, line=row.line)
                    self._findings.append(Finding(place, "unreadable", row.message))
                if batch.coups and number % _PROGRESS_EVERY == 0:
                    progress(self._place.file, batch.coups[-1].line / sheet.last_line)
        finally:  # what was found above a line that ends the reading still stands
            self._shoes.close()
            self._add_notes(reader)
            for finding in sorted(self._findings, key=attrgetter("place.line")):
                self._found.add(finding)

    def _check(self, coups: list[CoupRow], portion: Portion) -> None:
        records = list(map(attrgetter("record"), coups))
        if self._kept is not None:
            self._kept += records
        self._found.bets += sum(map(len, map(attrgetter("wagers"), records)))
        for name, dealt in Counter(map(attrgetter("dealer"), coups)).items():
            self._dealers[name].coups += dealt
        checked = list(map(self._checker.check, records))
        self._doubts.add_coups(records, checked)
        self._shoes.add(coups)
        for coup, findings in zip(coups, checked, strict=True):
            if findings.faults or findings.not_checked or coup.gaps or coup.bet_gaps or coup.more:
                self._add_findings(coup, findings, portion)

    def _add_findings(self, coup: CoupRow, findings: Findings, portion: Portion) -> None:
        faults = [
            fault
            for fault in findings.faults
            # The whole shoe's count will see whatever `check` saw in this coup's own cards.
            if fault.code != "impossible-shoe" or not label(coup.shoe)
        ]
        self._add_faults(coup, faults)
        for message in findings.not_checked:
            self._keep(coup, Remark("not-checked", message))
        for row in coup.rows:
            for gap in row.gaps + row.bet_gaps:
                self._keep(row, gap)
                if gap.word:
                    portion.meet(*gap.word)

    def _add_faults(self, coup: CoupRow, faults: list[Fault]) -> None:
        if not faults:
            return
        dealer = self._dealers[coup.dealer]
        if not coup.is_faulty:
            coup.is_faulty = True
            dealer.faulty += 1
        self._doubts.add_faults(faults)
        rows = coup.rows
        for fault in faults:
            dealer.overpaid += fault.overpaid
            dealer.underpaid += fault.underpaid
            if fault.wager is None:
                row = replace(coup, seat="")
            else:
                row = rows[coup.wager_rows[fault.wager]] if coup.wager_rows else coup
            # A million findings have room for their text, but not for each message's facts.
            message, place = sys.intern(str(fault.message)), replace(self._place, line=row.line)
            cost = fault.overpaid, fault.underpaid, fault.due
            self._findings.append(
                Finding(place, fault.code, message, row.labels, row.record.coup, *cost)
            )

    def _keep(self, row: CoupRow, gap: Remark) -> None:
        place = replace(self._place, line=row.line)
        self._findings.append(
            Finding(place, gap.code, gap.message, row.labels, row.record.coup, fixes=gap.fixes)
        )

    def _add_notes(self, reader: SheetReader) -> None:
        found, remarks = self._found, list(self._sheet.notes)
        for portion in reader.portions.values():
            place, columns = replace(self._place, line=portion.line or None), portion.sample.columns
            found.headers.append((place, columns))
            found.skipped += portion.coups.skipped
            fields = (*columns.places, *portion.sample.advised.columns)
            found.has_bets |= any(it.startswith(("bet", *MONEY_FIELDS)) for it in fields)
            for remark in portion.remarks:
                if remark.code in ("note", "caution"):
                    remarks.append(remark)
                else:
                    found.add(_finding(place, remark))
        if self._shoes.fills:
            remarks.append(Remark("note", _("A blank shoe is read as the shoe above it.")))
        if self._shoes.repeats:
            message = _(
                "A row with a bet that repeats the cards above it is counted against its shoe "
                "only once. A hand column would show which rows are one coup."
            )
            remarks.append(Remark("note", message))
        remarks += [
            Remark("caution", sentences(it, _(_WRONG_READING))) for it in self._doubts.cautions()
        ]
        for remark in {it.message: it for it in remarks}.values():
            found.add(_finding(self._place, remark))

    def _dealer(self, cell: str) -> DealerTotals:
        name = label(cell)
        return self._found.dealers.setdefault(name.casefold().rstrip("."), DealerTotals(name))


class _Doubts:
    """Notices faults so alike that the reading or the house is a likelier cause than the dealer."""

    def __init__(self) -> None:
        self._coups = 0
        self._failures = Counter[str]()  # coups, for each key of `_WAYS_TO_FAIL`
        # A wrong commission spoils only one hand's wins, which are never most of the coups.
        self._wins, self._wrong_wins = Counter[str](), Counter[str]()

    def add_coups(self, records: list[Record], checked: list[Findings]) -> None:
        if self._coups < _SAMPLE:
            for record, findings in zip(records, checked, strict=True):
                wrong = {fault.wager for fault in findings.faults if fault.code == "wrong-pay"}
                for index, wager in enumerate(record.wagers):
                    if wager.bet == record.coup.winner:
                        self._wins[wager.bet] += 1
                        self._wrong_wins[wager.bet] += index in wrong
        self._coups += len(records)

    def add_faults(self, faults: list[Fault]) -> None:
        """Those of one coup."""
        for sort in {fault.sort for fault in faults}:
            self._failures[sort] += 1

    def cautions(self) -> Iterator[str]:
        ways = [way for way in _WAYS_TO_FAIL if _is_most(self._failures[way], self._coups)]
        for way in ways:
            yield _(
                _WAYS_TO_FAIL[way], failed=figure(self._failures[way]), coups=figure(self._coups)
            )
        for bet, wrong in self._wrong_wins.items():
            if "wrong-pay" not in ways and _is_most(wrong, self._wins[bet]):
                yield _(_WRONG_COMMISSION if bet == "banker" else _WRONG_ODDS, bet=NAMES[bet])


def _is_most(failed: int, of: int) -> bool:
    return failed >= _FEWEST_TO_DOUBT and 2 * failed > of
