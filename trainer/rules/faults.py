"""Whether a coup was dealt, called and paid correctly, and by which rule."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from trainer.errors import CroupierError
from trainer.language import _, gap, listed, sentences
from trainer.rules.bets import Bet, PayLine
from trainer.rules.card_count import CardCount
from trainer.rules.cards import Hand, spell, total
from trainer.rules.coup import NAMES, SIDES, Coup, Winner, winner_of
from trainer.rules.house import House, Settlement
from trainer.rules.memo import Memo
from trainer.rules.money import Money, cost_of
from trainer.rules.outcome import Pair, outcomes_of, pairs_of
from trainer.rules.placing import Payment, StakedBets, check_placing
from trainer.rules.record import Code, Fault, Findings, Record, Wager
from trainer.rules.working import deciding_facts, verdict_and_sums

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

    Only the first drawing fault is given. Calls and pays are checked against the cards as they
    lie, unless the pays show that a misdeal was put right and then settled by the rules.
    """
    return Checker(house).check(record)


def stake_in_words(house: House, bet: Bet, stake: Money) -> str:
    # Translators: a bet's name and its stake, as in "Banker $20".
    return _("{bet} {stake}", bet=bet.label, stake=house.money(stake))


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


class _WrongPay(Struct, frozen=True):
    """A fault whose message still lacks the facts of its own coup."""

    fault: Fault
    workings: list[tuple[Settlement, str, list[str]]]  # each with its verdict and sums


class _CheckedBets(Struct, frozen=True):
    faults: tuple[Fault, ...] = ()
    not_checked: tuple[str, ...] = ()
    wrong_pays: tuple[_WrongPay, ...] = ()

    @property
    def doubtful(self) -> int:
        """How many are not shown to be paid rightly."""
        return len(self.wrong_pays) + len(self.not_checked)


_RIGHT_BETS = _CheckedBets()


class Checker:
    """Checks many coups of one house quickly.

    Every coup goes through `check`, and each `Memo` is keyed by all that its function is given,
    so no kind of fault can be passed over.
    """

    def __init__(self, house: House, *, in_plain_text: bool = False) -> None:
        """`in_plain_text` is quicker, where a wrong pay's message will not be worded again."""
        self.house = house
        self._gap = gap(" ") if in_plain_text else None
        self._pairs_matter = any(bet.turns_on_pairs for bet in house.bets.values())
        self._known_shapes: dict[object, _Shape] = {}
        self._known_outcomes: dict[object, Coup] = {}
        self._known_endings: dict[object, _Ending] = {}
        self._shapes = Memo(self._shape)
        self._plays = Memo(self._play)
        self._endings = Memo(self._ending)
        self._bets = Memo(self._check_bets, _MOST_BETS)
        self._dues = Memo(self._due)
        self._facts = Memo[tuple[str, Coup, bool], list[str]](
            lambda key: deciding_facts(house.bets[key[0]], *key[1:])
        )

    def check(self, record: Record) -> Findings:
        coup = record.coup
        play = self._play_of(coup)
        bets = self._bets[record.wagers, record.has_every_bet, play.ending]
        faults: list[Fault] = []
        if (
            record.player_total != play.player_total
            or record.banker_total != play.banker_total
            or record.winner != play.winner
        ):
            faults += _wrong_calls(record, coup, play)
        if play.misdeal:
            return self._check_misdeal(record, play.misdeal, faults, bets)
        if bets is _RIGHT_BETS and not faults and self.house.decks >= _MOST_CARDS:
            return _NOTHING_FOUND
        return self._findings(record, faults, bets, coup, play)

    def _check_misdeal(
        self, record: Record, misdeal: Fault, calls: list[Fault], bets: _CheckedBets
    ) -> Findings:
        """`calls` and `bets` are what is wrong as the cards lie."""
        as_dealt = self._play_of(record.coup)
        if not (rightful := rightful_coup(record.coup)):
            return self._findings(record, [misdeal, *calls], bets, record.coup, as_dealt)
        play = self._play_of(rightful)
        by_the_rules = self._bets[record.wagers, record.has_every_bet, play.ending]
        misdeal = self._with_cost(misdeal, record, play.ending)
        has_pays = any(it.paid is not None or it.net is not None for it in record.wagers)
        if has_pays and by_the_rules.doubtful <= bets.doubtful:
            calls = min(calls, list(_wrong_calls(record, rightful, play)), key=len)
        if by_the_rules.doubtful >= bets.doubtful:
            return self._findings(record, [misdeal, *calls], bets, record.coup, as_dealt)
        message = sentences(misdeal.message, _("The bets were then settled by the rules."))
        misdeal = replace(misdeal, message=message, overpaid=0, underpaid=0)
        return self._findings(record, [misdeal, *calls], by_the_rules, rightful, play)

    def _findings(
        self, record: Record, faults: list[Fault], bets: _CheckedBets, paid_on: Coup, play: _Play
    ) -> Findings:
        if self.house.decks < _MOST_CARDS:
            faults += next(CardCount(self.house.decks).faults([record.coup.dealt]))
        faults += bets.faults
        faults += [self._explained(wrong_pay, paid_on, play.alike) for wrong_pay in bets.wrong_pays]
        return Findings(tuple(faults), bets.not_checked)

    def _check_bets(self, key: tuple[tuple[Wager, ...], bool, _Ending]) -> _CheckedBets:
        wagers, has_every_bet, ending = key
        placing = check_placing(self.house, wagers, has_every_bet)
        not_checked, wrong_pays = list(placing.not_checked), []
        for payment in placing.payments:
            try:
                due = self._dues[payment.stakes, ending]
            except CroupierError as unknowable:
                not_checked.append(unknowable.args[0])
                continue
            if payment.net not in (None, due.net) or payment.paid not in (None, due.pay):
                wrong_pays.append(_wrong_pay(self.house, payment, due))
        checked = _CheckedBets(placing.faults, tuple(not_checked), tuple(wrong_pays))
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
        # Pairs aside, an outcome follows from the totals and the numbers of cards.
        outcomes = outcomes_of(coup) if self._pairs_matter else ()
        key = totals, len(coup.player), len(coup.banker), outcomes
        alike = self._known_outcomes.setdefault(key, coup)
        return _Play(*totals, winner_of(*totals), alike, self._endings[alike], _misdeal(coup))

    def _ending(self, coup: Coup) -> _Ending:
        lines, unknown = {}, {}
        for key, bet in self.house.bets.items():
            try:
                lines[key] = bet.line_for(coup)
            except CroupierError as unknowable:
                unknown[key] = unknowable.args[0]
        return self._known_endings.setdefault(tuple(lines.items()), _Ending(lines, unknown))

    def _due(self, key: tuple[StakedBets, _Ending]) -> _Due:
        stakes, ending = key
        for bet, _stake in stakes:
            if bet in ending.unknown:
                raise CroupierError(ending.unknown[bet])
        house = self.house
        settled = [
            house.settle_by(ending.lines[bet], house.bets[bet], stake) for bet, stake in stakes
        ]
        return _Due(tuple(settled), sum(it.pay for it in settled), sum(it.net for it in settled))

    def _with_cost(self, misdeal: Fault, record: Record, by_the_rules: _Ending) -> Fault:
        """A misdeal, with what each stake was due, and how much better or worse off it was left."""
        placing = check_placing(self.house, record.wagers, record.has_every_bet)
        as_they_lie = self._play_of(record.coup).ending
        settlements: list[Settlement] = []
        gains = []
        for stake in (stake for payment in placing.payments for stake in payment.stakes):
            with suppress(CroupierError):  # a pair that the record cannot show; `check` says so
                due = self._dues[(stake,), by_the_rules]
                settlements += due.settlements
                gains.append(self._dues[(stake,), as_they_lie].net - due.net)
        return Fault(misdeal.code, misdeal.message, None, *cost_of(*gains), tuple(settlements))

    def _explained(self, wrong_pay: _WrongPay, coup: Coup, alike: Coup) -> Fault:
        said = [wrong_pay.fault.message]
        for settled, verdict, sums in wrong_pay.workings:
            # The facts of a pair bet name the cards themselves.
            cards = coup if self._pairs_matter and settled.bet.turns_on_pairs else alike
            said += [verdict, *self._facts[settled.bet.key, cards, bool(settled.line)], *sums]
        message = sentences(*said) if self._gap is None else self._gap.join(said)
        return replace(wrong_pay.fault, message=message)


def _wrong_pay(house: House, payment: Payment, due: _Due) -> _WrongPay:
    settlements = due.settlements
    if payment.net is not None and payment.net != due.net:
        net, right = payment.net, due.net
    else:
        # Nothing paid on a win may have been a push or a take: count the smaller loss.
        net, right = payment.paid or 0, due.pay if settlements[1:] else due.net
    money = house.money
    bet = listed(stake_in_words(house, it.bet, it.stake) for it in settlements)
    if settlements[1:]:
        done = _(
            "{bets} came to {amount} in all, and {due} is due.",
            bets=bet,
            amount=money(net),
            due=money(right),
        )
    elif net > 0:
        done = _("{bet} was paid {amount}.", bet=bet, amount=money(net))
    elif net == 0:
        done = _("{bet} was paid nothing.", bet=bet)
    elif net == -settlements[0].played:
        done = _("{bet} was taken.", bet=bet)
    else:
        done = _("{bet} lost {amount}.", bet=bet, amount=money(-net))
    fault = Fault("wrong-pay", done, payment.wager, *cost_of(net - right))
    return _WrongPay(fault, [(it, *verdict_and_sums(house, it)) for it in settlements])


def _misdeal(coup: Coup) -> Fault | None:
    if not (side := coup.misdealt):
        return None
    ruling = coup.ruling(side)
    if ruling.draws:
        should = _("{side} should have drawn.", side=NAMES[side])
    else:
        should = _("{side} should have stood.", side=NAMES[side])
    if rightful := rightful_coup(coup):
        result = _("By the rules: {result}.", result=rightful.result)
    else:
        result = _("The rightful result needs a card that was never drawn.")
    return Fault(_DRAWING_CODES[side, ruling.draws], sentences(should, ruling.reason, result))


def _wrong_calls(record: Record, coup: Coup, play: _Play) -> Iterator[Fault]:
    for side, called, right in (
        (SIDES[0], record.player_total, play.player_total),
        (SIDES[1], record.banker_total, play.banker_total),
    ):
        if called is not None and called != right:
            message = _(
                "{side} was called {called}, but {cards} makes {total}.",
                side=NAMES[side],
                called=called,
                cards=spell(coup.hand(side)),
                total=right,
            )
            yield Fault("wrong-total", message)
    if record.winner and record.winner != play.winner:
        message = _(
            "{winner} was called, but the cards say: {result}.",
            winner=NAMES[record.winner],
            result=coup.result,
        )
        yield Fault("wrong-winner", message)
