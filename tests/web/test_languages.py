"""Each phone in its own language."""

import pytest

from tests.web.phones import SHORT_EXAM, Handset, logged, plan_of, start


def test_a_phone_starts_in_its_browsers_language(app, room):
    link = f"/join/{room.door.entrance('').join_code}"
    for accepted, code in {"fr, zh-HK;q=0.8": "zh-Hant", "es-MX": "es", "fr": "en"}.items():
        page = app.test_client().get(link, headers={"Accept-Language": accepted})
        assert f'<html lang="{code}"' in page.text


@pytest.mark.parametrize("drill", ["totals", SHORT_EXAM], ids=["drill", "exam"])
def test_a_change_of_language_keeps_the_question_and_its_answer(room, join, drill):
    phone = Handset(join("Ana"))
    visit = start(room, plan_of(drill))
    visit.press("enter")
    phone.reload()
    token, question = phone.token, visit.view.question
    phone.send("language", key="zh-Hant")
    assert (phone.token, "不知道" in phone.text) == (token, True)
    phone.answer(question.expected)
    assert logged(room.path, "correct") == [1]
    phone.reload()
    assert '<html lang="zh-Hant"' in phone.text


def test_the_desk_says_in_its_own_language_what_a_phone_is_doing(join, desk):
    phone = Handset(join("Ana"))
    phone.send("language", key="es")
    phone.open("Todos los ejercicios")
    phone.open("Anuncios")
    roll = desk.get("/desk/class/now").text
    assert ("Calls" in roll, "Anuncios" in roll) == (True, False)
