"""Cards in the order they left the shoe, laid out as two hands."""

from functools import lru_cache

from trainer.records.cells.calls import Calls
from trainer.rules.cards import Hand, total
from trainer.rules.coup import Side, winner_of
from trainer.rules.tableau import banker_ruling, player_ruling


def lay_out(cards: Hand, calls: Calls) -> tuple[Hand, Hand, str]:
    """Player's and Banker's hands from four to six cards, and any doubt about them."""
    if len(cards) != 5:
        return cards[0::2], cards[1::2], ""
    player, banker, fifth = cards[0:4:2], cards[1:4:2], cards[4]
    side = _taker(total(player), total(banker), fifth.value, calls)
    if side == "banker":
        return player, (*banker, fifth), ""
    doubt = f"Shoe order does not show which hand took the {fifth}. It is counted as Player's."
    return (*player, fifth), banker, "" if side else doubt


@lru_cache(maxsize=10_000)
def _taker(player: int, banker: int, fifth: int, calls: Calls) -> Side | None:
    """Who took a fifth card: as both totals show, else as the rules say, else as any call shows."""
    totals: dict[Side, tuple[int, int]] = {
        "player": ((player + fifth) % 10, banker),
        "banker": (player, (banker + fifth) % 10),
    }
    fitting = [
        side
        for side, ends in totals.items()
        if calls.player_total in (None, ends[0]) and calls.banker_total in (None, ends[1])
    ]
    if len(fitting) == 1 and None not in (calls.player_total, calls.banker_total):
        return fitting[0]
    if player_ruling(player, banker).draws:
        return "player"
    if banker_ruling(player, banker, None).draws:
        return "banker"
    fitting = [side for side in fitting if calls.winner in (None, winner_of(*totals[side]))]
    return fitting[0] if len(fitting) == 1 else None
