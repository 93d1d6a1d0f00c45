"""One coup, typed by someone who wants it decided."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.records.cells.calls import Calls, read_winner
from trainer.records.cells.cards import A_COUP, A_HAND, read_cards
from trainer.records.cells.spellings import is_nothing
from trainer.records.cells.wagers import read_bet, read_wager
from trainer.records.shoe_order import lay_out
from trainer.rules import Coup, Findings, House, Record, Settlement, Wager, check, parse_money
from trainer.rules.coup import Side
from trainer.words import quoted


class Decision(Struct, frozen=True):
    record: Record
    next_card: Side | None
    findings: Findings
    settlements: tuple[Settlement | None, ...]  # one for each wager; None if it cannot be settled


def decide(
    house: House,
    cards: Sequence[str],
    called: str | None,
    bets: Sequence[str],
    pays: Sequence[str],
) -> Decision:
    """`cards` is both hands, or all the cards in shoe order. Bets and pays are NAME=AMOUNT."""
    calls = Calls(winner=None if called is None else read_winner(called))
    doubt = ""
    if len(cards) == 1:
        player, banker, doubt = lay_out(read_cards(cards[0], A_COUP), calls)
    else:
        player, banker = (read_cards(hand, A_HAND) for hand in cards)
    coup = Coup(player, banker)
    record = Record(coup, *calls, _wagers(house, bets, pays))
    found = check(house, record)

    # A coup that was called or paid is claimed to be finished, so a card still due is a fault.
    next_card = None if calls.winner or pays else coup.next_card
    if next_card:
        lasting = ("bet-not-allowed", "impossible-shoe")
        found = Findings(tuple(fault for fault in found.faults if fault.code in lasting), ())
    if doubt:
        found = replace(found, not_checked=(doubt, *found.not_checked))
    settlements = (None if next_card else _settle(house, wager, coup) for wager in record.wagers)
    return Decision(record, next_card, found, tuple(settlements))


def _settle(house: House, wager: Wager, coup: Coup) -> Settlement | None:
    with suppress(CroupierError):  # a pair that the cards cannot show; `check` says so
        return house.settle(wager.bet, wager.stake, coup)
    return None


def _wagers(house: House, bets: Sequence[str], pays: Sequence[str]) -> tuple[Wager, ...]:
    """Each pay goes to the first bet of its name that has none yet."""
    placed = [list(_named_amount(house, "--bet", bet)) for bet in bets]
    for pay in pays:
        key, amount = _named_amount(house, "--paid", pay)
        unpaid = next((bet for bet in placed if bet[0] == key and len(bet) == 2), None)
        if unpaid is None:
            raise CroupierError(f"--paid {quoted(pay)} has no stake. Add --bet {key}=STAKE.")
        unpaid.append(amount)
    amount_of = partial(parse_money, currency=house.currency)
    wagers = [read_wager(house, amount_of, *bet) for bet in placed]
    # Bets given together are one bettor's. A side bet given alone may be all that is in dispute.
    keys = {wager.bet for wager in wagers}
    in_company = all(keys & set(needs) for key in keys if (needs := house.bets[key].needs))
    return tuple(replace(wager, seat="1" if in_company else None) for wager in wagers)


def _named_amount(house: House, option: str, text: str) -> tuple[str, str]:
    name, _, amount = text.partition("=")
    if option == "--paid" and amount == "-":  # as at the drills; in a file it is an empty cell
        amount = "take"
    if option == "--paid" and amount.startswith("-"):
        raise CroupierError(f"--paid {quoted(text)} is below zero. For a lost bet, write take.")
    if is_nothing(amount):
        raise CroupierError(f"{option} {quoted(text)} needs a bet and an amount, as in banker=35.")
    return read_bet(house, name), amount
