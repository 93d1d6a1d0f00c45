"""The quick way to the answer, for each case that has one."""

from fractions import Fraction

from trainer.language import N_, _, sentences
from trainer.practice.drill import starts_of
from trainer.rules.bets import PayLine
from trainer.rules.house import House
from trainer.rules.tableau import NATURAL_RULE, PLAYER_STOOD_RULE, banker_rule

_FIVE_PERCENT = Fraction(1, 20)
_DROP_TENS = N_("Do not add tens and picture cards. Read only the other cards: K 7 is 7.")
_MAKE_TEN = N_("Drop cards that make ten: A 9, 2 8, 3 7, 4 6 and 5 5 are all 0.")
_PAST_TEN = N_("Drop the ten as you add. A 9 takes 1 away and an 8 takes 2 away: 7 and 9 is 6.")
_NATURALS_FIRST = N_("Look at both totals for an 8 or a 9 first.")
_TENTH_AND_HALF = N_("For 5%, take a tenth, and then half of it: 70 gives 7, and then 3.50.")

# By the start of a skill's name. The longest that fits is used.
_SHORTCUTS = {
    "total": N_("Read the cards as one picture, and do not count the spots."),
    "total.two.ace": N_("An ace only moves the total up by one: A 6 is 7."),
    "total.three.ace": N_("Add the other two cards first. Then go up by one for the ace."),
    "total.two.court": _DROP_TENS,
    "total.two.ten-card": _DROP_TENS,
    "total.three.court": _DROP_TENS,
    "total.three.ten-card": _DROP_TENS,
    "total.two.exactly-ten": _MAKE_TEN,
    "total.three.exactly-ten": _MAKE_TEN,
    "total.two.past-ten": _PAST_TEN,
    "total.three.past-ten": _PAST_TEN,
    "total.three.past-twenty": _PAST_TEN,
    "draw.player": N_("With no natural on the table, ask one thing: has Player less than 6?"),
    "winner": N_("Keep each total in mind as you call it. Then compare just two numbers."),
    "payout": N_("Decide first if the bet wins, loses or pushes. Only a win needs a sum."),
    "change": N_("Count up from what is owed to what was handed over."),
    "stack": N_("Start with the highest colour. Count each colour once, and keep a running sum."),
    "chips": N_("Build the pay from the highest chip down, and keep only what is left in mind."),
    "chips.even-money": N_("Even money needs no sum: match the stake, colour for colour."),
    "buy-in": N_("First set out the chips for the bet. Give the rest in high chips."),
    "colour-up": N_("Learn how many of each chip make the next one, and change them in groups."),
    "call": N_("A call has one order: the new totals, and then the next card or the result."),
    "audit": N_("Check in one order: the cards, the totals, the winner and then the money."),
}


def shortcut_for(skill: str, house: House) -> str:
    """Empty if there is none: some things can only be learnt by heart."""
    starts = reversed(starts_of(skill))
    listed = next((_(_SHORTCUTS[start]) for start in starts if start in _SHORTCUTS), "")
    return _for_the_case(skill.split("."), house) or listed


def _for_the_case(skill: list[str], house: House) -> str:
    """Those that depend on the tableau, or on the house's odds."""
    match skill:
        case ["draw", _side, "natural" | "against-natural"]:
            return sentences(_(_NATURALS_FIRST), _(NATURAL_RULE))
        case ["draw", "banker", _total, "stood"]:
            return sentences(_("It is the same as Player's rule."), _(PLAYER_STOOD_RULE))
        case ["draw", "banker", "4" | "5" | "6" as total, _third]:
            steps = _("For Banker 4, 5 and 6, start at 2, 4 and 6, and always end at 7.")
            return sentences(steps, banker_rule(int(total)))
        case ["draw", "banker", "3", _third]:
            return sentences(_("Look only for an 8."), banker_rule(3))
        case ["draw", "banker", total, _third]:
            return sentences(_("You need not read the third card."), banker_rule(int(total)))
        case ["commission", *_sort]:
            rates = {line.commission for bet in house.bets.values() for line in bet.pays}
            return _commission(max(rates)) if len(rates - {0}) == 1 else ""
        case ["payout", _sort, bet_key, key, *details] if "near" not in details:
            bet = house.bets.get(bet_key)
            wins = [line for line in bet.pays if line.key == key and line.odds] if bet else []
            return _win(wins[0], house) if wins else ""
    return ""


def _commission(rate: Fraction) -> str:
    if rate == _FIVE_PERCENT:
        return _(_TENTH_AND_HALF)
    percent = f"{float(100 * rate):g}"
    return _("Move the point two places for 1%. Then multiply by {percent}.", percent=percent)


def _win(line: PayLine, house: House) -> str:
    if line.commission and not house.commission.marked:
        return sentences(_commission(line.commission), _("Take that off the win."))
    if line.multiple == 1:
        return _("Even money needs no sum: the pay is the stake.")
    if line.multiple == Fraction(1, 2):
        return _("Split the stake to halve it: half of 70 is 30 and 5, or 35.")
    if line.multiple == 1 - _FIVE_PERCENT:
        return sentences(_(_TENTH_AND_HALF), _("Take that off the stake."))
    if line.multiple == 8:
        return _("For 8 to 1, double three times: 15 gives 30, 60 and 120.")
    if line.multiple == 9:
        return _("For 9 to 1, take ten times the stake, less the stake: 15 gives 150 less 15.")
    if line.multiple == 11:
        return _("For 11 to 1, take ten times the stake, and add the stake: 15 gives 150 and 15.")
    if line.multiple == 25:
        return _("For 25 to 1, add two zeros and halve twice: 12 gives 1,200, 600 and 300.")
    if line.multiple % 10 == 0:
        times = line.multiple // 10
        return _("Multiply by {times}, and then by ten.", times=times) if times > 1 else ""
    return _("Learn the pay for one chip of each colour. Then count the chips.")
