import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from trainer.rules.chips import can_pick, is_tidy, neatest, stack_value

USUAL = [25, 100, 500, 2500, 10_000]


def test_33_25_is_a_green_a_red_three_whites_and_a_quarter():
    assert neatest(3325, USUAL) == ((2500, 1), (500, 1), (100, 3), (25, 1))


def test_the_highest_chip_is_passed_over_when_that_takes_fewer():
    assert neatest(40, [5, 20, 25]) == ((20, 2),)


def test_of_two_stacks_as_short_the_one_with_the_higher_chip_is_neater():
    assert neatest(40, [10, 20, 30]) == ((30, 1), (10, 1))


@pytest.mark.parametrize(
    ("stack", "tidy"),
    [
        (((500, 6), (100, 7)), True),  # 13 chips
        (((2500, 1), (100, 12)), True),  # 13
        (((2500, 1), (500, 1), (100, 5), (25, 8)), True),  # 15: ten more than the fewest
        (((2500, 1), (100, 11), (25, 4)), False),  # 16
        (((100, 37),), False),  # one colour, but taller than a full stack
    ],
)
def test_37_may_be_paid_with_ten_chips_more_than_the_fewest(stack, tidy):
    assert is_tidy(stack, ((2500, 1), (500, 2), (100, 2)), USUAL) == tidy


def test_only_some_amounts_can_be_picked_from_a_stack():
    stack = ((25, 1), (20, 2))
    assert [n for n in range(100) if can_pick(n, stack)] == [0, 20, 25, 40, 45, 65]


def test_nothing_takes_no_chips():
    assert neatest(0, USUAL) == ()


def test_an_amount_that_the_chips_cannot_make_has_no_stack():
    assert neatest(665, USUAL) is None


def test_no_dealer_pays_with_more_than_30_chips():
    assert neatest(3000, [100]) == ((100, 30),)
    assert neatest(3100, [100]) is None
    assert neatest(10**14, USUAL) is None


@given(st.integers(0, 300), st.sets(st.integers(1, 60), min_size=1, max_size=5))
@example(6, {1, 3, 4})
@example(38, {1, 10})
@example(301, {1, 10})
def test_the_neatest_stack_has_the_right_value_and_the_fewest_chips(amount, chips):
    made, fewest = {0}, 0
    while amount not in made and fewest <= 30:
        made = {value + chip for value in made for chip in chips if value + chip <= amount}
        fewest += 1
    stack = neatest(amount, chips)
    if fewest > 30:
        assert stack is None
    else:
        assert stack_value(stack) == amount
        assert sum(count for _, count in stack) == fewest
        assert all(value in chips and count > 0 for value, count in stack)
