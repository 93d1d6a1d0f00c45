import pytest

from tests.rules.houses import BUILT_IN, house_from, house_with
from trainer.rules import load_house, odds
from trainer.rules.house_warnings import _rough_edge, warnings_about

PUSH = '{ winner = "tie", odds = "push" }'
AS_THE_FELT_PRINTS_IT = 'name = "Felt"\nbets.player.pays = [{ winner = "player", odds = "1:1" }]'


def house_of(key, *lines):
    return house_from(f'name = "Riverside"\nbets.{key}.pays = [{", ".join(lines)}]')


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_built_in_house_has_a_warning(name):
    assert warnings_about(load_house(name)) == ()


@pytest.mark.parametrize("key", ["player", "punto"])
def test_a_bet_on_a_hand_must_say_what_a_tie_does(key):
    wins = '{ winner = "player", odds = "1:1" }'
    [warning] = house_of(key, wins).warnings
    assert "taken on a tie" in warning
    assert f"bets.{key}.pays" in warning
    for said in (PUSH, '{ winner = "tie", odds = "lose" }', '{ odds = "lose" }'):
        assert house_of(key, wins, said).warnings == ()


@pytest.mark.parametrize(
    ("key", "terms", "words"),
    [
        ("banker", 'odds = "1:1"', "favour the bettor"),
        ("banker", 'odds = "1:1", commission = "0.5%"', "favour the bettor"),
        ("banker", 'odds = "1:1", commission = "50%"', "about 22%"),
        ("player", 'odds = "1:1", commission = "5%"', "about 3%"),
        ("tie", 'odds = "80:1"', "favour the bettor"),
        ("tie", 'odds = "1:8"', "about 89%"),
        ("banker", 'odds = "1:1", commission = "4%"', None),
        ("tie", 'odds = "9:1"', None),
    ],
)
def test_a_main_bet_with_a_far_from_usual_edge(key, terms, words):
    lines = [f'{{ winner = "{key}", {terms} }}', *([] if key == "tie" else [PUSH])]
    warnings = house_of(key, *lines).warnings
    assert [words in warning for warning in warnings] == ([True] if words else [])


@pytest.mark.parametrize("pair", ["either", "both"])
def test_the_rough_edge_is_near_the_exact_one(pair):
    house = house_of(
        "banker",
        f'{{ winner = "banker", pair = "{pair}", odds = "2:1" }}',
        '{ winner = "banker", odds = "1:2" }',
        PUSH,
    )
    exact = odds(house, 12).bets["banker"].edge
    assert _rough_edge(house.bets["banker"]) == pytest.approx(exact, abs=0.003)


@pytest.mark.parametrize(
    ("settings", "amounts"),
    [
        ("minimum = 2.6", ["$2.60"]),
        ("chips = { green = 25, black = 100 }\nmaximum = 1010", ["$5", "$1,010"]),
        ("chips = { green = 25, yellow = 20 }\nminimum = 30", ["$30"]),
        ("chips = { green = 25, yellow = 20 }\nminimum = 45\nmaximum = 100005", []),
    ],
)
def test_limits_that_the_chips_cannot_make(settings, amounts):
    assert list(house_with(settings).warnings) == [
        f"The chips cannot make {amount}, which is a limit for Player, Banker and Tie. "
        "Change the limit, or add a chip."
        for amount in amounts
    ]


@pytest.mark.parametrize(
    "command",
    [
        ["rules", "--house"],
        ["odds", "--json", "--house"],
        ["hand", "K 7", "K 6", "--house"],
        ["worksheet", "totals", "--house"],
        ["use"],
    ],
    ids=lambda command: command[0],
)
def test_a_command_warns_once_on_standard_error_and_goes_on(croupier, tmp_path, command):
    path = tmp_path / "felt.toml"
    path.write_text(AS_THE_FELT_PRINTS_IT)
    result = croupier(*command, path)
    assert result.exit_code == 0
    assert result.stderr.count("taken on a tie") == 1
    assert "taken on a tie" not in result.stdout
