"""The story of one coup, step by step."""

from collections.abc import Iterator

from rich.console import Console

from trainer.records.dispute import Decision
from trainer.reports.findings import FAULT_NAMES, print_indented, with_cost
from trainer.rules import Coup, House, format_money, rightful_coup, total
from trainer.rules.cards import spell
from trainer.rules.coup import SIDES, Side
from trainer.rules.working import explain


def print_story(out: Console, house: House, decision: Decision) -> None:
    record, found = decision.record, decision.findings
    coup = record.coup
    for side in SIDES:
        out.print(f"{side.title()}  {spell(coup.hand(side)):<8}  total {coup.total(side)}")
    out.print()
    for step, reason in _steps(coup, decision.next_card):
        _print_step(out, step, reason)

    if record.wagers:
        out.print()
    unsettled = "It waits for the last card." if decision.next_card else "It cannot be settled."
    for wager, due in zip(record.wagers, decision.settlements, strict=True):
        reason = explain(house, due, coup) if due else unsettled
        _print_step(out, f"Bet: {house.bets[wager.bet].name} {house.money(wager.stake)}", reason)

    if found.faults or found.not_checked or not decision.next_card:
        out.print()
    for note in found.not_checked:
        _print_step(out, "Not checked", note)
    for fault in found.faults:
        _print_step(out, f"Fault: {FAULT_NAMES[fault.code]}", with_cost(house, fault), "bold red")
    if not found.faults and not decision.next_card:
        out.print("No faults.", style="bold green")


def _print_step(out: Console, step: str, reason: str, style: str = "bold") -> None:
    out.print(step, style=style)
    if reason:
        print_indented(out, reason)


def _steps(coup: Coup, next_card: Side | None) -> Iterator[tuple[str, str]]:
    """What each hand did and what the rules say of it, then how the coup ends."""
    first = ", ".join(f"{side.title()} {total(coup.hand(side)[:2])}" for side in SIDES)
    yield f"On two cards: {first}.", ""
    misdealt = False
    for side in SIDES:
        name, ruling, third = side.title(), coup.ruling(side), coup.hand(side)[2:]
        if side == next_card:
            yield f"The next card goes to {name}.", ruling.reason
            return
        did = f"draws {spell(third)}, making {coup.total(side)}" if third else "stands"
        if misdealt and not (coup.natural and third):  # only a natural outlasts a misdeal
            yield f"{name} {did}.", ""
        elif misdealt := ruling.draws != bool(third):
            yield f"{name} {did}, against the rules.", ""
        elif side == "player" and coup.natural and len(coup.banker) == 2:
            yield "Both hands stand.", ruling.reason
            break
        else:
            yield f"{name} {did}.", ruling.reason
    if not misdealt:
        yield f"{coup.result}.", ""
    else:  # the fault gives the rule, and the rightful result
        yield f"As the cards lie: {coup.result}.", ""


def story_json(decision: Decision) -> dict[str, object]:
    record = decision.record
    coup = record.coup
    rightful = None if decision.next_card else rightful_coup(coup)
    return {
        **{
            side: {"cards": list(map(str, coup.hand(side))), "total": coup.total(side)}
            for side in SIDES
        },
        "next": decision.next_card,
        "winner": None if decision.next_card else coup.winner,
        "rightful_winner": rightful.winner if rightful else None,
        "faults": [
            {
                "code": fault.code,
                "message": fault.message,
                "overpaid": format_money(fault.overpaid),
                "underpaid": format_money(fault.underpaid),
            }
            for fault in decision.findings.faults
        ],
        "not_checked": [{"message": note} for note in decision.findings.not_checked],
        "bets": [
            {
                "bet": wager.bet,
                "stake": format_money(wager.stake),
                "result": due.result if due else None,
                "pay": format_money(due.pay) if due else None,
                "commission": format_money(due.commission) if due else None,
            }
            for wager, due in zip(record.wagers, decision.settlements, strict=True)
        ],
    }
