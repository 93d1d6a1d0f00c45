"""A script written against release 1.0 of `trainer.rules`, as one of its users would write it.

Never edit it, or its output beside it: every later release must run it unchanged.
"""

from collections import Counter

from trainer.rules import (
    BetOdds,
    Card,
    Coup,
    CroupierError,
    Fault,
    Findings,
    House,
    Odds,
    Record,
    Ruling,
    Settlement,
    Shoe,
    Wager,
    check,
    format_money,
    load_house,
    odds,
    parse_cards,
    parse_money,
    rightful_coup,
    total,
)


def cards(hand) -> str:
    return " ".join(str(card) for card in hand)


def one_coup() -> None:
    king = Card(rank="K", suit="h")
    print(king.rank, king.suit, king.value, total([king, Card("7"), Card("8", "c")]))
    coup = Coup(player=parse_cards("Ah 4d"), banker=parse_cards("K 3"))
    print(coup.natural, coup.next_card)
    coup = Coup.parse(player="Ah 4d 8c", banker="K 3")
    ruling: Ruling = coup.ruling(side="banker")
    print(ruling.draws, bool(ruling.reason), coup.next_card, coup.total("player"), coup.winner)


def one_shoe(house: House) -> None:
    shoe = Shoe(decks=house.decks, seed=2024)
    first = Coup.deal(shoe)
    print(cards(first.player), "|", cards(first.banker), "|", len(shoe), next(shoe))
    results = Counter()
    while len(shoe) > 14:
        results[Coup.deal(shoe).winner] += 1
    print(sorted(results.items()))


def bets(house: House) -> None:
    coup = Coup.parse("Kh 2d 5c", "4s Qh 4d")
    for bet in house.bets:
        settled: Settlement = house.settle(bet=bet, stake=parse_money("$35"), coup=coup)
        print(house.name, bet, settled.result, format_money(settled.pay), settled.commission)


def edges() -> None:
    found: Odds = odds(load_house("ez"), decks=8)
    dragon: BetOdds = found.bets["dragon-7"]
    print(found.decks, found.ways["tie"], f"{float(dragon.edge):.4%}", dragon.push, dragon.win < 1)


def dispute(house: House) -> None:
    misdealt = Coup.parse("Ah 4d 8c", "Ks 3h 5d")
    record = Record(
        coup=misdealt,
        player_total=3,
        banker_total=8,
        winner="banker",
        wagers=(
            Wager(bet="banker", stake=10_000, paid=10_000, seat="1"),
            Wager(bet="player", stake=2000, net=-2000, seat="2"),
        ),
    )
    findings: Findings = check(house, record)
    fault: Fault
    for fault in findings.faults:
        print(fault.code, bool(fault.message), fault.wager, fault.overpaid, fault.underpaid)
    print(len(findings.not_checked), rightful_coup(misdealt).winner)


standard = load_house()
one_coup()
one_shoe(standard)
bets(standard)
bets(load_house("big-table"))
edges()
dispute(standard)
try:
    parse_cards("Zz")
except CroupierError:
    print("refused")
