"""Getting in, in Chromium."""


def test_a_trainee_joins_by_name_and_stays_signed_in_across_a_restart(server, phone_page):
    page = phone_page("Ana")
    server.restart()
    assert page.goto(server.join_link).status == 200
    assert page.url == f"{server.address}/"
    assert "Ana" in page.content()


def test_the_desks_secret_leaves_the_address_bar(server, desk_page):
    assert desk_page.url == f"{server.address}/desk/"
    assert desk_page.evaluate("document.cookie") == ""
