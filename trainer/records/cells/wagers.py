"""A bet, its stake and its pay, as people write them down."""

from collections.abc import Callable

from trainer.errors import CroupierError
from trainer.records.cells.calls import WINNERS
from trainer.records.cells.spellings import PUSHED, TAKEN, is_nothing, squeezed
from trainer.rules import House, Wager
from trainer.rules.money import Money
from trainer.words import quoted


def read_bet(house: House, text: str) -> str:
    """The key of a bet, from its name in the house or any spelling of a winner."""
    if text in house.bets:
        return text
    try:
        return house.bet(text).key
    except CroupierError as unknown:
        if (winner := WINNERS.get(squeezed(text))) in house.bets:
            return winner
        raise CroupierError(f"{unknown} --house names another house.") from None


def read_wager(
    house: House,
    amount: Callable[[str], Money],
    bet: str,
    stake: str,
    paid: str = "",
    returned: str = "",
    net: str = "",
) -> Wager:
    """Read one bet. `amount` turns text into money."""
    key, staked = read_bet(house, bet), amount(stake)
    if staked < 0:
        raise CroupierError(f"The stake {quoted(stake)} is below zero.")
    payout, gains = None, set()
    for column, cell in (("paid", paid), ("returned", returned), ("net", net)):
        if is_nothing(cell):
            continue
        if (word := cell.strip().casefold()) in PUSHED | TAKEN:
            gains.add(0 if word in PUSHED else -staked)
        elif (money := amount(cell)) < 0 or column == "net":  # only a gain is ever signed
            gains.add(money)
        elif column == "returned":
            gains.add(money - staked)
        else:
            payout = money
    if len(gains) > 1:
        either = " or ".join(house.money(gain) for gain in sorted(gains))
        raise CroupierError(f"The columns of pay disagree: the bettor's gain is {either}.")
    return Wager(key, staked, payout, gains.pop() if gains else None)
