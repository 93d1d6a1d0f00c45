import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.rules import Card, Coup, CroupierError, parse_cards, total
from trainer.rules.cards import DECK, spell

cards = st.sampled_from(DECK)


def test_an_ace_counts_1_pips_themselves_and_tens_and_courts_0():
    values = [card.value for card in parse_cards("A 2 3 4 5 6 7 8 9 T J Q K 0")]
    assert values == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(("hand", "expected"), [("6 4", 0), ("8 7", 5), ("9 9 9", 7), ("K A", 1)])
def test_a_total_is_the_last_digit_of_the_sum(hand, expected):
    assert total(parse_cards(hand)) == expected


def test_cards_are_read_in_any_case_with_or_without_suits():
    assert parse_cards(" aH 10d\tk ") == (Card("A", "h"), Card("T", "d"), Card("K", ""))


def test_every_card_is_read_as_it_is_written():
    assert len(set(DECK)) == 52
    assert parse_cards(spell(DECK)) == DECK


@pytest.mark.parametrize("word", ["1", "11", "Ax", "Ahd", "hA", "100"])
def test_what_is_not_a_card_is_quoted(word):
    with pytest.raises(CroupierError) as refusal:
        parse_cards(f"Ah {word}")
    assert str(refusal.value) == f'"{word}" is not a card. Write cards like "Ah", "Td" or "7".'


@pytest.mark.parametrize(
    ("player", "banker", "found"),
    [("A", "2 3", 'Player has 1 card, "A".'), ("A 2", "2 3 4 5", 'Banker has 4 cards, "2 3 4 5".')],
)
def test_a_hand_has_two_or_three_cards(player, banker, found):
    with pytest.raises(CroupierError) as refusal:
        Coup.parse(player, banker)
    assert str(refusal.value) == f"{found} A hand has two or three."


@pytest.mark.parametrize("question", ["hand", "total", "ruling", "before"])
def test_a_misspelt_side_is_not_taken_for_banker(question):
    with pytest.raises(CroupierError) as refusal:
        getattr(Coup.parse("A 2", "3 4"), question)("Player")
    assert str(refusal.value) == '"Player" is not a hand. Write "player" or "banker".'


def test_cards_go_player_banker_player_banker():
    coup = Coup.deal(parse_cards("Ah 2s 3d Kc 5h 6d"))
    assert str(coup) == "Player: Ah 3d 5h | Banker: 2s Kc 6d"


def test_the_fifth_card_is_bankers_when_player_stands():
    assert Coup.deal(parse_cards("K 2 6 3 4 9")) == Coup.parse("K 6", "2 3 4")


def test_a_coup_is_left_unfinished_when_the_cards_run_out():
    assert Coup.deal(parse_cards("A 2 3 K")).next_card == "player"
    assert Coup.deal(parse_cards("A 2 3 K 5")).next_card == "banker"


@given(st.lists(cards, min_size=6, max_size=6))
def test_dealing_takes_just_the_cards_that_the_rules_call_for(six):
    shoe = iter(six)
    coup = Coup.deal(shoe)
    assert [*coup.dealt, *shoe] == six
    assert coup.next_card is None
    for side in ("player", "banker"):
        assert coup.ruling(side).draws == (len(coup.hand(side)) == 3)
        assert coup.before(side).ruling(side) == coup.ruling(side)


def test_a_coup_can_be_wound_back_to_either_decision():
    coup = Coup.parse("A 3 5", "2 K 6")
    assert coup.before("player") == Coup.parse("A 3", "2 K")
    assert coup.before("banker") == Coup.parse("A 3 5", "2 K")


def test_a_three_card_8_or_9_is_no_natural():
    assert not Coup.parse("A 3 5", "2 K 6").natural
    assert Coup.parse("4 4 5", "K 2").natural
    assert Coup.parse("K 2", "4 4 5").natural


@pytest.mark.parametrize(("player", "banker"), [("K 6 2", "K 2"), ("K 2", "K 2 3")])
def test_no_card_is_due_after_a_misdeal(player, banker):
    assert Coup.parse(player, banker).next_card is None


@pytest.mark.parametrize(
    ("player", "banker", "winner", "call"),
    [
        ("4 5", "K 8", "player", "Player wins, 9 over 8"),
        ("K 6", "K 7", "banker", "Banker wins, 7 over 6"),
        ("A 4 8", "K 3", "tie", "Tie, 3 all"),
    ],
)
def test_the_higher_total_wins(player, banker, winner, call):
    coup = Coup.parse(player, banker)
    assert (coup.winner, coup.result) == (winner, call)
