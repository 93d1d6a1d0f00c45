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
from trainer.rules.placing import Payment, Stakes, check_placing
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
_MOST_BETS = 30_000  # sets of them that are remembered; those of a busy table seldom come twice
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
    """Stands for all the first two cards, or third cards, that no rule can tell apart."""

    example: Hand


class _Ending(Struct, frozen=True, eq=False):
    """Stands for all the coups that settle each bet by the same pay line."""

    lines: dict[str, PayLine | None]
    unknown: dict[str, str]  # why, for each bet that turns on a suit or rank that was not kept


class _Play(Struct, frozen=True):
    """What the rules make of two hands."""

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


class _CheckedBets(Struct, frozen=True):
    faults: tuple[Fault, ...] = ()
    not_checked: tuple[str, ...] = ()
    wrongly_paid: tuple[tuple[Payment, _Due], ...] = ()


_RIGHT_BETS = _CheckedBets()


class Checker:
    """Checks many coups of one house quickly.

    Every coup goes through `check`, and each `Memo` is keyed by all that its function is given,
    so no kind of fault can be passed over.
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
        self._bets = Memo(self._check_bets, _MOST_BETS)
        self._dues = Memo(self._due)
        self._reasons = Memo(self._reason)
        self._money = Memo[Money, str](house.money)

    def check(self, record: Record) -> Findings:
        coup = record.coup
        play = self._play_of(coup)
        bets = self._bets[record.wagers, record.has_every_bet, play.ending]
        faults = []
        if play.misdeal:
            faults.append(self._with_cost(play.misdeal, record, play.ending))
        if record.player_total != play.player_total or record.banker_total != play.banker_total:
            faults += _wrong_totals(record, play)
        if record.winner and record.winner != play.winner:
            message = f"{NAMES[record.winner]} was called, but the cards say: {coup.result}."
            faults.append(Fault("wrong-winner", message))
        if self.house.decks < _MOST_CARDS:
            faults += CardCount(self.house.decks).faults(coup.dealt)
        faults += bets.faults
        for payment, due in bets.wrongly_paid:
            faults.append(self._wrong_pay(payment, due, coup, play.alike))
        if faults or bets.not_checked:
            return Findings(tuple(faults), bets.not_checked)
        return _NOTHING_FOUND

    def _check_bets(self, key: tuple[tuple[Wager, ...], bool, _Ending]) -> _CheckedBets:
        wagers, has_every_bet, ending = key
        placing = check_placing(self.house, wagers, has_every_bet)
        not_checked, wrongly_paid = list(placing.not_checked), []
        for payment in placing.payments:
            try:
                due = self._dues[payment.stakes, ending]
            except CroupierError as unknowable:
                not_checked.append(str(unknowable))
                continue
            if payment.net not in (None, due.net) or payment.paid not in (None, due.pay):
                wrongly_paid.append((payment, due))
        checked = _CheckedBets(placing.faults, tuple(not_checked), tuple(wrongly_paid))
        return _RIGHT_BETS if checked == _RIGHT_BETS else checked

    def _play_of(self, coup: Coup) -> _Play:
        shapes, player, banker = self._shapes, coup.player, coup.banker
        return self._plays[
            shapes[player[:2]], shapes[player[2:]], shapes[banker[:2]], shapes[banker[2:]]
        ]

    def _shape(self, cards: Hand) -> _Shape:
        traits: list[object] = [len(cards), total(cards)]
        if self._pairs_matter and len(cards) == 2 and (pairs := pairs_of(cards)) != [Pair.NONE]:
            traits += [cards[0].rank, cards[1].rank, *pairs]
        return self._known_shapes.setdefault(tuple(traits), _Shape(cards))

    def _play(self, shapes: tuple[_Shape, ...]) -> _Play:
        player, player_third, banker, banker_third = (shape.example for shape in shapes)
        coup = Coup(player + player_third, banker + banker_third)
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

    def _with_cost(self, misdeal: Fault, record: Record, ending: _Ending) -> Fault:
        """A misdeal, with how much better or worse off it left the bettors."""
        if not record.wagers or not (rightful := rightful_coup(record.coup)):
            return misdeal
        placing = check_placing(self.house, record.wagers, record.has_every_bet)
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
