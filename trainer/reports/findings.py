"""What `verify` found: for a supervisor, for a spreadsheet and for a script."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from trainer.records.columns import LABELS
from trainer.records.verification import Finding, Place, Verification
from trainer.reports.terminal import table
from trainer.rules import Fault, House, format_money
from trainer.words import counted, listed, printable, quoted

FAULT_NAMES = {
    "player-should-draw": "Player should draw",
    "player-should-stand": "Player should stand",
    "banker-should-draw": "Banker should draw",
    "banker-should-stand": "Banker should stand",
    "wrong-total": "Wrong total",
    "wrong-winner": "Wrong winner",
    "wrong-pay": "Wrong pay",
    "bet-not-allowed": "Bet not allowed",
    "impossible-shoe": "Impossible shoe",
}

_MOST_FAULTS = 10
_MOST_OTHERS = 5
_MOST_DEALERS = 15
_MOST_COLUMNS = 8
_LONGEST_LABEL = 30


def print_verdict(out: Console, house: House, verdict: Verification, saved_in: str | None) -> None:
    """A screenful of findings, then the counts, which stay in view."""
    left_out = 0
    for heading, findings, most in (
        ("Not checked", verdict.not_checked, _MOST_OTHERS),
        ("Unreadable", verdict.unreadable, _MOST_OTHERS),
        ("Faults", verdict.faults, _MOST_FAULTS),
    ):
        if findings:
            part = f": the first {most} of {len(findings):,}" if findings[most:] else ""
            out.print(heading + part, style="bold")
            for finding in findings[:most]:
                _print_finding(out, house, finding)
            out.print()
            left_out += len(findings[most:])
    if verdict.faults:
        _print_counts(out, house, verdict)
    _print_summary(out, house, verdict)
    if saved_in:
        out.print(f"Every finding is in {printable(saved_in)}.", soft_wrap=True)
    elif left_out:
        out.print(f"{left_out:,} more not shown. Add --output findings.csv to get them all.")


def with_cost(house: House, fault: Fault | Finding) -> str:
    """A fault's message, and the money that went astray by it."""
    ways = (("overpaid", fault.overpaid), ("underpaid", fault.underpaid))
    cost = listed(f"{way} {house.money(amount)}" for way, amount in ways if amount)
    who = "The bettor was" if fault.code == "wrong-pay" else "The misdeal"
    return f"{fault.message} {who} {cost}." if cost else fault.message


def print_indented(out: Console, text: str) -> None:
    for line in Text(text).wrap(out, max(out.width - 2, 20)):
        out.print(f"  {line.plain.rstrip()}", soft_wrap=True)


def _print_finding(out: Console, house: House, finding: Finding) -> None:
    labels = [
        _short(value if name in ("time", "dealer") else f"{name} {value}")
        for name, value in finding.labels.items()
    ]
    heading = Text(_where(finding.place), style="cyan")
    if labels:
        heading.append(f" ({', '.join(labels)})", style="default")
    if finding.code in FAULT_NAMES:
        heading.append(f": {FAULT_NAMES[finding.code]}", style="red")
    out.print(heading)
    if finding.code in FAULT_NAMES:
        print_indented(out, f"Player: {finding.player} | Banker: {finding.banker}")
    print_indented(out, with_cost(house, finding))


def _where(place: Place) -> str:
    sheet = f", sheet {quoted(place.sheet)}" if place.sheet else ""
    line = f", {place.unit} {place.line}" if place.line else ""
    return printable(place.file) + sheet + line


def _short(label: str) -> str:
    return printable(label if len(label) <= _LONGEST_LABEL else label[:_LONGEST_LABEL] + "…")


def _print_counts(out: Console, house: House, verdict: Verification) -> None:
    def money(*amounts: int) -> list[str]:
        return [house.money(amount, cents=True) for amount in amounts]

    kinds = table("Fault", ">Count")
    for code, count in verdict.by_code:
        kinds.add_row(FAULT_NAMES[code], f"{count:,}")
    tables = [kinds]
    if everyone := verdict.by_dealer:
        dealers = table("Dealer", ">Coups", ">Faulty", ">Overpaid", ">Underpaid")
        for dealer in everyone[:_MOST_DEALERS]:
            dealers.add_row(
                _short(dealer.name or "(not named)"),
                f"{dealer.coups:,}",
                f"{dealer.faulty:,}",
                *money(dealer.overpaid, dealer.underpaid),
            )
        if rest := everyone[_MOST_DEALERS:]:
            dealers.caption = f"and {len(rest):,} more, which --json lists"
        tables.append(dealers)
    pays, misdeals = verdict.cost(misdeals=False), verdict.cost(misdeals=True)
    if any(pays + misdeals):
        costs = table("Cost", ">Overpaid", ">Underpaid")
        costs.add_row("Wrong pays", *money(*pays))
        costs.add_row("Misdeals", *money(*misdeals))
        tables.append(costs)
    for counts in tables:
        out.print(counts)
        out.print()


def _print_summary(out: Console, house: House, verdict: Verification) -> None:
    found = f"{verdict.faulty:,} with a fault" if verdict.faults else "no faults"
    checked = f"{counted(verdict.coups, 'coup')} checked by the {printable(house.name)} house"
    out.print(f"{checked}: {found}." if verdict.coups else "No coup could be read.", style="bold")
    rest = [
        f"{count:,} {what}"
        for count, what in (
            (len(verdict.unreadable), "unreadable"),
            (len(verdict.not_checked), "not fully checked"),
        )
        if count
    ]
    if verdict.skipped:
        rest.append(f"{counted(verdict.skipped, 'row')} of other text skipped")
    if rest:
        out.print(f"{listed(rest)}.")
    if unused := [quoted(name) for name in verdict.unused_columns]:
        names = unused[:_MOST_COLUMNS] + ["others"] * bool(unused[_MOST_COLUMNS:])
        out.print(f"Columns not read: {listed(names)}.")


def verdict_rows(verdict: Verification) -> Iterator[list[object]]:
    """Every finding as a row of CSV, under a header."""
    texts = ("player", "banker", "code", "message")
    yield ["file", "sheet", "line", *LABELS, *texts, "overpaid", "underpaid"]
    for finding in (*verdict.faults, *verdict.unreadable, *verdict.not_checked):
        place = finding.place
        yield [
            printable(place.file),
            printable(place.sheet or ""),
            place.line,
            *(printable(finding.labels.get(name, "")) for name in LABELS),
            *(printable(getattr(finding, name)) for name in texts),
            format_money(finding.overpaid),
            format_money(finding.underpaid),
        ]


def verdict_json(verdict: Verification) -> dict[str, object]:
    def money(overpaid: int, underpaid: int) -> dict[str, str]:
        return {"overpaid": format_money(overpaid), "underpaid": format_money(underpaid)}

    return {
        "coups": verdict.coups,
        "faulty": verdict.faulty,
        "skipped": verdict.skipped,
        "faults": [
            _finding_json(fault) | {"code": fault.code} | money(fault.overpaid, fault.underpaid)
            for fault in verdict.faults
        ],
        "not_checked": list(map(_finding_json, verdict.not_checked)),
        "unreadable": list(map(_finding_json, verdict.unreadable)),
        "dealers": [
            {"name": dealer.name or None, "coups": dealer.coups, "faulty": dealer.faulty}
            | money(dealer.overpaid, dealer.underpaid)
            for dealer in verdict.by_dealer
        ],
        "wrong_pays": money(*verdict.cost(misdeals=False)),
        "misdeals": money(*verdict.cost(misdeals=True)),
    }


def _finding_json(finding: Finding) -> dict[str, object]:
    place = finding.place
    sheet = {} if place.sheet is None else {"sheet": place.sheet}
    return {"file": place.file, **sheet, "line": place.line, "message": finding.message}
