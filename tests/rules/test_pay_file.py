import pytest

from tests.rules.houses import house_paying, house_with
from trainer.rules import CroupierError

EVEN = 'odds = "1:1"'
NEVER = "can never hold. Change or remove a condition."
PERCENTAGE = 'Write a percentage under 100 in quotes, such as "5%".'
WINNING_HAND = (
    'this counts the winning hand. Add winner = "player" or "banker", '
    "or use player_cards or banker_cards."
)


def refusal(*lines, settings=""):
    with pytest.raises(CroupierError) as refused:
        house_paying(*lines, settings=settings)
    place, message = str(refused.value).split("bets.extra.")
    assert place == "riverside.toml: "
    return message


@pytest.mark.parametrize(
    "odds", ["8 for 1", "8", "0:1", "1:0", "-1:1", "1.000:1", "1,0000:1", "8:1:1", "evens", ""]
)
def test_odds_that_are_not_odds_are_refused(odds):
    assert refusal(f'odds = "{odds}"') == (
        f'pays[0].odds: "{odds}" is not odds. Write "8:1", "push" or "lose".'
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("total = 6", 'odds: this key is missing. Write "8:1", "push" or "lose", in quotes.'),
        ("odds = 8", 'odds: found 8. Write "8:1", "push" or "lose", in quotes.'),
        (
            'odds = "push", commission = "5%"',
            "commission: this line wins nothing to take it from. Remove it.",
        ),
    ],
)
def test_a_line_must_say_what_it_pays(line, message):
    assert refusal(line) == f"pays[0].{message}"


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ('winer = "tie"', 'winer: there is no such key. Did you mean "winner"?'),
        ('winner = "bank"', 'winner: found "bank". Write "player", "banker" or "tie".'),
        ("total = 10", "total: found 10. Write a whole number from 0 to 9."),
        ("cards = 4", "cards: found 4. Write a whole number from 2 to 3."),
        ("margin = 0", "margin: found 0. Write a whole number from 1 to 9."),
        ("dealt = 3", "dealt: found 3. Write a whole number from 4 to 6."),
        ("natural = 8", "natural: found 8. Write true or false."),
        ("pair = true", 'pair: found true. Write "player", "banker", "either", "both" or "twin".'),
        ("cards = 2", f"cards: {WINNING_HAND}"),
        ('cards = 2, winner = "tie"', f"cards: {WINNING_HAND}"),
        ("suited = true", 'suited: this describes a pair. Add one, such as pair = "either".'),
        (
            'pair = "both", suited = false',
            "suited: found false. Write true, or leave it out and put the suited line first.",
        ),
        ("commission = 0.05", f"commission: found 0.05. {PERCENTAGE}"),
        ('commission = "5"', f'commission: found "5". {PERCENTAGE}'),
        ('commission = "100%"', f'commission: found "100%". {PERCENTAGE}'),
    ],
)
def test_a_bad_condition_is_refused_with_what_would_work(condition, message):
    assert refusal(f"{condition}, {EVEN}") == f"pays[0].{message}"


@pytest.mark.parametrize(
    ("conditions", "words"),
    [
        ('winner = "banker", total = 0', "Banker wins with 0"),
        ('winner = "tie", margin = 1', "the hands tie by 1"),
        ("total = 3, margin = 4", "either hand wins with 3 by 4"),
        ("natural = true, total = 7", "the best hand is a natural 7"),
        ('winner = "player", natural = true, cards = 3', "Player wins with a three-card natural"),
        ('winner = "player", total = 5, cards = 2', "Player wins with a two-card 5"),
        (
            'winner = "player", total = 7, cards = 2, pair = "player"',
            "Player wins with a two-card 7 and Player starts with a pair",
        ),
    ],
)
def test_a_line_that_can_never_hold_is_refused(conditions, words):
    assert refusal(f"{conditions}, {EVEN}") == f'pays[0]: "{words}" {NEVER}'


def test_a_suited_pair_needs_a_second_deck():
    line = f'pair = "player", suited = true, {EVEN}'
    assert refusal(line, settings="decks = 1").endswith(NEVER)
    assert house_paying(line, settings="decks = 2").bets["extra"].pays[0].suited


@pytest.mark.parametrize(
    ("conditions", "words", "earlier"),
    [
        (['winner = "banker"', 'winner = "banker", total = 6'], "Banker wins with 6", "pays[0]"),
        (["dealt = 4", "dealt = 4"], "four cards are dealt", "pays[0]"),
        (
            ["total = 8", "total = 1", "total = 9", "natural = true"],
            "the best hand is a natural",
            "pays[0] or pays[2]",
        ),
    ],
)
def test_a_line_that_earlier_lines_always_hide_is_refused(conditions, words, earlier):
    assert refusal(*(f"{condition}, {EVEN}" for condition in conditions)) == (
        f'pays[{len(conditions) - 1}]: "{words}" is always hidden by {earlier}. '
        "Move it up, or remove it."
    )


def test_a_bet_has_1_to_60_lines():
    wins = [
        f'winner = "{side}", total = {total}, margin = {margin}, {EVEN}'
        for side in ("player", "banker")
        for total in range(1, 10)
        for margin in range(1, total + 1)
    ]
    assert len(house_paying(*wins[:60]).bets["extra"].pays) == 60
    assert refusal(*wins[:61]) == "pays: found 61 lines. A bet has at most 60."
    assert refusal() == (
        'pays: found []. Write a list of pay lines, such as [{ winner = "tie", odds = "8:1" }].'
    )


def test_a_bet_with_no_lines_is_refused():
    with pytest.raises(CroupierError, match=r"bets\.x\.pays: this key is missing"):
        house_with("[bets.x]")
