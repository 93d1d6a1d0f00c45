"""An exam's seed must give the same paper on every laptop, so these values never change.

They follow from `Random(7).random()`: 0.324, 0.151, 0.651, 0.072, 0.536, 0.366.
"""

from trainer.rules.chance import Chance


def test_a_seed_always_gives_the_same_numbers():
    chance = Chance(7)
    assert [chance.below(100) for _ in range(6)] == [32, 15, 65, 7, 53, 36]


def test_a_seed_always_gives_the_same_picks():
    chance = Chance(7)
    assert "".join(chance.pick("abcdefghij") for _ in range(6)) == "dbgafd"


def test_a_seed_always_gives_the_same_events():
    chance = Chance(7)
    assert [chance.happens(0.35) for _ in range(6)] == [True, True, False, True, False, False]


def test_a_weighted_pick_follows_the_weights_and_never_takes_one_of_nothing():
    chance = Chance(7)
    weights = {"x": 0, "a": 1, "b": 3, "y": 0, "c": 2, "d": 4}
    assert "".join(chance.weighted(weights) for _ in range(6)) == "bbdacb"


def test_a_seed_always_gives_the_same_order():
    assert "".join(Chance(7).shuffled("abcdef")) == "dbafec"
