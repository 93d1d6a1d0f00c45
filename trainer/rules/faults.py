"""Whether a coup was dealt, called and paid correctly, and by which rule."""

from collections.abc import Iterator

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.rules.bets import PayLine
from trainer.rules.card_count import CardCount
from trainer.rules.cards import Hand, spell, total
from trainer.rules.coup import NAMES, SIDES, Coup, Winner, winner_of
from trainer.rules.house import House, Settlement
from trainer.rules.memo import Memo
from trainer.rules.money import Money
from trainer.rules.outcome import Outcome, Pair, outcomes_of, pairs_of
from trainer.rules.placing import Payment, Placing, Stakes, check_placing
from trainer.rules.record import Code, Fault, Findings, Record, Wager
from trainer.rules.working import explain
from trainer.words import listed

__all__ = ["Checker", "Fault", "Findings", "Record", "Wager", "check", "rightful_coup"]

_DRAWING_CODES: dict[tuple[str, bool], Code] = {
    ("player", True): "player-should-draw",
    ("player", False): "player-should-stand",
    ("banker", True): "banker-should-draw",
    ("banker", False): "banker-should-stand",
}


_MOST_CARDS = 6  # in one coup
_MOST_PLACINGS = 20_000  # a busy table's bets seldom come twice
_NOTHING_FOUND = Findings((), ())


def rightful_coup(coup: Coup) -> Coup | None:
    """What the same cards give by the rules; None if that needs a card that was never drawn."""
    rightful = Coup.deal(coup.dealt)
    return None if rightful.next_card else rightful


def check(house: House, record: Record) -> Findings:
    """Check a finished coup.

    Only the first drawing fault is given. Totals, winner and pay are checked against the cards
    as they lie, and a misdeal's cost against the rightful result.
    """
    return Checker(house).check(record)


class _Shape(Struct, frozen=True, eq=False):
    """Stands for all the hands that no rule of the house can tell apart."""

    example: Hand


class _Ending(Struct, frozen=True, eq=False):
    """Stands for all the coups that settle each bet by the same pay line."""

    lines: dict[str, PayLine | None]
    unknown: dict[str, str]  # why, for each bet that turns on a suit or rank that was not kept


class _Play(Struct, frozen=True):
    """What the rules make of two shapes."""

    player_total: int
    banker_total: int
    winner: Winner
    alike: Coup  # one with the same outcome
    ending: _Ending
    misdeal: Fault | None


class _Due(Struct, frozen=True):
    """What some stakes come to, in all."""

    settlements: tuple[Settlement, ...]
    pay: Money
    net: Money


class Checker:
    """Checks many coups of one house quickly.

    Every coup goes through every check, so no fault can be passed over. What is remembered is
    only what the checks look up: the rules' answer for two hands, and what a stake is due.
    """

    def __init__(self, house: House) -> None:
        self.house = house
        self._pairs_matter = any(bet.turns_on_pairs for bet in house.bets.values())
        self._known_shapes: dict[object, _Shape] = {}
        self._known_outcomes: dict[tuple[Outcome, ...], Coup] = {}
        self._known_endings: dict[object, _Ending] = {}
        self._shapes = Memo(self._shape)
        self._plays = Memo(self._play)
        self._endings = Memo(self._ending)
        self._placings = Memo(self._placing, _MOST_PLACINGS)
        self._dues = Memo(self._due)
        self._reasons = Memo(self._reason)
        self._money = Memo[Money, str](house.money)

    def check(self, record: Record) -> Findings:
        coup = record.coup
        play = self._play_of(coup)
        placing = self._placings[record.wagers, record.has_every_bet]
        faults, not_checked = [], placing.not_checked

        if play.misdeal:
            faults.append(self._with_cost(play.misdeal, coup, play.ending, placing))
        if record.player_total != play.player_total or record.banker_total != play.banker_total:
            faults += _wrong_totals(record, play)
        if record.winner and record.winner != play.winner:
            called = NAMES[record.winner]
            faults.append(
                Fault("wrong-winner", f"{called} was called, but the cards say: {coup.result}.")
            )
        if self.house.decks < _MOST_CARDS:
            faults += CardCount(self.house.decks).faults(coup.dealt)
        faults += placing.faults
        for payment in placing.payments:
            try:
                due = self._dues[payment.stakes, play.ending]
            except CroupierError as unknowable:
                not_checked += (str(unknowable),)
                continue
            if payment.net not in (None, due.net) or payment.paid not in (None, due.pay):
                faults.append(self._wrong_pay(payment, due, coup, play.alike))
        return Findings(tuple(faults), not_checked) if faults or not_checked else _NOTHING_FOUND

    def _shape(self, hand: Hand) -> _Shape:
        traits: list[object] = [(hand[0].value + hand[1].value) % 10]
        if len(hand) == 3:
            traits.append(hand[2].value)
        if self._pairs_matter and (pairs := pairs_of(hand)) != [Pair.NONE]:
            traits += [hand[0].rank, hand[1].rank, *pairs]
        return self._known_shapes.setdefault(tuple(traits), _Shape(hand))

    def _play(self, shapes: tuple[_Shape, _Shape]) -> _Play:
        coup = Coup(shapes[0].example, shapes[1].example)
        totals = total(coup.player), total(coup.banker)
        alike = self._known_outcomes.setdefault(tuple(outcomes_of(coup)), coup)
        return _Play(*totals, winner_of(*totals), alike, self._endings[alike], _misdeal(coup))

    def _ending(self, coup: Coup) -> _Ending:
        lines, unknown = {}, {}
        for key, bet in self.house.bets.items():
            try:
                lines[key] = bet.line_for(coup)
            except CroupierError as unknowable:
                unknown[key] = str(unknowable)
        return self._known_endings.setdefault(tuple(lines.items()), _Ending(lines, unknown))

    def _placing(self, bets: tuple[tuple[Wager, ...], bool]) -> Placing:
        return check_placing(self.house, *bets)

    def _due(self, key: tuple[Stakes, _Ending]) -> _Due:
        stakes, ending = key
        for bet, _ in stakes:
            if bet in ending.unknown:
                raise CroupierError(ending.unknown[bet])
        house = self.house
        settled = [
            house.settle_by(ending.lines[bet], house.bets[bet], stake) for bet, stake in stakes
        ]
        return _Due(tuple(settled), sum(it.pay for it in settled), sum(it.net for it in settled))

    def _reason(self, key: tuple[str, Money, Coup]) -> str:
        bet, stake, coup = key
        [settled] = self._dues[((bet, stake),), self._play_of(coup).ending].settlements
        return explain(self.house, settled, coup)

    def _play_of(self, coup: Coup) -> _Play:
        return self._plays[self._shapes[coup.player], self._shapes[coup.banker]]

    def _with_cost(self, misdeal: Fault, coup: Coup, ending: _Ending, placing: Placing) -> Fault:
        """A misdeal, with how much better or worse off it left the bettors."""
        if not placing.payments or not (rightful := rightful_coup(coup)):
            return misdeal
        by_the_rules = self._play_of(rightful).ending
        gains = []
        for stake in (stake for payment in placing.payments for stake in payment.stakes):
            try:
                gains.append(
                    self._dues[(stake,), ending].net - self._dues[(stake,), by_the_rules].net
                )
            except CroupierError:  # a pair that the record cannot show; `check` says so
                continue
        return Fault(
            misdeal.code,
            misdeal.message,
            overpaid=sum(gain for gain in gains if gain > 0),
            underpaid=-sum(gain for gain in gains if gain < 0),
        )

    def _wrong_pay(self, payment: Payment, due: _Due, coup: Coup, alike: Coup) -> Fault:
        money, settlements = self._money, due.settlements
        if payment.net is not None and payment.net != due.net:
            net, right = payment.net, due.net
        else:
            # Nothing paid on a win may have been a push or a take: count the smaller loss.
            net, right = payment.paid or 0, due.pay if settlements[1:] else due.net
        if settlements[1:]:
            sentence = "{bets} came to {amount} in all, and {due} is due."
        elif net > 0:
            sentence = "{bets} was paid {amount}."
        elif net == 0:
            sentence = "{bets} was paid nothing."
        elif net == -settlements[0].played:
            sentence = "{bets} was taken."
        else:
            sentence = "{bets} lost {lost}."
        bets = listed([f"{it.bet.name} {money[it.stake]}" for it in settlements])
        done = sentence.format(bets=bets, amount=money[net], lost=money[-net], due=money[right])
        # The reason for a pair bet names the cards themselves.
        reasons = [
            self._reasons[it.bet.key, it.stake, coup if it.bet.turns_on_pairs else alike]
            for it in settlements
        ]
        message = " ".join([done, *reasons])
        return Fault("wrong-pay", message, payment.wager, max(net - right, 0), max(right - net, 0))


def _misdeal(coup: Coup) -> Fault | None:
    for side in SIDES:
        ruling = coup.ruling(side)
        if ruling.draws == (len(coup.hand(side)) == 3):
            continue
        should = "{hand} should have drawn." if ruling.draws else "{hand} should have stood."
        if rightful := rightful_coup(coup):
            result = f"By the rules: {rightful.result}."
        else:
            result = "The rightful result needs a card that was never drawn."
        message = f"{should.format(hand=NAMES[side])} {ruling.reason} {result}"
        return Fault(_DRAWING_CODES[side, ruling.draws], message)
    return None


def _wrong_totals(record: Record, play: _Play) -> Iterator[Fault]:
    for name, called, hand, right in (
        ("Player", record.player_total, record.coup.player, play.player_total),
        ("Banker", record.banker_total, record.coup.banker, play.banker_total),
    ):
        if called is not None and called != right:
            yield Fault(
                "wrong-total", f"{name} was called {called}, but {spell(hand)} makes {right}."
            )
