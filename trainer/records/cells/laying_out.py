"""All of a coup's cards in one list, laid out as two hands."""

from functools import lru_cache

from trainer.records.cells.calls import Announced
from trainer.rules import Coup
from trainer.rules.cards import Hand, total
from trainer.rules.coup import Side, winner_of
from trainer.rules.tableau import banker_ruling, player_ruling


def from_shoe_order(cards: Hand, calls: Announced) -> tuple[Coup, str]:
    """Four to six cards as they left the shoe, and any doubt about whose they are."""
    if len(cards) != 5:
        return Coup(cards[0::2], cards[1::2]), ""
    player, banker, fifth = cards[0:4:2], cards[1:4:2], cards[4]
    side = _taker(total(player), total(banker), fifth.value, calls)
    if side == "banker":
        return Coup(player, (*banker, fifth)), ""
    doubt = f"Shoe order does not show which hand took the {fifth}. It is counted as Player's."
    return Coup((*player, fifth), banker), "" if side else doubt


def from_both_hands(cards: Hand, calls: Announced) -> tuple[Coup, str]:
    """Player's cards and then Banker's, and any doubt about where Player's end."""
    if len(cards) != 5:
        half = len(cards) // 2
        return Coup(cards[:half], cards[half:]), ""
    drew, stood = Coup(cards[:3], cards[3:]), Coup(cards[:2], cards[2:])
    called = calls.player_total, calls.banker_total
    fitting = [it for it in (drew, stood) if (total(it.player), total(it.banker)) == called]
    if len(fitting) == 1:
        return fitting[0], ""
    coup = drew if drew.ruling("player").draws else stood
    if coup.ruling("banker").draws == (coup is stood) and not coup.natural:
        return coup, ""
    return coup, "The list does not show where Player's cards end and Banker's begin."


@lru_cache(maxsize=10_000)
def _taker(player: int, banker: int, fifth: int, calls: Announced) -> Side | None:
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
