from pathlib import Path

import pytest

from trainer.errors import CroupierError
from trainer.files import Source
from trainer.toml_table import TomlTable


def parse(text, read=lambda table: table):
    with TomlTable.reading(Source(Path("mine.toml"), text)) as table:
        return read(table)


def refusal(text, read=lambda table: table):
    with pytest.raises(CroupierError) as refused:
        parse(text, read)
    return str(refused.value)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("name = “Riverside”", "Use straight quotes"),
        ('name = "Riverside”', "Use straight quotes"),
        ("name = Riverside", "with text in quotes"),
        ("name =", "Write each line as key = value"),
        ("maximum = 1,000", "no commas or signs"),
        ("maximum = $1000", "no commas or signs"),
        ("burn = Yes", "true or false, in small letters"),
        ("pays = [{ odds = 8:1 }]", "Put odds and percentages in quotes"),
        ("pays = [{ total = 6 } { total = 7 }]", "Put a comma after each item"),
        ("chips = { red = 5 green = 25 }", "with commas between the keys"),
        ("first = 2", "Give each key once"),
        ("[bets.Tiger Pair]", "like [bets.tiger-pair], with no spaces"),
        ("[bets.tie", "Write a heading like"),
        ("light blue = 5000", 'needs quotes, as in "light blue".'),
        ("chips = { red = 5, light blue = 5000 }", 'needs quotes, as in "light blue".'),
        ("maximum = 150,000  # the manager’s limit", "no commas or signs"),
        ("chips = { gold = 150,000, red = 5 }", "no commas or signs"),
        ("maximum = HK$150000", "no commas or signs"),
    ],
)
def test_a_line_that_is_not_toml_is_quoted_with_its_likely_cause(line, hint):
    message = refusal(f"first = 1\n{line}")
    assert message.startswith(f'mine.toml: line 2: cannot read "{line}". ')
    assert hint in message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = [1,", "the file ends too soon. Look for a missing value, quote or closing bracket."),
        ("a = " + "9" * 5000, "a number in it is far too large."),
        ("a = 1e" + "9" * 30, "a number in it is far too large."),
        ("a = " + "[" * 10 + "]" * 10, "tables and lists nest more than 10 deep."),
        ("a = " + "[" * 5000 + "]" * 5000, "tables and lists nest more than 10 deep."),
        ("a" + ".a" * 45_000 + " = 1", "tables and lists nest more than 10 deep."),
        ("[a" + ' . "a"' * 15_000 + "]", "tables and lists nest more than 10 deep."),
        ("a = 1\nA = 2", "A: this key is given twice. Keep one."),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_cannot_be_read_gets_one_line(text, message):
    assert refusal(text) == f"mine.toml: {message}"


def test_dots_in_text_and_comments_are_not_a_deep_key():
    dots = "a" + ".a" * 20
    table = parse(f'# {dots}\na = "{dots}"\nb = """\n{dots} = "\n"""\n"{dots}" = 1')
    assert list(table) == ["a", "b", dots]


def test_a_message_repeats_only_so_much_of_a_key_or_value():
    assert len(refusal("x" * 5000 + " = 1", lambda table: table.allow("a"))) < 200
    assert len(refusal(f"a = {[[10**9] * 20] * 20}", lambda table: table.flag("a", True))) < 200


def test_keys_and_fixed_words_may_be_in_any_case():
    table = parse('[Table]\nPay_Order = " Lowest_First"').table("table")
    assert table.word("pay_order", ("lowest-first",), None) == "lowest-first"


def test_a_key_left_out_has_its_default():
    table = parse("")
    assert (table.whole("a", 1, 9, 4), table.number("a", 0, 1, None)) == (4, None)
    assert (table.flag("a", True), table.text("a", 9, ""), list(table.table("a"))) == (True, "", [])


def test_a_number_may_be_whole_or_not():
    table = parse("a = 1\nb = 0.5")
    assert (table.number("a", 0, 1, None), table.number("b", 0.5, 1, None)) == (1, 0.5)


@pytest.mark.parametrize("value", ["nan", "inf", "1.5", "-1", "true", '"soon"', "0x" + "f" * 400])
def test_a_number_out_of_range_is_refused(value):
    message = refusal(f"a = {value}", lambda table: table.number("a", 0, 1, None))
    assert message.endswith("Write a number from 0 to 1.")


def test_text_is_one_clean_line():
    assert parse('a = " Ana\\u001b\\nRuiz "').text("a", 9) == "Ana� Ruiz"


def test_required_text_may_not_be_blank():
    assert refusal('a = " "', lambda table: table.text("a", 9)) == (
        'mine.toml: a: found " ". Write text in quotes, of at most 9 characters.'
    )
