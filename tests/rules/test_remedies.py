import pytest

from tests.rules.houses import house_with
from trainer.rules import Coup, Shoe
from trainer.rules.remedies import (
    IRREGULARITIES,
    IRREGULARITY_LABELS,
    REMEDIES,
    REMEDY_LABELS,
    REMEDY_SENTENCES,
    misdeal_in,
    remedy_for,
)

USUAL = {
    "wrong-draw": "put-right",
    "undue-third": "to-banker",
    "unseen-card": "next-coup",
    "seen-card": "no-bet-coup",
    "face-up-card": "plays",
    "too-few-cards": "void",
    "late-bet": "refuse",
    "over-maximum": "in-full",
    "under-minimum": "in-full",
}


@pytest.mark.parametrize(
    ("settings", "changes"),
    [
        ("", {}),
        ('remedies.seen_card = "burn"', {"seen-card": "burn"}),
        ('remedies.face_up_card = "as-seen-card"', {"face-up-card": "no-bet-coup"}),
        (
            'remedies = { seen_card = "Burn by value", face_up_card = "as_seen_card" }',
            {"seen-card": "burn-by-value", "face-up-card": "burn-by-value"},
        ),
        ('table.over_maximum = "to-maximum"', {"over-maximum": "to-maximum"}),
    ],
)
def test_a_house_changes_only_the_remedies_that_it_names(settings, changes):
    house = house_with(settings)
    assert {case: remedy_for(house, case) for case in IRREGULARITIES} == USUAL | changes


@pytest.mark.parametrize(
    ("player", "banker", "case"),
    [
        ("2 3", "K 7", "wrong-draw"),  # Player 5 got no card
        ("2 3", "K 3 4", "wrong-draw"),  # Player's card went to Banker
        ("K 6", "K 5", "wrong-draw"),  # Player stood, and Banker 5 got no card
        ("2 3 6", "K 6", "wrong-draw"),  # Banker 6 draws against a 6
        ("K 6 8", "K 3", "undue-third"),  # Banker 3 must draw: the 8 was never Player's
        ("K 7 2", "K 5 9", "undue-third"),  # the first mistake is the one named
        ("K 7 6", "K 6", "seen-card"),  # both should stand, though Banker 6 draws against a 6
        ("K 8 2", "K 3", "seen-card"),  # Player's natural
        ("K 3 2", "K 9", "seen-card"),  # Banker's natural
        ("K 9", "K 2 5", "seen-card"),
        ("A 4 8", "K 3 5", "seen-card"),  # Banker 3 stands against an 8
        ("K 6", "K 6 2", "seen-card"),
    ],
)
def test_a_misdeal_is_named_from_the_cards_as_they_lie(player, banker, case):
    assert misdeal_in(Coup.parse(player, banker)) == case


def test_a_coup_dealt_by_the_rules_is_no_misdeal():
    shoe = Shoe(12, seed=1)
    assert {misdeal_in(Coup.deal(shoe)) for _ in range(100)} == {None}


def test_every_case_and_remedy_has_words_of_its_own():
    for labels, keys in ((IRREGULARITY_LABELS, IRREGULARITIES), (REMEDY_LABELS, REMEDIES)):
        assert len({labels[key] for key in keys}) == len(keys)
        assert max(map(len, labels.values())) < 40
    assert len({REMEDY_SENTENCES[remedy] for remedy in REMEDIES}) == len(REMEDIES)
