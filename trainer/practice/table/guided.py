"""The table with the most help: it names each step of the job, and asks only what comes of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from trainer.practice import gross
from trainer.practice.kinds import commission, draw, next_card, payout, seats, shoe, total, winner
from trainer.practice.question import Question
from trainer.practice.table.felt import Felt, Step
from trainer.practice.table.table import Table
from trainer.rules.calls import newly_dealt
from trainer.rules.coup import SIDES, WINNERS, Coup, Side
from trainer.rules.money import Cost, cost_of

_A_BET_IS_WRONG = 0.2  # the chance, in one coup


def with_one_bet(table: Table) -> Iterator[Question]:
    """Every total and decision, and then one bet."""
    house, [seat] = table.house, table.bettors.seated
    placed = table.bettors.worth_working_out(table.coming)
    table.felt = Felt(house).with_bets({seat: placed})
    for coup in _cards(table):
        yield from totals(table, coup)
        # Naturals get both draw questions too, so that the sequence gives nothing away.
        for side in next_card.deciding(coup):
            yield table.asked(_draw(table, coup, side), about_bets=False)
        yield from result(table, coup)
    key, stake = placed.popitem()
    yield table.asked(payout.ask(house, coup, house.bets[key], stake), seat, about_bets=False)
    table.make_all("take", "pay", "mark", "clear")


def with_every_step(table: Table) -> Iterator[Question]:
    """The dealer's whole job, in order."""
    house, bettors, allowed = table.house, table.bettors, table.felt
    if table.setter.chance.happens(_A_BET_IS_WRONG):
        table.felt = allowed.with_bets(bettors.with_a_wrong_bet(allowed.placed))
    yield table.asked(seats.ask_limits(house, table.felt.placed))
    table.felt = allowed
    for coup in _cards(table):
        yield from totals(table, coup)
        yield table.asked(next_card.ask(house, coup), about_bets=False)
        yield from result(table, coup)
    dues = table.felt.dues(coup)
    yield table.asked(seats.ask_losers(house, coup, dues))
    table.make_all("take")
    yield table.asked(seats.ask_pay_order(house, coup, dues))
    while (step := table.next_step).verb in ("pay", "mark"):
        yield amount(table, coup, step)
        table.make(step)
    if bettors.holder is not None:
        yield holder(table, coup)
    table.make_all("pass", "clear")


def totals(table: Table, coup: Coup) -> Iterator[Question]:
    for side in newly_dealt(coup):
        yield table.asked(total.ask(table.house, coup, side), about_bets=False)


def result(table: Table, coup: Coup) -> Iterator[Question]:
    felt = table.felt

    def cost(given: str) -> Cost:
        """The main bets, settled as if the hand called had won."""
        right = felt.dues(coup)
        wrong = felt.dues_as_called(coup, next(each for each in WINNERS if each == given))
        return cost_of(*(wrong[at].net - due.net for at, due in right.items() if due.bet.is_main))

    if not coup.next_card:
        question = replace(winner.ask(table.house, coup), cost=cost, gross=lambda _: "wrong-winner")
        yield table.asked(question, about_bets=False)


def amount(table: Table, coup: Coup, step: Step) -> Question:
    """How much is paid, or marked."""
    assert step.spot
    house, due = table.house, table.felt.dues(coup)[step.spot]
    if step.verb == "mark" and due.line:
        return table.asked(commission.ask(house, coup, due.bet, due.line, due.stake), step.seat)
    return table.asked(payout.ask(house, coup, due.bet, due.stake), step.seat)


def holder(table: Table, coup: Coup) -> Question:
    seated, seat = table.bettors.seated, table.bettors.holder
    assert seat
    return table.asked(shoe.ask_holder(table.house, coup, seated, seat, table.gives_up_the_shoe))


def _cards(table: Table) -> Iterator[Coup]:
    """Close the betting and deal. Gives the cards each time that they wait for a call."""
    table.make_all("close")
    while table.next_step.verb in SIDES:
        table.make(table.next_step)
        assert table.felt.coup
        yield table.felt.coup
        table.make_all("call")


def _draw(table: Table, coup: Coup, side: Side) -> Question:
    """On a flash card a wrong decision is a miss. In a coup it is a wrong card."""
    error: gross.Gross = "missed-card" if coup.ruling(side).draws else "wrong-card"
    return replace(draw.ask(table.house, coup, side), gross=lambda _: error)
