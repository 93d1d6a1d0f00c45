import json
from random import Random

import pytest

from tests.rules.houses import house_with
from trainer.errors import CroupierError
from trainer.rules.calls import Calls, as_heard


def calls_with(*lines):
    return house_with("\n".join(["[calls]", *lines])).calls


def test_the_usual_calls():
    calls = calls_with()
    assert calls.close == "No more bets"
    assert calls.say_total("banker", 0) == "Banker 0"
    assert calls.say_draw("player") == "Card for Player"
    assert calls.say_stand("banker") == "Banker stands"
    assert calls.say_win("banker", 9, 6) == "Banker wins, 9 over 6"
    assert calls.say_tie(4) == "Tie, 4 all"


def test_a_house_words_its_own_calls():
    calls = calls_with('total = "{Total} to the { hand }"', 'tie = "Égalité"')
    assert calls.say_total("player", 5) == "5 to the Player"
    assert calls.say_tie(4) == "Égalité"


@pytest.mark.parametrize("player", ["{hand}", "Player"])
def test_bankers_total_may_have_its_own_words(player):
    calls = calls_with(f'total = "{player} shows {{total}}"', 'banker_total = "Bank has {total}"')
    assert calls.say_total("player", 5) == "Player shows 5"
    assert calls.say_total("banker", 3) == "Bank has 3"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('total = "{hand} {score}"', 'calls.total: "{score}" is not a slot of this call.'),
        ('total = "{total}"', 'calls.total: "{total}" lacks a slot. Add {hand}.'),
        ('banker_total = "Bank"', "Add {total}."),
        ('win = "{hand} wins"', "Add {total} and {other}."),
        ('close = "No more, {hand}"', 'calls.close: this call has no slots. Remove "{hand}".'),
        ('tie = "Tie for {hand}"', '"{hand}" is not a slot'),
        ('draw = "Card for {hand"', "has a stray brace"),
        ('draw = "Card for {{hand}}"', "has a stray brace"),
        ('draw = "{hand} {}"', '"{}" is not a slot'),
        ('draw = "{hand.upper}"', '"{hand.upper}" is not a slot'),
        ('draw = "{hand:>999999}"', '"{hand:>999999}" is not a slot'),
        ('draw = "{hand!r}"', '"{hand!r}" is not a slot'),
        ('close = "..."', "Write the words that the dealer says."),
        ('stand = "CARD, for {hand}!"', 'calls.stand: "Card for Player" (draw) and "CARD, for'),
        ('draw = "{hand} stands."', "calls.draw: "),
        ('banker_total = "player {total}"', "cannot be told apart"),
        ('close = "Banker nine"', "cannot be told apart"),
        ('burn = "Burn"', "calls.burn: there is no such key."),
    ],
)
def test_a_wording_that_cannot_be_taught_is_refused_with_the_cause(line, cause):
    with pytest.raises(CroupierError) as refusal:
        calls_with(line)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "call", "same"),
    [
        ("banker wins nine over SIX!", "Banker wins, 9 over 6", True),
        ("egalite", "Égalité", True),
        ("stand off", "Stand-off", True),
        ("Ｐlayer ５", "Player 5", True),
        ("Banker wins, six over nine", "Banker wins, 9 over 6", False),
        ("n1", "None", False),
        ("मैच", "मच", False),
    ],
)
def test_a_call_is_heard_whatever_its_spelling(typed, call, same):
    assert (as_heard(typed) == as_heard(call)) is same


@pytest.mark.parametrize("key", ["close", "total", "draw", "stand", "win", "tie"])
def test_any_wording_is_refused_or_gives_calls_that_can_be_told_apart(key):
    pieces = ["{hand}", "{total}", "{other}", "Card ", " all", "Banker", "9"]
    pieces += ["{", "}", "{}", "{0}", "{hand!r}", "{total:>9}", "{hand.upper}", "%s", "\x1b", "é"]
    random, accepted = Random(key), 0
    for _ in range(40):
        words = getattr(Calls(), key).split()
        at = random.randrange(len(words))
        words[at : at + random.randint(0, 1)] = random.choices(pieces, k=random.randint(1, 2))
        wording = " ".join(words)
        try:
            calls = calls_with(f"{key} = {json.dumps(wording)}")
        except CroupierError as error:
            assert "calls" in str(error)
            continue
        accepted += 1
        said = [calls.close, calls.say_tie(4)]
        for side in ("player", "banker"):
            said += [calls.say_total(side, 4), calls.say_total(side, 5), calls.say_draw(side)]
            said += [calls.say_stand(side), calls.say_win(side, 7, 4)]
        assert all(call.isprintable() and "{" not in call for call in said), wording
        assert len(set(map(as_heard, said))) == len(said), wording
    assert accepted
