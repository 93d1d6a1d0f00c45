"""Groups at the desk, and the changes that must be seen before they are saved."""

import csv
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.desk import own_files
from tests.releases.kept import old_school
from tests.trainees import Clock, pass_out_of, plan, progress_of, sit_logged, use_course
from tests.web.forms import drop, form_in, press, soup, words
from tests.web.phones import SHORT_EXAM, write_exam
from trainer.app import people
from trainer.app.desk import Desk
from trainer.app.desk.exams import open_exam
from trainer.app.groups import group_named
from trainer.app.school import course_of
from trainer.app.standing import overview
from trainer.files import DRILLS, Source
from trainer.rules import load_house
from trainer.store.backup import write_backup
from trainer.store.database import open_database
from trainer.store.school import school_of
from trainer.store.trainees import known_trainee

COURSE = """
steps = [{ drill = "totals", test_out = 15 }, { drill = "commission", test_out = 8 }]
practical = ["Shufle", "Cutting chips"]
accuracy.answers = 50
"""
RATE = "bets.banker.pays.banker.commission"


@pytest.fixture
def get(desk):
    return lambda address: desk.get(address, follow_redirects=True)


@pytest.fixture
def start(desk, get, room):
    """Gives the query of the new group's addresses."""

    def start(name, names=""):
        page = press(desk, get("/desk/groups/new"), "Start the group", name=name)
        if names:
            page = press(desk, page, "Add your trainees' names")
            page = press(desk, page, "Check the names", names=names)
            press(desk, page, soup(page).select_one(".onward button").text)
        return f"?group={group_named(room.db, name).id}"

    return start


@pytest.fixture
def ready_ana(room):
    use_course(COURSE)
    clock = Clock(room.now())
    pass_out_of(room.db, clock=clock)
    sit_logged(room.db, "Ana", plan("totals", count=30), clock=clock)
    for item in ("Shufle", "Cutting chips"):
        people.give_mark(room.db, known_trainee(room.db, "Ana"), item, room.now(), passed=True)
    return lambda: progress_of(room.db, today=room.now().date()).ready


def names_on(page):
    return [link.text for link in soup(page).select(".roll td:first-child a")]


def check(desk, address, changes):
    return press(desk, desk.get(address), "Check it", **changes)


def warnings(page):
    return [each.text for each in soup(page).select(".message.bad")]


def test_one_group_is_the_class_and_several_are_a_list(get, start):
    assert "group=" not in get("/desk/").text
    start("Spring", "Ana")
    assert names_on(get("/desk/")) == ["Ana"]
    autumn = start("Autumn", "Bo")
    assert [it.text for it in soup(get("/desk/")).select(".groups h2")] == ["Autumn", "Spring"]
    assert names_on(get(f"/desk/{autumn}")) == ["Bo"]
    assert get("/desk/?group=gone").status_code == 404


def test_every_link_and_form_stays_with_its_group(get, start):
    start("Spring")
    autumn = start("Autumn", "Bo")
    for area in ("", "table/", "course/", "course/exams/audition", "laptops/", "pit/", "keeping/"):
        page = soup(get(f"/desk/{area}{autumn}"))
        addresses = [it.get("href") or it["action"] for it in page.select("a, form[action]")]
        assert [it for it in addresses if it.startswith("/desk") and autumn[1:] not in it] == []
        assert all(it.select("[name=group]") for it in page.select("form:not([method])"))


def test_a_form_from_before_the_first_group_does_not_change_it(desk, room, start):
    old_tab = check(desk, "/desk/table/edit?start=tiger", {})
    start("Spring")
    press(desk, old_tab, "Yes, save it")
    assert course_of(room.db, group_named(room.db, "Spring").id).house.key == "standard"


def test_each_group_has_its_own_course_and_table(desk, room, start):
    spring = start("Spring")
    press(desk, check(desk, f"/desk/table/edit{spring}", {"name": "Riverside"}), "Yes, save it")
    vip = start("VIP")
    press(desk, check(desk, f"/desk/table/edit{vip}", {"decks": "6"}), "Yes, save it")
    changes = {"valid_months": "12", "lapse_days": "90", "seconds.totals": "2,5"}
    press(desk, check(desk, f"/desk/course/edit{vip}", changes), "Yes, save it")
    courses = [course_of(room.db, it.removeprefix("?group=")) for it in (spring, vip)]
    assert [
        (it.key, it.supervised, it.house.decks, it.valid_months, it.lapse_days, it.steps[0].seconds)
        for it in courses
    ] == [("spring", True, 8, None, 180, None), ("vip", True, 6, 12, 90, 2.5)]


def test_a_groups_course_can_be_changed_when_its_files_are_gone(desk, room, home, start):
    DRILLS.add(Source(home / "final.toml", DRILLS.find("audition").text))
    use_course('steps = ["totals"]\nexams = ["final"]')
    spring = start("Spring")
    for name in own_files():
        (home / name).unlink()
    press(desk, check(desk, f"/desk/course/edit{spring}", {"title": "New"}), "Yes, save it")
    course = course_of(room.db, group_named(room.db, "Spring").id)
    assert (course.title, [exam.key for exam in course.exams]) == ("New", ["final"])


def test_a_loss_cannot_be_saved_unseen(desk, ready_ana):
    address = "/desk/table/edit?start=standard"
    sent = form_in(desk.get(address)) | {RATE: "4", "then": "save"}
    shown = desk.post(address, data=sent)
    assert warnings(shown) == ["Ana stops being ready, and loses Commission."]
    assert ready_ana()
    press(desk, shown, "Save it anyway")
    assert not ready_ana()


def test_a_loss_that_arose_after_the_preview_is_shown_first(desk, request):
    use_course(COURSE)
    harmless = check(desk, "/desk/table/edit?start=standard", {RATE: "4"})
    is_ready = request.getfixturevalue("ready_ana")
    assert warnings(press(desk, harmless, "Yes, save it"))
    assert is_ready()


def test_a_table_at_which_an_exam_cannot_be_sat_is_named_first(desk, home):
    exam = 'title = "Sides"\nskills."payout.side" = 1\npass.payout.accuracy = 90'
    DRILLS.add(Source(home / "sides.toml", exam))
    use_course('house = "ez"\nsteps = ["totals"]\nexams = ["sides"]')
    form = form_in(desk.get("/desk/table/edit")) | {"then": "save"}
    form |= {f"bets.{bet.key}": "" for bet in load_house("ez").bets.values() if not bet.is_main}
    assert "Sides cannot be sat" in warnings(desk.post("/desk/table/edit", data=form))[0]


@pytest.mark.parametrize(
    ("changes", "keeps"),
    [
        ({"item.0": "Shuffle"}, True),
        ({"item.0": "Washing the cards"}, True),
        ({"item.0": "", "practical": "Washing the cards"}, False),
        ({"item.0": "", "practical": "Shuffle"}, False),
        ({"item.0": "Cutting chips", "item.1": "Washing the cards"}, False),
    ],
)
def test_a_new_label_keeps_its_marks_and_a_new_item_has_none(desk, ready_ana, changes, keeps):
    shown = check(desk, "/desk/course/edit", changes)
    assert ("keeps the marks" in words(shown), not warnings(shown)) == (keeps, keeps)
    press(desk, shown, "Yes, save it" if keeps else "Save it anyway")
    assert ready_ana() == keeps


def test_deleting_an_edit_names_who_would_lose_a_pass(desk, room):
    press(desk, check(desk, "/desk/course/exams/audition/edit", {"count": "9"}), "Yes, save it")
    sit_logged(room.db, "Ana", plan("audition"), clock=Clock(room.now()))
    shown = desk.post("/desk/course/exams/audition/delete")
    assert (warnings(shown), list(own_files())) == (
        ["Ana loses Audition."],
        ["drills/audition.toml"],
    )
    press(desk, shown, "Delete the exam")
    assert own_files() == {}


def test_todays_class_becomes_a_group_and_a_move_says_what_it_costs(
    desk, get, room, start, ready_ana
):
    page = press(desk, get("/desk/groups/change"), "Save", name="Winter")
    assert (names_on(page), ready_ana()) == (["Ana"], True)
    vip = start("VIP")
    press(desk, check(desk, f"/desk/table/edit{vip}", {RATE: "4"}), "Yes, save it")
    shown = press(desk, press(desk, page, "Ana"), "Move")
    assert (warnings(shown), ready_ana()) == (
        ["Ana stops being ready, and loses Commission."],
        True,
    )
    assert press(desk, shown, "Move").request.args["group"] in vip
    assert (names_on(get(f"/desk/{vip}")), ready_ana()) == (["Ana"], False)


def test_an_archived_group_cannot_change_until_it_is_opened_again(desk, get, start):
    spring = start("Spring", "Ana")
    assert "No group is open" in words(
        press(desk, get(f"/desk/groups/change{spring}"), "Archive the group")
    )
    assert names_on(get(f"/desk/{spring}")) == ["Ana"]
    assert check(desk, f"/desk/course/edit{spring}", {}).status_code == 400
    press(desk, get(f"/desk/groups/change{spring}"), "Open the group again")
    assert check(desk, f"/desk/course/edit{spring}", {}).status_code == 200


def test_the_gradebook_has_the_whole_roster_of_its_group(get, start):
    start("Spring", "Ana")
    autumn = start("Autumn", "=Bo, 00417\nCy")
    assert "Cy" in words(get(f"/desk/class/gradebook{autumn}"))
    text = get(f"/desk/class/gradebook/file{autumn}").data.decode("utf-8-sig")
    rows = [row[1:4] for row in csv.reader(text.splitlines())]
    assert rows[1:] == [["'=Bo", "00417", "Autumn"], ["Cy", "", "Autumn"]]


# Hand-ins


def hand_in(tmp_path, name):
    with open_database(tmp_path / "laptop.db") as laptop:
        sit_logged(laptop, name, plan("totals", count=3))
        write_backup(laptop, tmp_path / "in.db", known_trainee(laptop, name), overwrite=True)
    return "in.db", (tmp_path / "in.db").read_bytes()


def test_the_desk_asks_about_a_namesake_until_it_is_answered(desk, get, room, start, tmp_path):
    spring = start("Spring", "Ana, 00417")
    [listed] = school_of(room.db).trainees
    assert soup(drop(desk, f"/desk/laptops/{spring}", hand_in(tmp_path, "ana"))).select(
        ".namesakes"
    )
    page = press(desk, get("/desk/"), "Yes, one person")
    assert [(it.id, it.name) for it in school_of(room.db).trainees] == [(listed.id, "Ana")]
    press(desk, press(desk, page, "Ana"), "Undo the joining")
    assert (len(names_on(get("/desk/"))), soup(get("/desk/")).select(".namesakes")) == (2, [])


def test_a_graduate_who_is_joined_to_a_newcomer_is_in_the_open_group(desk, start, tmp_path):
    spring, autumn = start("Spring", "Ana"), start("Autumn")
    desk.post(f"/desk/groups/archive{spring}")
    asked = drop(desk, f"/desk/laptops/{autumn}", hand_in(tmp_path, "ana"))
    page = press(desk, asked, "Yes, one person")
    assert (soup(page).h1.text, names_on(page)) == ("Autumn", ["Ana"])


@pytest.mark.parametrize("practised_before", [False, True])
def test_with_the_class_files_a_hand_in_finds_its_trainee(
    desk, room, start, tmp_path, home, croupier, monkeypatch, practised_before
):
    spring = start("Spring", "Ana, 00417\nBo")
    ZipFile(BytesIO(desk.get(f"/desk/laptops/class-files{spring}").data)).extractall(tmp_path)
    monkeypatch.setenv("CROUPIER_HOME", str(tmp_path / "laptop"))
    if practised_before:
        hand_in(tmp_path, "ana")
    assert croupier("use", tmp_path / "class-files", "--db", tmp_path / "laptop.db").exit_code == 0
    file = hand_in(tmp_path, "ana")
    assert names_in(tmp_path / "laptop.db") == ["Ana"]
    monkeypatch.setenv("CROUPIER_HOME", str(home))
    said = words(drop(desk, f"/desk/laptops/{spring}", file))
    assert f"Ana (already here): {6 if practised_before else 3} answers" in said
    assert names_in(room.path) == ["Ana", "Bo"]


def names_in(database):
    with open_database(database) as db:
        return [trainee.name for trainee in school_of(db).trainees]


# Safe keeping


def test_older_class_files_replace_nothing_at_the_desk(desk):
    press(desk, check(desk, "/desk/table/edit", {"name": "Riverside"}), "Yes, save it")
    old = desk.get("/desk/laptops/class-files").data
    press(desk, check(desk, "/desk/table/edit", {"decks": "6"}), "Yes, save it")
    before = own_files()
    assert "own copy of" in words(drop(desk, "/desk/keeping/restore", ("class-files.zip", old)))
    assert own_files() == before


def test_the_class_page_offers_a_backup_that_holds_more(desk, get, home, tmp_path):
    with open_database(tmp_path / "lost.db") as lost:
        sit_logged(lost, "Ana", plan("totals", count=3))
        write_backup(lost, home / "backups" / "croupier-2026-03-02.db")
    press(desk, get("/desk/"), "Restore the backup")
    assert (names_on(get("/desk/")), soup(get("/desk/")).select(".offer")) == (["Ana"], [])


@pytest.mark.parametrize("together", [True, False])
def test_a_backup_of_1_1_is_restored_with_its_class_files(desk, tmp_path, room, together):
    backup = old_school(old := tmp_path / "old")
    with ZipFile(packed := BytesIO(), "w") as files:
        for path in old.rglob("*.toml"):
            files.write(path, f"class-files/{path.name}")
    sent = [("backup.db", backup.read_bytes()), ("class-files.zip", packed.getvalue())]
    if not together:
        assert "Add the class's files" in words(drop(desk, "/desk/keeping/restore", sent.pop(0)))
    assert "Add the class's files" not in words(drop(desk, "/desk/keeping/restore", *sent))
    school, today = school_of(room.db), room.now().date()
    ready = [it.name for it in school.trainees if overview(room.db, it, today).progress.ready]
    assert ready == ["Ana Silva", "Bo"]


def test_a_papers_page_says_when_a_pass_on_it_no_longer_counts(get, room):
    exam = write_exam()
    use_course('steps = ["totals"]\nexams = ["week-one"]')
    address = f"/desk/course/papers/{open_exam(Desk(room.db), exam, []).id}"
    assert "does not count" not in words(get(address))
    exam.source.path.write_text(SHORT_EXAM.replace("count = 4", "count = 5"))
    assert "does not count" in words(get(address))
