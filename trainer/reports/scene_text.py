"""A question as lines of text, for plain mode and worksheets, and the words all fronts share."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import assert_never

from trainer.catalogs import ENGLISH
from trainer.glyphs import cells_in
from trainer.language import N_, _, language, listed, ngettext, sentences
from trainer.practice.chip_faces import chip_faces, stack_words
from trainer.practice.forms.picks import Picks, spelt_out
from trainer.practice.kinds.draw import RuleRow
from trainer.practice.question import Question
from trainer.practice.scene import (
    Beside,
    BuyIn,
    Called,
    Cards,
    ChipsMove,
    ChipStack,
    CutCard,
    Debt,
    DrawingRule,
    GivesUp,
    Layout,
    Limits,
    LoneCard,
    NewShoe,
    Note,
    Occasion,
    Part,
    Rack,
    Scene,
    Seat,
    Settled,
    Stake,
    Terms,
    Wins,
    Worded,
)
from trainer.rules import tableau
from trainer.rules.cards import faces
from trainer.rules.chips import Stack, stack_for
from trainer.rules.coup import NAMES, SIDES, Coup
from trainer.rules.house import House
from trainer.rules.money import Money
from trainer.words import printable

_PLACES = {
    "turned-up": N_("Turned up: {card}"),
    "extra": N_("Beside the hands: one more card, {card}"),
    "in-shoe": N_("Next card in the shoe: {card}"),
}
_OCCASIONS: dict[Occasion, str] = {
    "leaving": N_("The bettor is leaving."),
    "shoe-ends": N_("The shoe has ended."),
    "closing": N_("The table is closing."),
}


def question_lines(question: Question) -> list[str]:
    """The prompt comes last."""
    if question.steps:
        shown = [line for lines in step_lines(question.steps) for line in lines]
    else:
        shown = scene_lines(question.scene)
    first, *later = question.form.offered() if isinstance(question.form, Picks) else [()]
    keys = [_("Keys: {keys}", keys=spelt_out(first))] if first else []
    keys += [_("Then: {choices}", choices=spelt_out(options)) for options in later]
    return [*shown, *keys, question.prompt]


def scene_lines(scene: Scene) -> list[str]:
    return [line for part in scene.parts for line in part_lines(scene.house, part)]


def named_lines(house: House, part: Part) -> list[str]:
    """For paper, where bets and chips go by their names. Plain mode gives their keys."""
    if isinstance(part, Rack):
        chips = (f"{face.colour} {house.money(value)}" for value, face in chip_faces(house).items())
        return [_("Chips: {chips}", chips=listed(chips, ","))]
    if isinstance(part, Stake):
        stake = _amount(house, part.amount, part.as_chips)
        return [_("Bet: {bet} {stake}", bet=house.bets[part.bet].label, stake=stake)]
    return part_lines(house, part)


def part_lines(house: House, part: Part) -> list[str]:
    match part:
        case Cards():
            return [part.coup.in_words]
        case LoneCard():
            return [_(_PLACES[part.place], card=part.card or _("face down"))]
        case Stake():
            stake = _amount(house, part.amount, part.as_chips)
            return [_("Bet: {bet} {stake}", bet=_bet(house, part.bet), stake=stake)]
        case ChipStack():
            return [_("Stack: {chips}", chips=stack_words(chip_faces(house), part.stack))]
        case Rack():
            faces = chip_faces(house).items()
            chips = (f"{face.colour} {house.money(value)} ({face.key})" for value, face in faces)
            return [_("Chips: {chips}", chips=listed(chips, ","))]
        case Terms():
            return [_("House: {house}, {terms}", house=house.label, terms=house.commission_terms)]
        case Limits():
            rows = sign(house, part)
            return [_("Limits for {bets}: {limits}", bets=bets, limits=it) for bets, it in rows]
        case Layout():
            # Read aloud, the whole layout before every call would bury the cards.
            return list(_seat_lines(house, part)) if part.matters else []
        case _:
            return [in_words(house, part)]


def in_words(house: House, part: Worded) -> str:
    """The parts that every front end gives in words."""
    money = house.money
    match part:
        case Note():
            return printable(_(part.text))
        case Wins():
            return _wins(house, part)
        case NewShoe():
            return ngettext(
                "A new shoe of {count} deck.", "A new shoe of {count} decks.", house.decks
            )
        case DrawingRule(banker=int(banker)):
            return tableau.banker_rule(banker)
        case DrawingRule():
            return sentences(
                _(tableau.NATURAL_RULE), _(tableau.PLAYER_RULE), _(tableau.PLAYER_STOOD_RULE)
            )
        case Beside():
            bet = house.bets[part.bet].label
            return _("Beside it: {bet} {stake}", bet=bet, stake=money(part.amount))
        case Called():
            return _called(part)
        case Settled():
            return _settled(house, part)
        case Debt():
            debt = _(
                "Seat {seat} owes {owed} and hands over {handed}.",
                seat=part.seat,
                owed=money(part.owed),
                handed=money(part.handed_over),
            )
            return sentences(_(_OCCASIONS[part.occasion]), debt)
        case BuyIn():
            return _(
                "A bettor puts down {cash} in cash, and wants to bet {stake}.",
                cash=money(part.cash),
                stake=money(part.first_bet),
            )
        case CutCard(before_it=True):
            return _("The cut card shows before the first card of coup {coup}.", coup=part.coup)
        case CutCard():
            return _("The cut card showed during coup {coup}.", coup=part.coup)
        case GivesUp():
            return _("Seat {seat} wants to give up the shoe.", seat=part.seat)
        case ChipsMove():
            return _("The bettor in seat {seat} moves some chips.", seat=part.seat)
        case _:
            assert_never(part)


def _wins(house: House, part: Wins) -> str:
    bet = house.bets[part.bet]
    line = bet.line_for(part.coup)
    terms = line.terms if line else ""
    return _("{result}. {bet} pays {terms}.", result=part.coup.result, bet=bet.label, terms=terms)


def _called(part: Called) -> str:
    totals = zip(SIDES, (part.player_total, part.banker_total), strict=True)
    calls = [f"{NAMES[side]} {total}" for side, total in totals if total is not None]
    if part.winner:
        calls.append(
            _("Tie") if part.winner == "tie" else _("{hand} wins", hand=NAMES[part.winner])
        )
    return _("Called: {calls}", calls=listed(calls, ",")) if calls else _("No call is recorded.")


def _settled(house: House, part: Settled) -> str:
    wager = {"bet": house.bets[part.bet].label, "stake": house.money(part.amount)}
    got = part.paid if part.net is None else part.net
    if got is None:
        return _("No pay recorded: {bet} {stake}", **wager)
    if got > 0:
        return _("Settled: {bet} {stake} paid {amount}", amount=house.money(got), **wager)
    if got == -part.amount:
        return _("Settled: {bet} {stake} taken", **wager)
    if got < 0:
        return _("Settled: {bet} {stake} lost {amount}", amount=house.money(-got), **wager)
    if part.net is None:
        return _("Settled: {bet} {stake} not paid", **wager)
    return _("Settled: {bet} {stake} pushed", **wager)


def step_lines(steps: Sequence[Scene]) -> list[list[str]]:
    """A watched coup, told step by step.

    What the dealer does is told. What a bettor does is not: the seats are read out with each new
    card, whether or not a bet has moved.
    """
    first = Scene(steps[0].house, ())
    return [list(_step(before, after)) for before, after in pairwise([first, *steps])]


def _step(before: Scene, after: Scene) -> Iterator[str]:
    house, was, layout = after.house, before.find(Layout), after.find(Layout)
    assert layout
    for part in after.parts:
        if part not in before.parts and part is not layout:
            yield from part_lines(house, part)
    if before.coup and not after.coup:
        yield _("The dealer clears the cards.")
    elif not was or after.coup != before.coup or (not after.coup and layout.seats != was.seats):
        yield from _seat_lines(house, layout)
    else:
        for old, new in zip(was.seats, layout.seats, strict=True):
            yield from _dealt_with(house, old, new, layout.as_chips)
    if layout.call and not (was and was.call == layout.call and after.coup == before.coup):
        yield _('The dealer says: "{call}"', call=layout.call)


def _dealt_with(house: House, old: Seat, new: Seat, as_chips: bool) -> Iterator[str]:
    for bet, stake in old.stakes.items():
        amount = _amount(house, stake, as_chips)
        facts = {"seat": new.number, "bet": _bet(house, bet), "stake": amount}
        if bet not in new.stakes:
            yield _("Seat {seat}: the dealer takes {bet} {stake}.", **facts)
        elif bet in new.winnings and bet not in old.winnings:
            pay = _amount(house, new.winnings[bet], as_chips)
            yield _("Seat {seat}: the dealer pays {pay} on {bet} {stake}.", pay=pay, **facts)
    if marked := new.owed - old.owed:
        amount = house.money(marked, cents=True)
        yield _("Seat {seat}: the dealer marks {amount}.", seat=new.number, amount=amount)


def hands_words(coup: Coup) -> str:
    return _(
        "Player {player}, Banker {banker}", player=faces(coup.player), banker=faces(coup.banker)
    )


def stake_title(house: House, bet: str, layout: Layout | None) -> str:
    name = house.bets[bet].label
    if layout and layout.in_hand:
        return _("Seat {seat} on {bet}", seat=layout.in_hand, bet=name)
    return _("Bet on {bet}", bet=name)


def latest_pay(layout: Layout) -> tuple[str, Money, Money] | None:
    """At the seat being dealt with: the bet that was paid last, its stake and its winnings."""
    for seat in layout.seats:
        if seat.number == layout.in_hand and seat.winnings:
            bet, winnings = [*seat.winnings.items()][-1]
            return (bet, seat.stakes[bet], winnings) if bet in seat.stakes else None
    return None


def as_stack(house: House, amount: Money, as_chips: bool) -> Stack | None:
    """The chips that show a stake; None where it is shown in figures."""
    return stack_for(amount, house.chips) if as_chips else None


def sign(house: House, limits: Limits) -> list[tuple[str, str]]:
    """The table's sign: each group of bets, and the limits that they share."""
    money, groups = house.money, defaultdict(list)
    for bet in map(house.bets.__getitem__, limits.bets):
        terms = [_("{least} to {most}", least=money(bet.minimum), most=money(bet.maximum))]
        if limits.stakes_only:
            terms.append(_("in steps of {step}", step=money(bet.step)))
        if bet.needs and not limits.stakes_only:
            terms.append(_("beside {bets}", bets=house.needed_beside(bet)))
        if bet.excludes and not limits.stakes_only:
            rivals = listed((house.bets[key].label for key in bet.excludes), "or")
            terms.append(_("not with {bets}", bets=rivals))
        groups[listed(terms, ",")].append(bet.label)
    rows = [(listed(names), terms) for terms, names in groups.items()]
    if house.differential and len(limits.bets) > 1:
        apart = _("at most {amount} apart", amount=money(house.differential))
        rows.append((_("Player against Banker"), apart))
    return rows


def rule_row_lines(row: RuleRow) -> list[str]:
    """With this hand's cell in brackets."""
    room = max(13, *(cells_in(title) + 1 for title, _cells in row.cells))
    return [
        title
        + " " * (room - cells_in(title))
        + " ".join(f"[{cell}]" if at == row.here else f" {cell} " for at, cell in enumerate(cells))
        for title, cells in row.cells
    ]


def _bet(house: House, key: str) -> str:
    """Plain mode gives a bet's key, which scripts read. But a key is a word only in English."""
    return key if language() == ENGLISH else house.bets[key].label


def _amount(house: House, amount: Money, as_chips: bool) -> str:
    stack = as_stack(house, amount, as_chips)
    return stack_words(chip_faces(house), stack) if stack else house.money(amount, cents=True)


def _seat_lines(house: House, layout: Layout) -> Iterator[str]:
    for seat in layout.seats:
        if not seat.taken or layout.in_hand not in (None, seat.number):
            continue
        stakes = []
        for bet, stake in seat.stakes.items():
            words = f"{_bet(house, bet)} {_amount(house, stake, layout.as_chips)}"
            stakes.append(_("{stake} (paid)", stake=words) if bet in seat.paid else words)
        facts = [listed(stakes, ",") or _("no bet")]
        if seat.number == layout.holder:
            facts.append(_("holds the shoe"))
        if seat.owed:
            facts.append(_("owes {amount}", amount=house.money(seat.owed, cents=True)))
        yield _("Seat {seat}: {facts}", seat=seat.number, facts=listed(facts, ";"))
