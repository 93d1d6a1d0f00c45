import pytest

from tests.store.logs import write_log
from trainer.errors import CroupierError
from trainer.store.trainees import all_trainees, clean_name, known_trainee, last_trainee, name_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ana", " ana "),
        ("Mei Lin", "mei\u00a0 lin"),
        ("José", "JOSE\u0301"),
        ("Strauß", "STRAUSS"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Ana", "Ａｎａ"),
        ("O'Neil", "O’Neil"),
        ("Ana", "\ufeffAna \u200b"),
    ],
)
def test_names_that_differ_only_in_how_they_were_typed_are_one(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_makes_another_name():
    assert name_key("Jose") != name_key("José")


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "A" * 41, "Ana\x1b[2J", "An\udcffa"])
def test_a_name_must_be_short_and_visible(typed):
    with pytest.raises(CroupierError, match="cannot be a name"):
        clean_name(typed)


def test_a_rare_character_that_arrives_in_two_halves_is_joined():
    assert clean_name("\ud842\udfb7田") == "𠮷田"
    assert name_key("\ud842\udfb7田") == name_key("𠮷田")


def test_trainees_are_listed_as_first_typed_and_the_last_is_remembered(db, path):
    write_log(path, "李明", "bo", "Ana", "BO")
    assert [trainee.name for trainee in all_trainees(db)] == ["Ana", "bo", "李明"]
    assert last_trainee(db).name == "bo"


def test_an_unknown_name_gets_the_nearest_known_one(db, path):
    write_log(path, "Ana")
    with pytest.raises(CroupierError, match='Did you mean "Ana"'):
        known_trainee(db, "Anna")
