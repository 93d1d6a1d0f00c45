"""What the rules say follows the reader; what the house calls does not."""

import re
from gettext import NullTranslations

import pytest

from tests.rules.houses import BUILT_IN, house_with
from trainer import language
from trainer.rules import Coup, load_house
from trainer.rules.working import explain

COUP = Coup.parse("Kh 2d 5c", "4s Qh 4d")


class Capitals(NullTranslations):
    def gettext(self, message):
        return language.SLOT.sub(lambda slot: slot[0].lower(), message.upper())


@pytest.fixture
def in_capitals(monkeypatch):
    catalogs = {"en": NullTranslations(), "xx": Capitals()}
    monkeypatch.setattr(language, "catalog", catalogs.get)
    return language.reading_in("xx")


def test_nothing_worded_for_one_reader_is_given_to_the_next(in_capitals):
    def said():
        house = house_with("minimum = 2.6")
        working = explain(house, house.settle("banker", 3500, COUP), COUP)
        return [COUP.ruling("banker").reason, working, *house.warnings]

    english = said()
    with in_capitals:
        assert [re.sub(",? and ", " AND ", it) for it in said()] == [
            each.upper() for each in english
        ]


def test_built_in_names_are_worded_but_a_users_own_and_the_calls_are_not(in_capitals):
    with in_capitals:
        for house in map(load_house, BUILT_IN):
            assert all(it.label == it.name.upper() for it in (house, *house.bets.values()))
        own = house_with()
        assert (own.label, own.bet("Tie").name) == ("Riverside", "Tie")
        assert own.calls.phrases(COUP)[-1] == "Banker wins, 8 over 7"
