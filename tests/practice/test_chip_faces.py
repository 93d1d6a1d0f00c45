import pytest

from tests.rules.houses import house_paying, house_with
from trainer.practice.chip_faces import chip_faces
from trainer.practice.terms import counts_in


@pytest.mark.parametrize(
    ("name", "hue", "shown"),
    [
        ("Red", "red", "red"),
        ("紅色", "red", "red"),
        ("绿", "green", "green"),
        ("粉紅", "pink", "pink"),
        ("金黃色", "gold", "gold"),
        ("Negra", "black", "black"),
        ("light blue", "blue", "light blue"),
        ("淺藍", "blue", "淺藍"),
        ("azul claro", "blue", "azul claro"),
        ("bordered", "", "bordered"),
    ],
)
def test_a_colour_word_in_any_language_paints_its_chip(name, hue, shown):
    [face] = chip_faces(house_with(f'chips."{name}" = 5')).values()
    [model] = chip_faces(house_with(f"chips.{hue or 'grey'} = 5")).values()
    assert (face.colour, face.ink, face.paint) == (shown, model.ink, model.paint)


def test_two_chips_of_one_hue_keep_their_own_names():
    faces = chip_faces(house_with("chips = { morado = 5, violeta = 1 }")).values()
    assert [(face.colour, face.key) for face in faces] == [("morado", "m"), ("violeta", "v")]


@pytest.mark.parametrize("skill", ["stack", "watch"])
@pytest.mark.parametrize(
    ("chips", "counts"),
    [
        ("rojo = 5, blanca = 1", True),
        ('"紅色" = 5, white = 1', True),
        ("white = 5, red = 1", False),
        ("azul = 5, white = 1", False),
        ("red = 10, white = 1", False),
        ("red = 5, rojo = 1", False),
    ],
)
def test_work_on_chips_still_counts_where_only_their_words_changed(skill, chips, counts):
    before = house_with("chips = { red = 5, white = 1 }")
    assert counts_in(house_with(f"chips = {{ {chips} }}"), before, [skill]) is counts


def test_a_side_bets_new_odds_reopen_paying_at_odds_in_chips_and_not_commission():
    before, after = (house_paying(f'winner = "tie", odds = "{odds}:1"') for odds in (20, 25))
    assert not counts_in(after, before, ["chips.odds"])
    assert counts_in(after, before, ["chips.commission", "chips.even-money"])
