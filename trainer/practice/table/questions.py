"""The questions that are asked only at the table."""

from collections.abc import Mapping

from msgspec.structs import replace

from trainer.practice.forms import Amount, Form, Number, Seats
from trainer.practice.kinds import draw, payout, winner
from trainer.practice.question import Cost, Question, cost_of
from trainer.practice.scene import Scene, house_note
from trainer.rules.cards import Card
from trainer.rules.coup import SIDES, WINNERS, Coup, Side
from trainer.rules.house import House, Settlement
from trainer.rules.money import Money, format_money, parse_money
from trainer.words import counted, listed

Settlements = Mapping[int, list[Settlement]]  # by seat

_NEXT_CARD = Form({"p": "player", "b": "banker", "n": "nobody"})


def burn(house: House, card: Card | None) -> Question:
    count = house.burn_count(card)
    if card is None:
        return Question(
            kind="burn",
            skill="burn.fixed",
            scene=Scene(house, notes=(f"A new shoe of {counted(house.decks, 'deck')}.",)),
            prompt="How many cards are burnt?",
            form=Number(),
            expected=str(count),
            reason=house.burn_rule,
            call=f"Burning {count}.",
        )
    why = "Here a ten or a court counts ten." if count == 10 else f"The card counts {count}."
    return Question(
        kind="burn",
        skill=f"burn.{'ten' if count == 10 else 'pips'}",
        scene=Scene(house, turned_up=card, notes=("A new shoe. This card is turned up.",)),
        prompt="How many more cards are burnt?",
        form=Number(),
        expected=str(count),
        reason=f"Burn {count}. {why}",
        call=f"Burning {count}.",
    )


def limits(house: House, stakes: Mapping[int, Mapping[str, Money]]) -> Question:
    seats, skill = [], "in-order"
    reason = "None. Every bet is within its limits, and a stake right on a limit stands."
    for seat, placed in stakes.items():
        for key, stake in placed.items():
            bet = house.bets[key]
            if objection := house.objection(bet, stake, placed):
                seats, skill = [seat], objection.ground
                reason = f"Seat {seat}. {objection.message} It is put right before the deal."
    return Question(
        kind="limits",
        skill=f"limits.{skill}",
        scene=Scene(house),
        prompt="Which seat has a bet that may not stand?",
        form=Seats(house, one=True),
        expected=Seats.spell(seats),
        reason=reason,
        call="".join(f"Seat {seat} is put right. " for seat in seats) + "No more bets.",
    )


def next_card(house: House, coup: Coup) -> Question:
    """Where the next card goes. It tests the skill of the hand whose decision settles that."""
    goes_to = coup.next_card
    question = Question(
        kind="next-card",
        skill="draw.done",
        scene=Scene(house, coup),
        prompt="Who gets the next card?",
        form=_NEXT_CARD,
        expected=goes_to or "nobody",
        reason="Nobody. No card follows Banker's third.",
        call=f"Card for {goes_to.title()}." if goes_to else "No more cards.",
    )
    if len(coup.banker) == 3:
        return question
    # The decisions that are made on the way to this answer.
    sides: list[Side] = ["player"] if len(coup.player) == 2 else []
    if goes_to != "player":
        sides.append("banker")
    asked = {side: draw.ask(house, coup, side) for side in sides}
    decisive = asked[sides[-1]]
    if coup.natural and coup.total("player") < coup.total("banker"):
        decisive = asked["player"]
    # A natural is one reason for both hands.
    reasons = dict.fromkeys(coup.ruling(side).reason for side in sides)
    traps = {}
    for method in draw.wrong_rulings(coup, "player"):
        drawing = (
            side
            for side in SIDES
            if len(coup.hand(side)) == 2 and draw.wrong_rulings(coup, side)[method]
        )
        traps[method] = next(drawing, "nobody")
    return replace(
        question,
        skill=decisive.skill,
        side=decisive.side,
        reason=f"{question.expected.title()}. {' '.join(reasons)}",
        chart=decisive.chart,
        traps=traps,
        blames={side: other.skill for side, other in asked.items()},
    )


def result(house: House, coup: Coup, settlements: Settlements) -> Question:
    def cost(called: str) -> Cost:
        """The main bets, settled as if the hand called had won."""
        as_called = next(each for each in WINNERS if each == called)
        return cost_of(
            *(
                payout.net_if_called(house, due.bet, due.stake, coup, as_called) - due.net
                for seat in settlements.values()
                for due in seat
                if due.bet.is_main
            )
        )

    return replace(winner.ask(house, coup), cost=cost)


def losers(house: House, coup: Coup, settlements: Settlements) -> Question:
    lost = _with_result(settlements, "lose")

    def cost(given: str) -> Cost:
        named = Seats.named_in(given)
        left = [due.stake for seat in lost.keys() - named for due in lost[seat]]
        taken = [-due.stake for seat in named - lost.keys() for due in settlements.get(seat, [])]
        return cost_of(*left, *taken)

    return Question(
        kind="losers",
        skill=f"losers.{'tie' if coup.winner == 'tie' else 'win'}",
        scene=Scene(house, coup),
        prompt="Which seats have a losing bet?",
        form=Seats(house),
        expected=Seats.spell(sorted(lost)),
        reason=f"{_seats_and_bets(dict(sorted(lost.items())))}. {coup.result}.",
        cost=cost,
    )


def pay_order(house: House, coup: Coup, settlements: Settlements) -> Question:
    won = _with_result(settlements, "win")
    order = "highest" if house.highest_first else "lowest"
    why = f"The {order} seat is paid first" if won else "No bet wins"
    why += "; a push is left alone." if _with_result(settlements, "push") else "."
    return Question(
        kind="pay-order",
        skill=f"pay-order.{'several' if len(won) > 1 else 'one-or-none'}",
        scene=Scene(house, coup, notes=(f"House: {house.name}",)),
        prompt="Which seats are paid, in order?",
        form=Seats(house, ordered=True),
        expected=Seats.spell(list(won)),
        reason=f"{_seats_and_bets(won)}. {why}",
        cost=lambda given: cost_of(
            *(-due.pay for seat in won.keys() - Seats.named_in(given) for due in won[seat])
        ),
    )


def change(house: House, seat: int, owed: Money, handed: Money, occasion: str) -> Question:
    money = house.money
    note = f"{occasion} Seat {seat} owes {money(owed)} and hands over {money(handed)}."
    return Question(
        kind="change",
        skill="change.commission",
        scene=Scene(house, notes=(note, house_note(house))),
        prompt="Change?",
        form=Amount(house),
        expected=format_money(handed - owed),
        reason=f"{money(handed - owed)}: {money(handed)} less the {money(owed)} that is owed.",
        cost=lambda given: cost_of(parse_money(given) - (handed - owed)),
    )


def shoe_holder(
    house: House, coup: Coup, seated: list[int], holder: int, gives_up: bool
) -> Question:
    following = seated[(seated.index(holder) + 1) % len(seated)]
    if coup.winner == "player":
        skill, seat, why = "passes", following, "Player won, so it moves to the next seat taken"
    elif gives_up:
        skill, seat, why = "given-up", following, "Given up, it moves to the next seat taken"
    else:
        skill, seat, why = "stays", holder, "It stays on a Banker win or a tie"
    return Question(
        kind="shoe-holder",
        skill=f"shoe-holder.{skill}",
        scene=Scene(house, coup, notes=(f"Seat {holder} wants to give up the shoe.",) * gives_up),
        prompt="Which seat holds the shoe next?",
        form=Seats(house, one=True),
        expected=str(seat),
        reason=f"Seat {seat}. {why}, whichever side its holder bet on.",
        call=f"The shoe {'stays with' if seat == holder else 'passes to'} seat {seat}.",
    )


def last_coup(house: House, number: int, *, before_it: bool) -> Question:
    after = house.shoe.coups_after_cut_card
    last = number + after - before_it
    more = counted(after, "more coup") if after else "no more coups"
    if before_it:
        note = f"The cut card shows before the first card of coup {number}."
        why = (
            f"This house deals {more} after the cut card, and coup {number} is the first after it."
        )
    else:
        note = f"The cut card showed during coup {number}."
        why = f"This house finishes that coup and deals {more}."
    return Question(
        kind="last-coup",
        skill=f"last-coup.{'before' if before_it else 'during'}",
        scene=Scene(house, notes=(note,)),
        prompt="Which coup is the last of the shoe?",
        form=Number(),
        expected=str(last),
        reason=f"Coup {last}. {why}",
        call=f"Coup {last} is the last.",
    )


def _with_result(settlements: Settlements, result: str) -> dict[int, list[Settlement]]:
    found = {seat: [s for s in dues if s.result == result] for seat, dues in settlements.items()}
    return {seat: dues for seat, dues in found.items() if dues}


def _seats_and_bets(settlements: Settlements) -> str:
    seats = [
        f"{seat} ({listed(due.bet.name for due in dues)})" for seat, dues in settlements.items()
    ]
    return f"{'Seats' if seats[1:] else 'Seat'} {', '.join(seats)}" if seats else "None"
