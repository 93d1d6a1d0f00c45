from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.rules import CroupierError, format_money, parse_money
from trainer.rules.money import MOST_MONEY, round_to, show_money

SPELLINGS = {
    3325: ["33.25", "33,25", "$33.25", " 33.25 ", "33,25 €", "HK$ 33.25", "USD33.25", "３３．２５"],
    190_000: ["1900", "1,900", "1900.00", "1.900", "1 900", "1\xa0900", "1'900", "1.900,00 €"],
    350: ["3.5", "3,5", "3.50", "03.5", "$  3.50"],
    25: [".25", "0.25", ",25", "$.25"],
    500: ["5", "5.", "5円", "￥5"],
    0: ["0", "0.00"],
    10_000_050: ["1,00,000.50", "100,000.5", "100 000,50"],
    123_456_789_00: ["123,456,789", "12,34,56,789", "123.456.789"],
}


@pytest.mark.parametrize("amount", SPELLINGS)
def test_an_amount_is_read_however_people_type_it(amount):
    assert {text: parse_money(text) for text in SPELLINGS[amount]} == dict.fromkeys(
        SPELLINGS[amount], amount
    )


@pytest.mark.parametrize(
    "text",
    [
        *("", ".", "$", "-5", "+5", "five", "5k", "1e3", "NaN", "5²", "½", "①", "$5$", "3 5"),
        *("0.250", "1234.567", "1,900,50", "1.900.50", "1,900.000"),
        *("1,00,000,50", "9" * 16),
    ],
)
def test_what_is_not_plainly_an_amount_is_refused(text):
    with pytest.raises(CroupierError) as refusal:
        parse_money(text)
    assert str(refusal.value) == f'"{text}" is not an amount. Write it like 35 or 33.25.'


def test_nothing_hides_behind_a_long_run_of_spaces():
    assert parse_money("5" + " " * 200) == 500
    for spaces in (98, 99, 100):
        with pytest.raises(CroupierError):
            parse_money("5" + " " * spaces + "5")


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("kr. 35", "kr."),
        ("35 KR", "kr"),
        ("R$35", "R"),
        ("KES 35", "K"),
        ("₨35", "₨"),
        ("$35", "zł"),
    ],
)
def test_the_houses_own_currency_may_be_typed_too(text, currency):
    assert parse_money(text, currency) == 3500


@given(st.integers(0, MOST_MONEY), st.sampled_from(["", "$", "€", "kr.", "CHF", "zł", "S/", "´$"]))
def test_every_amount_is_read_back_as_it_is_shown(amount, currency):
    assert parse_money(format_money(amount)) == amount
    assert parse_money(show_money(amount, currency), currency) == amount
    assert parse_money(show_money(amount, currency, cents=True), currency) == amount


def test_the_log_writes_two_decimals_and_no_groups():
    written = [format_money(amount) for amount in (190_000, 5, 0, -1, -3325)]
    assert written == ["1900.00", "0.05", "0.00", "-0.01", "-33.25"]


@pytest.mark.parametrize(
    ("amount", "currency", "shown"),
    [
        (190_000, "$", "$1,900"),
        (350, "$", "$3.50"),
        (0, "$", "$0"),
        (-1, "$", "-$0.01"),
        (500, "CHF", "CHF 5"),
        (500, "R", "R 5"),
        (500, "$U", "$U 5"),
        (500, "HK$", "HK$5"),
        (500, "kr.", "kr. 5"),
        (Fraction(105, 4), "$", "$0.2625"),
        (Fraction(1, 2), "$", "$0.005"),
        (Fraction(1000, 3), "$", "$3.3333…"),
    ],
)
def test_people_are_shown_groups_and_only_the_decimals_that_matter(amount, currency, shown):
    assert show_money(amount, currency) == shown


def test_cents_can_be_shown_always():
    assert (show_money(3500, cents=True), show_money(3500)) == ("35.00", "35")


@given(st.fractions(0, 10**9), st.sampled_from([1, 25, 100, 100_000]))
def test_rounding_goes_to_the_nearest_multiple_on_its_side(exact, unit):
    down, up = round_to(exact, unit, "down"), round_to(exact, unit, "up")
    assert down % unit == up % unit == 0
    assert exact - unit < down <= exact <= up < exact + unit
