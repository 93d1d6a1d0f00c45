from fractions import Fraction

import pytest

from tests.rules.houses import house_paying, house_with
from trainer.rules import Coup, load_house
from trainer.rules.working import commission_sum, explain


def explained(house, bet, cards, stake=3500):
    coup = Coup.parse(*cards.split("|"))
    return explain(house, house.settle(bet, stake, coup), coup)


EXPLANATIONS = {
    ("standard", "player", "K 7 | K 6"): "Pay $35. Player wins with 7 over 6. Player pays 1:1.",
    ("standard", "player", "K 6 | K 7"): (
        "Take. Banker wins with 7 over 6. Player pays only when Player wins."
    ),
    ("standard", "banker", "A 4 8 | K 3"): (
        "Push. The hands tie on 3. The Banker bet is not paid and not taken."
    ),
    ("standard", "banker", "K 6 | K 8"): (
        "Pay $33.25. Banker wins with 8 over 6. "
        "Commission on $35: a tenth is $3.50, and half of that is $1.75. $35 less $1.75 is $33.25."
    ),
    ("standard", "tie", "K 7 | K 7"): (
        "Pay $280. The hands tie on 7. Tie pays 8:1. $35 × 8 is $280."
    ),
    ("big-table", "banker", "K 6 | K 7"): (
        "Pay $35. Banker wins with 7 over 6. Pay in full, and mark $1.75 commission."
    ),
    ("ez", "banker", "K 6 | K 2 5"): (
        "Push. Banker wins with a three-card 7 over 6. The Banker bet is not paid and not taken."
    ),
    ("ez", "dragon-7", "K 6 | K 7"): (
        "Take. Banker wins with a two-card 7 over 6. "
        "Dragon 7 pays only when Banker wins with a three-card 7."
    ),
    ("ez", "dragon-7", "K 7 | K 2 5"): (
        "Take. The hands tie on 7. Dragon 7 pays only when Banker wins with a three-card 7."
    ),
    ("no-commission", "banker", "K 2 3 | K 6"): (
        "Pay $17.50. Banker wins with 6 over 5. Banker pays 1:2 when Banker wins with 6. "
        "Half of $35 is $17.50."
    ),
    ("no-commission", "banker", "K 6 | K 2 3"): (
        "Take. Player wins with 6 over 5. Banker pays only when Banker wins."
    ),
    ("no-commission", "player-pair", "Kh Qh 2c | 3s 4d"): (
        "Take. Player's K♥ Q♥ is not a pair. Player Pair pays only when Player starts with a pair."
    ),
    ("no-commission", "banker-pair", "K 2 | 4s 4d"): (
        "Pay $385. Banker's 4♠ 4♦ is a pair. Banker Pair pays 11:1. "
        "$35 × 11: 10 times is $350, plus $35 is $385."
    ),
    ("side-bets", "perfect-pair", "Kh Kd | 3s 5s"): (
        "Take. Player's K♥ K♦ is a pair, but not a suited pair. Banker's 3♠ 5♠ is not a pair. "
        "Perfect Pair pays only when either hand starts with a suited pair."
    ),
    ("side-bets", "perfect-pair", "K K | 4s 4s"): (
        "Pay $875. Player's K K is a pair. Banker's 4♠ 4♠ is a suited pair. "
        "Perfect Pair pays 25:1 when either hand starts with a suited pair. "
        "$35 × 25: 20 times is $700, plus $175 is $875."
    ),
    ("side-bets", "either-pair", "0h Kd | 4s 4d"): (
        "Pay $175. Player's 0♥ K♦ may be a pair. Banker's 4♠ 4♦ is a pair. "
        "Either Pair pays 5:1. $35 × 5 is $175."
    ),
    ("side-bets", "dragon-bonus-player", "K 9 | K Q"): (
        "Pay $35. Player wins with a natural 9 over 0, by 9. "
        "Dragon Bonus Player pays 1:1 when Player wins with a natural."
    ),
    ("side-bets", "dragon-bonus-player", "K 7 | K 2 2"): (
        "Take. Player wins with 7 over 4, by 3. Dragon Bonus Player does not pay on that. "
        "The closest win is when Player wins by 4 and there is no natural."
    ),
    ("side-bets", "dragon-bonus-banker", "K 8 | K 8"): (
        "Push. The hands tie on a natural 8. The Dragon Bonus Banker bet is not paid and not taken."
    ),
    ("side-bets", "lucky-6", "K 6 | K 2 5"): (
        "Take. Banker wins with a three-card 7 over 6. Lucky 6 does not pay on that. "
        "The closest win is when Banker wins with a three-card 6."
    ),
    ("side-bets", "dragon-bonus-banker", "K 8 | K 7"): (
        "Take. Player wins with a natural 8 over 7, by 1. "
        "Dragon Bonus Banker pays only when Banker wins."
    ),
    ("tiger", "tiger-pair", "4 4 | 9 9"): (
        "Pay HK$700. Player's 4 4 is a pair. Banker's 9 9 is a pair. "
        "The two pairs have different ranks. "
        "Tiger Pair pays 20:1 when each hand starts with a pair. HK$35 × 20 is HK$700."
    ),
    ("tiger", "tiger-pair", "4 5 | 9 8"): (
        "Take. Player's 4 5 is not a pair. Banker's 9 8 is not a pair. "
        "Tiger Pair pays only when either hand starts with a pair."
    ),
    ("side-bets", "small", "K 6 | K 2 5"): (
        "Take. The coup has five cards. Small pays only when four cards are dealt."
    ),
}


@pytest.mark.parametrize(("house", "bet", "cards"), EXPLANATIONS)
def test_an_explanation_gives_the_verdict_the_facts_and_the_sum(house, bet, cards):
    assert explained(load_house(house), bet, cards) == EXPLANATIONS[house, bet, cards]


@pytest.mark.parametrize(
    ("odds", "working"),
    [
        ("3:2", "$35 at 3:2 is $35 and half the stake, $17.50: $52.50."),
        ("5:2", "$35 at 5:2 is $70 and half the stake, $17.50: $87.50."),
        ("0.54:1", "1% of $35 is $0.35, and 54 of those make $18.90."),
        ("6:5", "$35 ÷ 5 is $7, and $7 × 6 is $42."),
        ("2:5", "$35 ÷ 5 is $7, and $7 × 2 is $14."),
        ("9:10", "$35 ÷ 10 is $3.50, and $3.50 × 9 is $31.50."),
        ("1:3", "$35 ÷ 3 is $11.6666…. Round it down to $11.66."),
        ("0.975:1", "$35 ÷ 40 is $0.875, and $0.875 × 39 is $34.125. Round it down to $34.12."),
        ("10:1", "$35 × 10 is $350."),
        ("40:1", "$35 × 40 is $1,400."),
        ("101:1", "$35 × 101 is $3,535."),
    ],
)
def test_winnings_are_worked_out_as_a_dealer_does_it_in_the_head(odds, working):
    words = explained(house_paying(f'dealt = 4, odds = "{odds}"'), "extra", "K 6 | K 7")
    assert words.endswith(f"when four cards are dealt. {working}")


def test_even_money_that_is_rounded_says_so():
    words = explained(house_with("unit = 1"), "player", "K 7 | K 6", stake=750)
    assert words.endswith("Player pays 1:1. $7.50 × 1 is $7.50. Round it down to $7.")


@pytest.mark.parametrize(
    ("condition", "facts"),
    [
        ("total = 8", "Banker wins with 8 over 6"),
        ("margin = 2", "Banker wins with 8 over 6, by 2"),
        ("natural = true", "Banker wins with a natural 8 over 6"),
        ('pair = "both"', "Player's 3 3 is a pair. Banker's 4 4 is a pair"),
        ("banker_total = 8", "Banker has 8"),
        ("player_cards = 2", "Player has a two-card 6"),
    ],
)
def test_the_facts_given_are_those_that_the_bet_turns_on(condition, facts):
    words = explained(house_paying(f'{condition}, odds = "1:1"'), "extra", "3 3 | 4 4")
    assert words.startswith(f"Pay $35. {facts}. ")


def test_a_suited_pair_line_adds_nothing_beside_a_line_for_any_pair():
    house = house_paying(
        'pair = "player", suited = true, odds = "20:1"', 'pair = "player", odds = "8:1"'
    )
    assert explained(house, "extra", "Kh 7h | K 7").endswith(
        "Extra pays only when Player starts with a pair."
    )


def test_the_line_offered_is_the_one_with_the_nearest_margin():
    house = house_paying('margin = 1, odds = "5:1"', 'margin = 9, odds = "9:1"')
    assert explained(house, "extra", "K 9 | K A").endswith("when either hand wins by 9.")


def test_a_line_that_loses_says_why():
    house = house_paying('winner = "tie", odds = "lose"', 'odds = "1:1"')
    words = explained(house, "extra", "K 7 | K 7")
    assert words == "Take. The hands tie on 7. Extra loses when the hands tie."


def test_a_bet_that_can_only_push_or_lose_is_explained_too():
    words = explained(house_paying('winner = "tie", odds = "push"'), "extra", "K 6 | K 7")
    assert words == "Take. Banker wins with 7 over 6. Extra loses."


@pytest.mark.parametrize(
    ("rule", "percent", "working"),
    [
        ("", 5, "a tenth is $1.20, and half of that is $0.60"),
        ("", 4, "1% is $0.12, so 4% is $0.48"),
        (
            *('round = "up", round_to = 0.25', 5),
            "a tenth is $1.20, and half of that is $0.60. Round it up to the next $0.25: $0.75",
        ),
        (
            *("round_to = 0.25", 4),
            "1% is $0.12, so 4% is $0.48. Round it down to a multiple of $0.25: $0.25",
        ),
        (
            *('round = "up", round_to = 12', 4),
            "1% is $0.12, so 4% is $0.48. Round it up to the next $12: $12",
        ),
        (
            *('round = "up", round_to = 25', 4),
            "1% is $0.12, so 4% is $0.48. Round it up to the next $25: $25. "
            "Commission is never more than the win, so it is $12",
        ),
    ],
)
def test_commission_is_worked_out_with_the_houses_rounding(rule, percent, working):
    house = house_with(f"commission = {{ {rule} }}")
    assert commission_sum(house, 1200, Fraction(percent, 100)) == f"Commission on $12: {working}."


def test_a_loss_is_explained_by_the_widest_line_alone():
    house = house_paying('pair = "both", odds = "100:1"', 'pair = "either", odds = "5:1"')
    coup = Coup.parse("K 7", "2 4")
    words = explain(house, house.settle("extra", 500, coup), coup)
    assert "pays only when either hand" in words
    assert "both" not in words
