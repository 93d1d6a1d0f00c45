"""The pages that say what a house's file means: its rules, and its odds."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from trainer.language import N_, _, figure, listed, ngettext, pgettext
from trainer.practice.chip_faces import chip_faces
from trainer.reports.page import Block, Listing, Page, Section, Words, figures, plain_listing
from trainer.rules import House, Odds, tableau
from trainer.rules.bets import Bet
from trainer.rules.coup import NAMES
from trainer.rules.remedies import IRREGULARITY_LABELS, REMEDY_SENTENCES, remedy_for


def rules_page(house: House) -> Page:
    """Everything that a dealer must know to work this house's table."""
    how = _('Odds are "to one". Use the first line that is true. If none is, the bet loses.')
    sections = [
        Section(_("Drawing rules"), _drawing_rules()),
        Section(_("Pay table"), [Words(how), pay_table(house.bets.values())]),
        Section(_("Limits"), [_limits(house), *map(Words, _limit_rules(house))]),
        Section(_("At the table"), [_procedure(house)]),
        Section(_("Calls"), [calls_listing(house)]),
        Section(_("When something goes wrong"), _remedies(house)),
    ]
    title = ngettext(
        "{house}: {count} deck", "{house}: {count} decks", house.decks, house=house.label
    )
    return Page(title, sections)


def odds_page(house: House, odds: Odds) -> Page:
    """The chance of each result, and each bet's chances and edge."""
    deals = sum(odds.ways.values())
    results = [
        (NAMES[winner], _percent(Fraction(ways, deals)), figure(ways))
        for winner, ways in odds.ways.items()
    ]
    named = [(house.bets[key].label, bet) for key, bet in odds.bets.items()]
    bets = [
        (name, *map(_percent, (bet.win, bet.push, 1 - bet.win - bet.push, bet.edge)))
        for name, bet in named
    ]
    blocks: list[Block] = [
        figures([_("Result"), _("Chance"), _("Ways to deal six cards")], results),
        figures([_("Bet"), _("Wins"), _("Pushes"), _("Loses"), _("House edge")], bets),
        Words(_("The edge counts pushes as bets made, and comes before any rounding of money.")),
    ]
    blocks += [
        Words(_("{bet} favours the bettor. Check its pay lines.", bet=name), tone="warn")
        for name, bet in named
        if bet.edge < 0
    ]
    title = ngettext(
        "{house}: exact odds off a full shoe of {count} deck",
        "{house}: exact odds off a full shoe of {count} decks",
        odds.decks,
        house=house.label,
    )
    return Page(title, [Section("", blocks)])


def _percent(share: Fraction) -> str:
    return f"{float(round(share * 100, 4)):.4f}%"


def _drawing_rules() -> list[Block]:
    draws, stands = pgettext("short for draws", "D"), pgettext("short for stands", "S")

    def cell(banker: int, third: int | None) -> Words:
        return Words(draws) if tableau.banker_draws(banker, third) else Words(stands, tone="muted")

    values = sorted(tableau.ANY_CARD)
    rows = [
        [
            Words(str(banker)),
            *(cell(banker, third) for third in (*values, None)),
            Words(tableau.card_values(against) or _("never")),
        ]
        for banker, against in tableau.BANKER_DRAWS_AGAINST.items()
    ]
    rules = tableau.NATURAL_RULE, tableau.PLAYER_RULE, tableau.PLAYER_STOOD_RULE
    how = N_(
        "When Player draws, Banker goes by the value of that card ({draws} draws, {stands} stands):"
    )
    # Translators: Player took no third card.
    headings = [f">{NAMES['banker']}", *map(str, values), _("Stood"), _("Draws when the card is")]
    return [
        *(Words(_(rule)) for rule in rules),
        Words(_(how, draws=draws, stands=stands)),
        Listing("", headings, rows),
    ]


def pay_table(bets: Iterable[Bet]) -> Listing:
    rows = [
        ("" if index else bet.label, line.terms, line.when)
        for bet in bets
        for index, line in enumerate(bet.pays)
    ]
    return plain_listing([_("Bet"), _("Pays"), _("When")], rows)


def _limits(house: House) -> Listing:
    rows = [
        (bet.label, *map(house.money, (bet.minimum, bet.maximum, bet.step)))
        for bet in house.bets.values()
    ]
    return figures([_("Bet"), _("Minimum"), _("Maximum"), _("Steps of")], rows)


def _limit_rules(house: House) -> Iterator[str]:
    for bet in house.bets.values():
        if bet.needs:
            yield _(
                "{bet} is allowed only beside a {other} bet.",
                bet=bet.label,
                other=house.needed_beside(bet),
            )
        if bet.excludes:
            others = listed((house.bets[key].label for key in bet.excludes), "or")
            yield _(
                "A seat that bets on {bet} may not also bet on {other}.",
                bet=bet.label,
                other=others,
            )
    if house.differential:
        yield _(
            "The differential is {limit}. All the Player bets and "
            "all the Banker bets may not differ by more than this.",
            limit=house.money(house.differential),
        )


def _procedure(house: House) -> Listing:
    unit = house.money(house.unit)
    topics = {
        _("Commission"): list(_commission(house)),
        # Translators: what is paid, without the stake.
        _("Winnings"): [_rounded(house.round_winnings, unit)],
        _("Chips"): [
            f"{house.money(value)} {face.colour}"
            for value, face in reversed(chip_faces(house).items())
        ],
        _("Seats"): [listed(house.seats)],
        # Translators: a heading, about how bets are paid.
        _("Paying"): [
            _("Take every losing bet, from the highest seat down.")
            if house.takes_highest_first
            else _("Take every losing bet, from the lowest seat up."),
            _("Then pay the highest seat first.")
            if house.highest_first
            else _("Then pay the lowest seat first."),
        ],
        _("Shoe"): list(_shoe(house)),
    }
    rows = [
        ("" if index else topic, line)
        for topic, lines in topics.items()
        for index, line in enumerate(lines)
    ]
    return plain_listing(["", ""], rows)


def _rounded(way: str, step: str) -> str:
    if way == "up":
        return _("Rounded up to a multiple of {step}.", step=step)
    return _("Rounded down to a multiple of {step}.", step=step)


def _commission(house: House) -> Iterator[str]:
    if not house.takes_commission:
        yield _("None.")
        return
    rule = house.commission
    if rule.marked:
        yield _("A win is paid in full. The commission is marked against the seat.")
        yield _("It is collected when the shoe ends or the bettor leaves.")
    else:
        yield _("Withheld from each win.")
    yield _rounded(rule.round, house.money(rule.round_to))


def _shoe(house: House) -> Iterator[str]:
    shoe = house.shoe
    yield house.burn_rule
    yield _("The cut card has {cards} cards behind it.", cards=shoe.cut_card)
    yield house.cut_card_rule
    if shoe.passes:
        yield _("The shoe goes to the next seat when Player wins, or when its holder gives it up.")
    else:
        yield _("The croupier keeps the shoe.")


def calls_listing(house: House) -> Listing:
    calls = house.calls
    rows = [
        (_("Before the first card"), calls.close),
        (_("Player's total"), calls.say_total("player", 5)),
        (_("Banker's total"), calls.say_total("banker", 7)),
        (_("A natural"), calls.say_total("player", 8, two_cards=True) if calls.naturals else ""),
        (_("A hand draws"), calls.say_draw("player")),
        (_("A hand stands"), calls.say_stand("banker")),
        (_("A hand wins"), calls.say_win("banker", 7, 4)),
        (_("A natural wins"), calls.say_win("player", 8, 4, natural=True)),
        (_("The hands tie"), calls.say_tie(7)),
    ]
    note = _("Call every stand.") if calls.stands else _("A stand need not be called.")
    said = [(when, call) for when, call in rows if call]
    return plain_listing([_("When"), _("Say, for example")], said, note=note)


def _remedies(house: House) -> list[Block]:
    rows = [
        (label, REMEDY_SENTENCES[remedy_for(house, case)])
        for case, label in IRREGULARITY_LABELS.items()
    ]
    return [
        Words(_("Stop and call the supervisor, who gives the ruling.")),
        plain_listing(
            [_("What happened"), _("The ruling")],
            rows,
            note=_("Rulings differ between houses. Check these against your own rule book."),
        ),
    ]
