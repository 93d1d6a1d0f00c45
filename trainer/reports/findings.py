"""What `verify` found: for a supervisor, for a spreadsheet and for a script."""

from collections.abc import Iterator
from functools import lru_cache

from trainer.language import N_, Labels, _, figure, listed, ngettext, sentences
from trainer.records.cells.spellings import label
from trainer.records.rows import RowLabels
from trainer.records.verification import Finding, Place, Verification
from trainer.reports.layout_advice import at_the_desk, on_the_command_line, shows_a_layout
from trainer.reports.page import Block, Page, Section, Tone, Verbatim, Words, figures, plain_listing
from trainer.rules import Fault, House, Settlement, format_money
from trainer.rules.cards import spell
from trainer.rules.faults import stake_in_words
from trainer.words import printable, quoted

FAULT_NAMES = Labels[str](
    {
        "player-should-draw": N_("Player should draw"),
        "player-should-stand": N_("Player should stand"),
        "banker-should-draw": N_("Banker should draw"),
        "banker-should-stand": N_("Banker should stand"),
        "wrong-total": N_("Wrong total"),
        "wrong-winner": N_("Wrong winner"),
        "wrong-pay": N_("Wrong pay"),
        "bet-not-allowed": N_("Bet not allowed"),
        "impossible-shoe": N_("Impossible shoe"),
    }
)
_LABELS = {
    "table": N_("table {name}"),
    "shoe": N_("shoe {name}"),
    # Translators: a coup's number.
    "hand": N_("hand {name}"),
    "seat": N_("seat {name}"),
}
_UNITS = {"line": N_("line {number}"), "row": N_("row {number}"), "record": N_("record {number}")}

_MOST_FAULTS = 10
_MOST_OTHERS = 5
_MOST_DEALERS = 15
_MOST_COLUMNS = 8
_LONGEST_LABEL = 30
_MOST_KEPT = 50_000


def findings_page(
    house: House, found: Verification, *, in_full: bool = False, for_the_desk: bool = False
) -> Page:
    """A screenful of findings, or all of them, and the counts.

    Those stay in view at the end in a terminal, and at the start at the desk.
    """

    def said(finding: Finding) -> list[str]:
        if for_the_desk:
            return [at_the_desk(finding)]
        return on_the_command_line(finding, found.layout)

    sections = []
    for title, findings, most in _lists(found):
        shown = findings if in_full else findings[:most]
        if len(shown) < len(findings):
            slots = {"title": title, "shown": most, "all": figure(len(findings))}
            title = _("{title}: the first {shown} of {all}", **slots)
        if blocks := [block for it in shown for block in _finding(house, it, said(it)[0])]:
            sections.append(Section(title, blocks))
    counts = [Section("", list(_counts(house, found, for_the_desk)))] if found.faults else []
    verdict = list(_summary(house, found))
    for finding in [*found.cautions, *filter(shows_a_layout, found.unreadable)]:
        message, *layout = said(finding)
        verdict.append(Words(f"{where(finding.place)}: {message}", tone="warn"))
        verdict += [Verbatim(layout)] if layout else []
    if for_the_desk:
        return Page("", [Section("", verdict), *counts, *reversed(sections)])
    return Page("", [*sections, *counts, Section("", verdict)])


def refusal(found: Verification) -> str:
    """Why no file could be used, for the command line."""
    return "\n".join(
        f"{where(it.place)}: {_message(it, found)}"
        for it in (*found.notes, *found.cautions, *found.unreadable)
    )


def left_out(found: Verification) -> int:
    """How many findings a page that is not in full does not show."""
    return sum(max(len(findings) - most, 0) for _title, findings, most in _lists(found))


def with_cost(house: House, fault: Fault | Finding) -> str:
    """A fault's message, and the money that went astray by it."""
    over, under, cost = house.money(fault.overpaid), house.money(fault.underpaid), ""
    if fault.code == "wrong-pay" and fault.overpaid:
        cost = _("The bettor was overpaid {amount}.", amount=over)
    elif fault.code == "wrong-pay" and fault.underpaid:
        cost = _("The bettor was underpaid {amount}.", amount=under)
    elif fault.overpaid and fault.underpaid:
        cost = _("The misdeal overpaid {over} and underpaid {under}.", over=over, under=under)
    elif fault.overpaid:
        cost = _("The misdeal overpaid {amount}.", amount=over)
    elif fault.underpaid:
        cost = _("The misdeal underpaid {amount}.", amount=under)
    return sentences(fault.message, cost)


def _lists(found: Verification) -> list[tuple[str, list[Finding], int]]:
    return [
        (_("How it was read"), found.notes, _MOST_FAULTS),
        (_("Not checked"), found.not_checked, _MOST_OTHERS),
        (_("Unreadable"), [it for it in found.unreadable if not shows_a_layout(it)], _MOST_OTHERS),
        (_("Faults"), found.faults, _MOST_FAULTS),
    ]


def _finding(house: House, finding: Finding, message: str) -> Iterator[Block]:
    labels = [
        _short(_(_LABELS[name], name=text) if name in _LABELS else text)
        for name, cell in finding.labels._asdict().items()
        if (text := label(cell))
    ]
    heading = f"{where(finding.place)} ({listed(labels, ',')})" if labels else where(finding.place)
    if finding.code in FAULT_NAMES:
        yield Words(f"{heading}: {FAULT_NAMES[finding.code]}", tone="bad")
        due = (_by_the_rules(house, it) for it in finding.due)
        yield indented(
            finding.coup.in_words if finding.coup else "", with_cost(house, finding), *due
        )
    else:
        yield Words(heading, tone="warn" if finding.code == "unreadable" else "good")
        yield indented(message)


def _by_the_rules(house: House, due: Settlement) -> str:
    bet = stake_in_words(house, due.bet, due.stake)
    if due.result == "win":
        return _("By the rules, {bet} is paid {amount}.", bet=bet, amount=house.money(due.pay))
    if due.result == "push":
        return _("By the rules, {bet} is a push.", bet=bet)
    return _("By the rules, {bet} is taken.", bet=bet)


def indented(*paragraphs: str) -> Block:
    return plain_listing([""], ([paragraph] for paragraph in paragraphs))


def where(place: Place) -> str:
    sheet = place.sheet and _("sheet {name}", name=quoted(place.sheet))
    line = _(_UNITS[place.unit], number=place.line) if place.line else ""
    return listed(filter(None, [printable(place.file), sheet, line]), ",")


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL] + "…"


def _counts(house: House, found: Verification, for_the_desk: bool) -> Iterator[Block]:
    def money(*amounts: int) -> list[str]:
        return [house.money(amount, cents=True) for amount in amounts]

    astray = _("Overpaid"), _("Underpaid")
    by_code = ([FAULT_NAMES[code], figure(n)] for code, n in found.by_code)
    yield figures([_("Fault"), _("Count")], by_code)
    if everyone := found.by_dealer:
        shown = everyone if for_the_desk else everyone[:_MOST_DEALERS]
        rows = (
            [
                _short(it.name or _("(not named)")),
                figure(it.coups),
                figure(it.faulty),
                *money(it.overpaid, it.underpaid),
            ]
            for it in shown
        )
        rest = len(everyone) - len(shown)
        note = _("and {count} more, which --json lists", count=figure(rest)) if rest else ""
        yield figures([_("Dealer"), _("Coups"), _("Faulty"), *astray], rows, note)
    pays, misdeals = found.cost(misdeals=False), found.cost(misdeals=True)
    if any(pays + misdeals):
        costs = [[_("Wrong pays"), *money(*pays)], [_("Misdeals"), *money(*misdeals)]]
        yield figures([_("Cost"), *astray], costs)


def _summary(house: House, found: Verification) -> Iterator[Block]:
    no_bet_checked, faulty = found.has_bets and not found.bets, figure(found.faulty)
    tone: Tone = "bad" if found.faults else "warn"
    if found.faults and found.unreadable:
        result = _("{count} with a fault, in what could be read", count=faulty)
    elif found.faults:
        result = _("{count} with a fault", count=faulty)
    elif found.unreadable:
        result = _("no fault in what could be read")
    elif no_bet_checked:
        result = _("the cards and calls are right")
    else:
        result, tone = _("no faults"), "good"
    verdict = ngettext(
        "{count} coup checked by the {house} house: {result}.",
        "{count} coups checked by the {house} house: {result}.",
        found.coups,
        house=house.label,
        result=result,
    )
    if not found.coups:
        verdict, tone = _("No coup could be read."), "bad"
    yield Words(verdict, tone=tone)
    if found.coups and no_bet_checked:
        yield Words(_("No bet was checked."), tone="warn")

    rest = []
    if found.unreadable:
        rest.append(_("{count} unreadable", count=figure(len(found.unreadable))))
    if found.not_checked:
        rest.append(_("{count} not fully checked", count=figure(len(found.not_checked))))
    if skipped := found.skipped:
        rest.append(
            ngettext(
                "{count} row of other text skipped", "{count} rows of other text skipped", skipped
            )
        )
    if rest:
        yield Words(_("{result}.", result=listed(rest)))
    if unused := [quoted(name) for name in found.unused_columns]:
        names = [*unused[:_MOST_COLUMNS], _("others")] if unused[_MOST_COLUMNS:] else unused
        yield Words(_("Columns not read: {headers}.", headers=listed(names)))


def _message(finding: Finding, found: Verification) -> str:
    if not finding.fixes:
        return finding.message
    return "\n".join(on_the_command_line(finding, found.layout))


def findings_rows(found: Verification) -> Iterator[list[object]]:
    """Every finding as a row of CSV, under a header."""
    where_it_is = "file", "sheet", "line", *RowLabels._fields
    yield [*where_it_is, "player", "banker", "code", "message", "overpaid", "underpaid"]
    for finding in (*found.faults, *found.unreadable, *found.not_checked):
        place, coup = finding.place, finding.coup
        yield [
            _printable(place.file),
            _printable(place.sheet or ""),
            place.line,
            *map(_label, finding.labels),
            spell(coup.player) if coup else "",
            spell(coup.banker) if coup else "",
            finding.code,
            _printable(_message(finding, found)),
            _money(finding.overpaid),
            _money(finding.underpaid),
        ]


# A million findings say the same few things again and again.
_printable = lru_cache(maxsize=_MOST_KEPT)(printable)
_label = lru_cache(maxsize=_MOST_KEPT)(lambda cell: printable(label(cell)))
_money = lru_cache(maxsize=_MOST_KEPT)(format_money)


def findings_json(found: Verification) -> dict[str, object]:
    def cost(overpaid: int, underpaid: int) -> dict[str, str]:
        return {"overpaid": _money(overpaid), "underpaid": _money(underpaid)}

    def about(finding: Finding) -> dict[str, object]:
        place, message = finding.place, _message(finding, found)
        sheet = {} if place.sheet is None else {"sheet": place.sheet}
        return {"file": place.file, **sheet, "line": place.line, "message": message}

    return {
        "coups": found.coups,
        "faulty": found.faulty,
        "skipped": found.skipped,
        "bets": found.bets,
        "faults": [
            {**about(fault), "code": fault.code, **cost(fault.overpaid, fault.underpaid)}
            for fault in found.faults
        ],
        "not_checked": list(map(about, found.not_checked)),
        "unreadable": list(map(about, found.unreadable)),
        "notes": list(map(about, found.notes + found.cautions)),
        "dealers": [
            {"name": dealer.name or None, "coups": dealer.coups, "faulty": dealer.faulty}
            | cost(dealer.overpaid, dealer.underpaid)
            for dealer in found.by_dealer
        ],
        "wrong_pays": cost(*found.cost(misdeals=False)),
        "misdeals": cost(*found.cost(misdeals=True)),
    }
