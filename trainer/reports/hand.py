"""One coup, step by step."""

from collections.abc import Iterator

from trainer.records.dispute import Decision
from trainer.reports.findings import FAULT_NAMES, indented, with_cost
from trainer.reports.page import Block, Page, Section, Tone, Verbatim, Words
from trainer.rules import Coup, House, format_money, rightful_coup, total
from trainer.rules.cards import spell
from trainer.rules.coup import NAMES, SIDES, Side
from trainer.rules.remedies import REMEDY_SENTENCES
from trainer.rules.working import explain


def hand_page(house: House, decision: Decision, *, verdict_first: bool = False) -> Page:
    record, found = decision.record, decision.findings
    coup = record.coup
    cards = [
        f"{NAMES[side]}  {spell(coup.hand(side)):<8}  total {coup.total(side)}" for side in SIDES
    ]
    dealing = [block for step in _steps(coup, decision.next_card) for block in _step(*step)]

    bets: list[Block] = []
    unsettled = "It waits for the last card." if decision.next_card else "It cannot be settled."
    for wager, due in zip(record.wagers, decision.settlements, strict=True):
        reason = explain(house, due, coup) if due else unsettled
        if due and decision.remedy:  # a misdeal's cards do not say what is owed
            reason = f"Only if the coup stands as dealt: {reason}"
        bets += _step(f"Bet: {house.bets[wager.bet].name} {house.money(wager.stake)}", reason)

    findings = [block for note in found.not_checked for block in _step("Not checked", note, "warn")]
    for fault in found.faults:
        findings += _step(f"Fault: {FAULT_NAMES[fault.code]}", with_cost(house, fault), "bad")
    if decision.remedy:
        findings += _step("Remedy in this house", REMEDY_SENTENCES[decision.remedy], "good")
    if not found.faults and not decision.next_card:
        findings.append(Words("No faults.", tone="good"))
    parts: list[list[Block]] = [[Verbatim(cards)], dealing, bets]
    parts.insert(0 if verdict_first else len(parts), findings)
    return Page("", [Section("", blocks) for blocks in parts if blocks])


def _step(step: str, reason: str, tone: Tone = "") -> Iterator[Block]:
    yield Words(step, tone=tone)
    if reason:
        yield indented(reason)


def _steps(coup: Coup, next_card: Side | None) -> Iterator[tuple[str, str]]:
    """What each hand did and what the rules say of it, then how the coup ends."""
    yield f"On two cards: Player {total(coup.player[:2])}, Banker {total(coup.banker[:2])}.", ""
    misdealt = False
    for side in SIDES:
        name, ruling, third = NAMES[side], coup.ruling(side), coup.hand(side)[2:]
        if side == next_card:
            yield f"The next card goes to {name}.", ruling.reason
            return
        did = (
            f"{name} draws {spell(third)}, making {coup.total(side)}" if third else f"{name} stands"
        )
        if misdealt and not (coup.natural and third):  # only a natural outlasts a misdeal
            yield f"{did}.", ""
        elif misdealt := ruling.draws != bool(third):
            yield f"{did}, against the rules.", ""
        elif side == "player" and coup.natural and len(coup.banker) == 2:
            yield "Both hands stand.", ruling.reason
            break
        else:
            yield f"{did}.", ruling.reason
    if not misdealt:
        yield f"{coup.result}.", ""
    else:  # the fault gives the rule, and the rightful result
        yield f"As the cards lie: {coup.result}.", ""


def hand_json(decision: Decision) -> dict[str, object]:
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
        "remedy": decision.remedy,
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
