"""The desk's forms, uploads and downloads, through the test client."""

import csv
from io import BytesIO
from threading import Event

import pytest

from tests.desk import own_files, write_exam
from tests.trainees import plan, sit_logged
from tests.web.forms import drop, form_in, press, soup, words
from tests.web.phones import id_of
from trainer.app.desk import Desk
from trainer.app.shelves import class_house
from trainer.files import HOUSES
from trainer.store.backup import write_backup
from trainer.store.database import open_database
from trainer.store.school import school_of
from trainer.store.trainees import all_trainees, remove_trainee
from trainer.store.versions import plan_of
from trainer.web import backups
from trainer.web.limits import LARGEST_SHIFT


def names_in(room):
    return [trainee.name for trainee in all_trainees(room.db)]


# Forms

TABLE = "/desk/table/edit?start=standard"


def test_mistakes_keep_what_was_typed(desk):
    typed = form_in(desk.get(TABLE)) | {"name": '<b>"Mine', "bets.big": "on", "shoe.cut_card": "2"}
    refused = desk.post(TABLE, data=typed | {"then": "save"})
    assert refused.status_code == 422
    assert form_in(refused) == typed
    [wrong] = soup(refused).select("details[open] [aria-invalid]")
    assert "Write 11 or more" in soup(refused).find(id=wrong["aria-describedby"]).text
    assert own_files() == {}


def test_the_list_of_mistakes_says_where_each_is_from_the_top_down(desk):
    wrong = {"bets.banker.pays.tie.odds": "x", "chips.0.value": "", "decks": "eight"}
    refused = desk.post(TABLE, data=form_in(desk.get(TABLE)) | wrong | {"then": "preview"})
    links = [link.text for link in soup(refused).select("[role=alert] a")]
    assert links == ["Decks", "Value (Chips)", "When the hands tie (Banker)"]


def test_a_side_bet_shows_its_odds_before_it_is_ticked(desk):
    hint = soup(desk.get(TABLE)).find(id="bets.dragon-7.about")
    assert hint.text == "40:1 when Banker wins with a three-card 7."


def test_the_preview_saves_what_it_showed_or_goes_back_to_it(desk):
    typed = form_in(desk.get(TABLE)) | {"name": "Riverside", "bets.panda-8": "on"}
    del typed["bets.tie"]
    held = form_in(desk.post(TABLE, data=typed | {"then": "preview"}))
    assert form_in(desk.post(TABLE, data=held | {"then": "change"})) == typed
    assert own_files() == {}
    desk.post(TABLE, data=held | {"then": "save"})
    assert list(class_house().bets) == ["player", "banker", "panda-8"]


def test_a_second_tab_is_told_and_may_then_insist(desk):
    first, second = (form_in(desk.get(TABLE)) | {"then": "save"} for _ in range(2))
    desk.post(TABLE, data=first | {"name": "Riverside", "decks": "6"})
    told = desk.post(TABLE, data=second | {"name": "Riverside", "decks": "4"})
    assert (told.status_code, class_house().decks) == (409, 6)
    assert "another tab" in words(told)
    desk.post(TABLE, data=form_in(told) | {"then": "save"})
    assert class_house().decks == 4


# Exams


def test_changing_a_built_in_exam_does_not_close_it(desk):
    address = "/desk/course/exams/audition/edit"
    typed = form_in(desk.get(address)) | {"time_limit": "45", "then": "save"}
    said = words(desk.post(address, data=typed, follow_redirects=True))
    assert "45 seconds" in said
    assert "A trainee may sit it alone" in said


def open_for_ana(desk, room, join, exam):
    join("Ana")
    sitting = {"sitting": id_of(room, "Ana")}
    return desk.post(f"/desk/course/exams/{exam}/open", data=sitting).location


def test_the_class_page_shows_an_exam_until_it_is_closed(desk, room, join):
    paper = open_for_ana(desk, room, join, "audition")
    assert soup(desk.get("/desk/")).select_one("#roll .message a")["href"] == paper
    desk.post(f"{paper}/close")
    assert soup(desk.get("/desk/")).select("#roll .message") == []


def test_the_class_page_says_who_is_judged_at_another_table(desk, room):
    sit_logged(room.db, "Ana", plan("totals", count=1))
    assert "in Standard" not in words(desk.get("/desk/"))
    HOUSES.choose("ez")
    assert "in Standard" in words(desk.get("/desk/"))
    # A table that is saved at the desk is the course's, so everyone is judged there.
    desk.post(TABLE, data=form_in(desk.get(TABLE)) | {"name": "Riverside", "then": "save"})
    assert "in Standard" not in words(desk.get("/desk/"))
    assert "Riverside house" in words(
        desk.get(f"/desk/class/trainee/report?id={all_trainees(room.db)[0].id}")
    )


def test_the_classs_paper_prints_without_its_number(desk, room, join):
    write_exam(Desk(room.db))
    address = open_for_ana(desk, room, join, "week-one")
    paper = plan_of(room.db, school_of(room.db).open_papers[0].paper)
    worksheet, key = (desk.get(f"{address}/{part}") for part in ("worksheet", "key"))
    assert len(soup(worksheet).select("li")) == 4
    assert str(paper.seed) not in worksheet.text
    reasons = [question.reason for question in paper.paper()]
    assert [row.select("td")[-1].text for row in soup(key).select("tr")[1:]] == reasons


def test_a_printed_paper_and_its_key_belong_together(desk, croupier):
    page = soup(desk.post("/desk/course/exams/audition/print", follow_redirects=True))
    worksheet, key = (soup(desk.get(link["href"])) for link in page.select("a[target]"))
    number = worksheet.p.text.removeprefix("Paper ").partition(",")[0]
    printed = croupier("worksheet", "audition", "--seed", number).output
    assert all(row.select("td")[-1].text in printed for row in key.select("tr")[1:])


# Uploads


@pytest.fixture
def handed_in(tmp_path):
    with open_database(tmp_path / "laptop.db") as db:
        sit_logged(db, "Dee", plan("totals", count=3))
        write_backup(db, tmp_path / "dee.db")
    return (tmp_path / "dee.db").read_bytes()


def test_each_bad_file_is_named_and_the_good_one_is_merged(desk, room, handed_in, tmp_path):
    before = set(tmp_path.rglob("*"))
    files = {
        "notes.txt": b"hello",
        "empty.db": b"",
        "cut.db": handed_in[:5000],
        f"../../{room.path.name}": handed_in,
    }
    said = words(drop(desk, "/desk/laptops/", *files.items()))
    assert "Added 3 answers from 1 file. 3 files could not be merged." in said
    assert "notes.txt: this is not a croupier database" in said
    assert "empty.db: this file is empty" in said
    assert "cut.db: " in said
    assert "upload.db" not in said
    assert (names_in(room), set(tmp_path.rglob("*"))) == (["Dee"], before)


@pytest.mark.parametrize("address", ["laptops/", "keeping/restore", "class/roster", "pit/shifts"])
def test_sending_no_file_says_so(desk, address):
    assert "No file came" in words(desk.post(f"/desk/{address}"))


def test_a_shift_that_is_too_large_is_refused_by_its_size(desk):
    refused = drop(desk, "/desk/pit/shifts", ("big.csv", b"x" * (LARGEST_SHIFT + 1)))
    assert refused.status_code == 413
    assert "The most is 20 MB" in words(refused)


# Safe keeping


@pytest.mark.parametrize("is_downloaded", [True, False])
def test_a_backup_restores_a_removed_trainee_only_if_she_is_ticked(desk, room, is_downloaded):
    sit_logged(room.db, "Ana", plan("totals", count=3))
    backup = desk.post("/desk/keeping/backup").data
    remove_trainee(room.db, *all_trainees(room.db))
    if is_downloaded:
        page = drop(desk, "/desk/keeping/restore", ("b.db", backup))
    else:
        page = press(desk, desk.get("/desk/keeping/"), "Restore")
    assert ("you erased them: Ana" in words(page), names_in(room)) == (True, [])
    again = {"files": (BytesIO(backup), "b.db")} if is_downloaded else {}
    ana = soup(page).select_one("[name=bring_back]")["value"]
    page = press(desk, page, "Bring them back", bring_back=ana, **again)
    assert "Ana (new): 3 answers" in words(page)


def test_a_new_computer_takes_the_table_from_the_class_files(desk, home):
    desk.post(TABLE, data=form_in(desk.get(TABLE)) | {"name": "Riverside", "then": "save"})
    files = desk.get("/desk/laptops/class-files").data
    for path in [*home.rglob("*.toml"), *home.glob("chosen-*")]:
        path.unlink()
    address = "/desk/keeping/restore"
    assert "backup.db cannot be opened" in words(drop(desk, address, ("backup.db", b"PK\3\4 cut")))
    assert "Riverside" not in words(desk.get("/desk/table/"))
    drop(desk, address, ("class-files (1).zip", files))
    assert "Riverside" in words(desk.get("/desk/table/"))


def test_the_answers_are_those_of_the_command(desk, room, croupier):
    sit_logged(room.db, "=Ana", plan("totals", count=3))
    text = desk.get("/desk/keeping/answers").data.decode("utf-8-sig")
    rows = list(csv.reader(text.splitlines()))
    assert rows == list(csv.reader(croupier("export").stdout.splitlines()))
    assert (len(rows), rows[1][2]) == (4, "'=Ana")


def test_the_desk_says_where_its_backups_are_and_when_one_fails(desk, room, home):
    sit_logged(room.db, "Ana", plan("totals", count=3))
    (home / "backups").touch()  # where the folder should be
    backups.back_up_if_needed(room)
    assert "The last backup failed" in words(desk.get("/desk/keeping/"))

    (home / "backups").unlink()
    backups.back_up_if_needed(room)
    page = desk.get("/desk/keeping/")
    assert "failed" not in words(page)
    assert soup(page).code.text == str(home / "backups")
    day = soup(page).select_one("button[name=backup]")["value"]
    assert "nothing new" in words(desk.post("/desk/keeping/restore", data={"backup": day}))
    assert desk.post("/desk/keeping/restore", data={"backup": "../croupier"}).status_code == 404


def test_a_running_server_backs_up_by_itself(server, home, monkeypatch):
    sit_logged(server.room.db, "Ana", plan("totals", count=3))
    done, back_up = Event(), backups.back_up_if_needed
    monkeypatch.setattr(backups, "FIRST_AFTER", 0)
    monkeypatch.setattr(backups, "back_up_if_needed", lambda room: (back_up(room), done.set()))
    server.restart()
    assert done.wait(30)
    with open_database(*(home / "backups").glob("*.db")) as copy:
        assert copy["answers"].count == 3
