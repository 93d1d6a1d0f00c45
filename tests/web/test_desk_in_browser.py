"""What only a browser shows of the desk and of its printed sheets."""

import pytest
from playwright.sync_api import expect

from tests.desk import own_files
from tests.trainees import plan
from trainer.files import HOUSES
from trainer.reports.worksheet import as_html
from trainer.web.limits import LARGEST_SHIFT

SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
SEND_TWICE = """() => {
    const body = new URLSearchParams(new FormData(document.querySelector("form.onward")));
    body.set("then", "save");
    return Promise.all([1, 2].map(() => fetch(location.href, { method: "POST", body })));
}"""


@pytest.mark.parametrize(("media", "width"), [("print", 695), ("screen", 1280), ("screen", 360)])
def test_a_worksheets_hands_stay_on_one_line(new_page, media, width):
    page = new_page(viewport={"width": width, "height": 800})
    page.emulate_media(media=media)
    page.set_content(as_html(plan("audition"), key=False))
    page.locator(".card").evaluate_all("cards => cards.forEach(it => it.textContent = '10♥')")
    hands = page.locator(".hands div").evaluate_all(
        """hands => hands.map(hand => [...hand.querySelectorAll(".card")].map(card => [
            card.offsetTop,
            card.getBoundingClientRect().right <= hand.getBoundingClientRect().right + 1,
        ]))"""
    )
    assert any(len(cards) == 3 for cards in hands)
    assert all(len({top for top, _ in cards}) <= 1 for cards in hands)
    assert all(fits for cards in hands for _, fits in cards)


def test_no_page_is_wider_than_a_phone(server, desk_page):
    desk_page.set_viewport_size({"width": 360, "height": 640})
    pages = ["table/edit?start=side-bets", "course/", "course/edit", "course/new-exam", "pit/coup"]
    for path in pages:
        assert desk_page.goto(f"{server.address}/desk/{path}").ok
        assert not desk_page.evaluate(SIDEWAYS), path


def test_a_disputed_coup_is_tapped_in(server, desk_page):
    desk = desk_page
    HOUSES.choose("side-bets")
    desk.goto(f"{server.address}/desk/pit/coup")
    for key in ("K", "4", "10", "Hearts", "9", "No card", "6", "A"):
        desk.get_by_role("button", name=key, exact=True).click()
    desk.get_by_label("Bet 1").select_option(label="Lucky 6")
    desk.get_by_label("Stake 1").fill("10")
    desk.get_by_label("Paid 1").fill("200")
    desk.get_by_role("button", name="Give the ruling").click()
    expect(desk.locator("#ruling")).to_contain_text("overpaid $80")  # a two-card 6 pays 12:1


def test_a_file_that_is_too_large_is_not_even_sent(server, desk_page, tmp_path):
    with (tmp_path / "year.csv").open("wb") as file:
        file.truncate(LARGEST_SHIFT + 1)
    desk_page.goto(f"{server.address}/desk/pit/")
    desk_page.locator("input[type=file]").set_input_files(tmp_path / "year.csv")
    expect(desk_page.get_by_role("alert")).to_contain_text("more than 20 MB")
    assert desk_page.url.endswith("/pit/")


def test_back_from_a_preview_keeps_the_form_and_a_double_click_saves_once(server, desk_page):
    desk_page.goto(f"{server.address}/desk/course/new-exam")
    desk_page.get_by_role("checkbox", name="Winner").check()
    for title in ("", "Week one"):  # so that the form to go back to is a refused one
        desk_page.get_by_label("Title").fill(title)
        with desk_page.expect_event("load"):  # keeping what was typed counts as a navigation too
            desk_page.get_by_role("button", name="Check it").click()
    desk_page.go_back()
    expect(desk_page.get_by_label("Title")).to_have_value("Week one")
    expect(desk_page.get_by_role("checkbox", name="Winner")).to_be_checked()
    with desk_page.expect_event("load"):
        desk_page.get_by_role("button", name="Check it").click()
    desk_page.evaluate(SEND_TWICE)
    assert [name for name in own_files() if "week" in name] == ["drills/week-one.toml"]
