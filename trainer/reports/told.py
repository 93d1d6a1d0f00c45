"""The parts of a scene that every front end gives in words."""

from typing import assert_never

from trainer.practice.scene import (
    Beside,
    BuyIn,
    Called,
    ChipsMove,
    CutCard,
    Debt,
    GivesUp,
    Note,
    Occasion,
    Settled,
    Told,
)
from trainer.rules.coup import NAMES, SIDES
from trainer.rules.house import House
from trainer.words import printable

_OCCASIONS: dict[Occasion, str] = {
    "leaving": "The bettor is leaving.",
    "shoe-ends": "The shoe has ended.",
    "closing": "The table is closing.",
}


def told(house: House, part: Told) -> str:
    money = house.money
    match part:
        case Note():
            return printable(part.text)
        case Beside():
            return f"Beside it: {house.bets[part.bet].name} {money(part.amount)}"
        case Called():
            return _called(part)
        case Settled():
            return _settled(house, part)
        case Debt():
            return (
                f"{_OCCASIONS[part.occasion]} Seat {part.seat} owes {money(part.owed)} "
                f"and hands over {money(part.handed_over)}."
            )
        case BuyIn():
            cash, bet = money(part.cash), money(part.first_bet)
            return f"A bettor puts down {cash} in cash, and wants to bet {bet}."
        case CutCard():
            if part.before_it:
                return f"The cut card shows before the first card of coup {part.coup}."
            return f"The cut card showed during coup {part.coup}."
        case GivesUp():
            return f"Seat {part.seat} wants to give up the shoe."
        case ChipsMove():
            return f"The bettor in seat {part.seat} moves some chips."
        case _:
            assert_never(part)


def _called(part: Called) -> str:
    totals = zip(SIDES, (part.player_total, part.banker_total), strict=True)
    calls = [f"{NAMES[side]} {total}" for side, total in totals if total is not None]
    if part.winner:
        calls.append("Tie" if part.winner == "tie" else f"{NAMES[part.winner]} wins")
    return f"Called: {', '.join(calls)}" if calls else "No call is recorded."


def _settled(house: House, part: Settled) -> str:
    bet, stake = house.bets[part.bet].name, house.money(part.amount)
    got = part.paid if part.net is None else part.net
    if got is None:
        return f"No pay recorded: {bet} {stake}"
    if got > 0:
        return f"Settled: {bet} {stake} paid {house.money(got)}"
    if got == -part.amount:
        return f"Settled: {bet} {stake} taken"
    if got < 0:
        return f"Settled: {bet} {stake} lost {house.money(-got)}"
    return (
        f"Settled: {bet} {stake} not paid" if part.net is None else f"Settled: {bet} {stake} pushed"
    )
