"""Getting in and running the class, in Chromium."""

from playwright.sync_api import expect

from tests.trainees import plan, sit_logged


def test_a_trainee_joins_by_name_and_stays_signed_in_across_a_restart(server, phone_page):
    page = phone_page("Ana")
    server.restart()
    assert page.goto(server.join_link).status == 200
    assert page.url == f"{server.address}/"
    assert "Ana" in page.content()


def test_the_desks_secret_leaves_the_address_bar(server, desk_page):
    assert desk_page.url == f"{server.address}/desk/"
    assert desk_page.evaluate("document.cookie") == ""


def test_the_roll_keeps_up_and_a_lost_phone_is_replaced(server, desk_page, phone_page, new_page):
    desk_page.clock.install()
    desk_page.reload()
    lost = phone_page("Ana")
    with server.room.database() as db:
        sit_logged(db, "Ana", plan("banker-rule", count=12))
    desk_page.clock.fast_forward(3000)
    desk_page.get_by_role("link", name="Ana").click()
    desk_page.get_by_role("link", name="Full report").click()
    expect(desk_page.locator("article h1")).to_contain_text("Ana")
    desk_page.go_back()
    desk_page.get_by_role("button", name="Link for a new phone").click()
    new = new_page()
    new.goto(desk_page.locator(".link").inner_text())
    new.get_by_role("button", name="I am Ana").click()
    new.wait_for_url(f"{server.address}/")
    assert lost.request.get(server.address).status == 401

    desk_page.get_by_role("link", name="Done").click()
    desk_page.wait_for_url(f"{server.address}/desk/")
    server.stop()
    desk_page.clock.fast_forward(3000)
    expect(desk_page.get_by_role("alert")).to_contain_text("not up to date")
    server.start()
    desk_page.clock.fast_forward(3000)
    expect(desk_page.get_by_role("alert")).to_be_hidden()
