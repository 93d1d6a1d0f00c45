"""A verdict survives renames, edits, namesakes and a new computer."""

import os
import shutil
from datetime import UTC, datetime

import pytest

from tests.school import FILES, failing
from tests.store.logs import answers_by_trainee, files_in
from tests.trainees import begun, pass_out_of, plan, play, use_course
from trainer.app import people, sitting
from trainer.app.desk import Desk
from trainer.app.desk.exams import delete_exam, exam_states
from trainer.app.desk.keeping import keep_a_backup, to_restore
from trainer.app.enrolment import enrol
from trainer.app.visit import Visit
from trainer.files import COURSES, DRILLS, HOUSES
from trainer.store.recording import Referee, open_session
from trainer.store.school import school_of
from trainer.store.trainees import known_trainee

IN_2031 = datetime(2031, 1, 1, tzinfo=UTC)
QUIZ = 'title = "Quiz"\ncount = 2\nattempts = 1\nskills.total = 1\npass.total.accuracy = 90\n'


@pytest.fixture(params=["the course's house", "a group", "her own house"])
def anywhere(request, spring):
    """Each way in which a table can be Ana's."""
    if request.param == "a group":
        spring.run("groups", "add", "March")
        spring.run("trainees", "move", "Ana", "--group", "March")
    elif request.param == "her own house":
        spring.edit("spring", 'house = "riverside"', "")
    return spring


@pytest.fixture
def new_computer(monkeypatch, tmp_path):
    def move():
        monkeypatch.setenv("CROUPIER_HOME", str(tmp_path / "new computer"))

    return move


def add_exam(school, key="quiz", text=QUIZ):
    (school.folder / f"{key}.toml").write_text(text)
    return school.run("use", school.folder / f"{key}.toml")


def delete_at_the_desk(school, key):
    with school.open() as db:
        delete_exam(desk := Desk(db, now=school.clock), exam_states(desk)[key])


# Edits


def test_labels_change_nothing_and_a_new_rate_reopens_what_it_touches(anywhere):
    said = anywhere.edit("riverside", '"Riverside"', '"Lakeside"')
    said += anywhere.edit("riverside", "red = 5", "pink = 5")
    said += anywhere.edit("riverside", "[shoe]", '[calls]\nclose = "Hands off."\n[shoe]')
    assert "Ana" not in said
    assert (anywhere.of("Ana")["ready"], anywhere.of("Ana")["house"]) == (True, "Lakeside")
    assert "Ana stops being ready" in anywhere.edit("riverside", '"5%"', '"4%"')
    assert anywhere.to_do("Ana") == ["commission", "final"]
    anywhere.sit("Ana", "commission", count=1)
    anywhere.edit("riverside", '"4%"', '"5%"')
    assert anywhere.of("Ana")["ready"]


def test_a_table_that_is_edited_where_it_lies_is_followed_once_it_is_used(anywhere):
    HOUSES.paths()["riverside"].write_text(FILES["riverside"].replace('"5%"', '"4%"'))
    anywhere.run("use", "riverside")
    assert anywhere.to_do("Ana") == ["commission", "final"]


def test_a_new_rate_reopens_just_the_built_in_steps_that_ask_for_it(spring):
    spring.run("use", "dealer")
    with spring.open() as db:
        db.execute("PRAGMA synchronous = OFF")
        pass_out_of(db, house="riverside", clock=spring.clock)
    exams = spring.to_do("Ana")
    spring.edit("riverside", '"5%"', '"4%"')
    reopened = set(spring.to_do("Ana")) - set(exams)
    assert reopened - {"first-table"} == {"commission", "payouts", "chips", "table", "live-table"}


def test_a_mended_typo_and_a_new_title_change_nothing(anywhere):
    said = anywhere.edit("spring", "Shufle", "Shuffle") + anywhere.edit("spring", "Spring", "May")
    said += anywhere.edit("final", '"Final"', '"Last exam"') + add_exam(anywhere)
    assert "Ana" not in said
    assert anywhere.of("Ana")["ready"]
    assert anywhere.of("Ana")["practical"] == [
        {"item": "Shuffle", "required": True, "passed": True}
    ]


@pytest.mark.parametrize(
    ("old", "new", "keeps"),
    [
        ("Chip cutting", "Chip cuttign", True),
        ("Chip cutting", "Chip counting", False),
        ("Table A", "Table B", False),
    ],
)
def test_in_a_file_only_one_letter_is_a_slip(spring, old, new, keeps):
    spring.edit("spring", "Shufle", old)
    spring.run("mark", "Ana", old, "pass")
    spring.edit("spring", old, new)
    assert spring.of("Ana")["ready"] == keeps


def test_a_new_label_takes_no_mark_from_a_group_that_has_that_label(spring):
    other = spring.folder / "autumn.toml"
    other.write_text(FILES["spring"].replace("Shufle", "Shuffle"))
    spring.run("groups", "add", "Autumn", "--course", other)
    spring.sit("Bo", "totals", count=1)
    spring.run("trainees", "move", "Bo", "--group", "Autumn")
    spring.run("mark", "Bo", "Shuffle", "pass")
    assert "keeps the marks" in spring.edit("spring", "Shufle", "Shuffle")
    for trainee in spring.report():
        assert trainee["practical"] == [{"item": "Shuffle", "required": True, "passed": True}]


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("spring", '["final"]', '["final", "audition"]'),
        ("spring", "Shufle", "Cutting chips"),
        ("final", "total.accuracy = 80", "total.accuracy = 90"),
    ],
)
def test_a_real_change_names_who_loses_by_it(spring, key, old, new):
    assert "Ana stops being ready" in spring.edit(key, old, new)
    assert not spring.of("Ana")["ready"]


def test_a_table_at_which_a_qualifying_exam_cannot_be_sat_is_warned_of(anywhere):
    add_exam(anywhere, text=QUIZ.replace("total", "commission"))
    anywhere.edit("spring", '["final"]', '["quiz"]')
    assert "Quiz cannot be sat" in anywhere.edit("riverside", ', commission = "5%"', "")


@pytest.mark.parametrize("wrong_clock", [None, "at the sitting", "at the deletion"])
def test_an_exam_written_under_a_deleted_ones_name_is_new(spring, wrong_clock):
    today = spring.clock()
    add_exam(spring)
    spring.clock.time = IN_2031 if wrong_clock == "at the sitting" else today
    spring.sit("Ana", "quiz")
    spring.clock.time = IN_2031 if wrong_clock == "at the deletion" else today
    delete_at_the_desk(spring, "quiz")
    spring.clock.time = today
    add_exam(spring)
    spring.edit("spring", '["final"]', '["final", "quiz"]')
    assert spring.to_do("Ana") == ["quiz"]
    spring.sit("Ana", "quiz")
    assert (spring.to_do("Ana"), spring.of("Ana")["exam"]["attempt"]) == ([], 1)


def test_so_is_one_whose_file_was_deleted_by_hand(spring):
    add_exam(spring)
    spring.sit("Ana", "quiz")
    DRILLS.paths()["quiz"].unlink()
    add_exam(spring, text=QUIZ.replace("total", "winner"))
    spring.sit("Ana", "quiz")
    assert spring.of("Ana")["exam"]["attempt"] == 1


@pytest.mark.parametrize("options", [[], ["--house", "riverside"]])
def test_a_papers_number_gives_that_paper_after_the_table_is_edited(spring, options):
    def paper(number):
        return spring.croupier("worksheet", "final", "--seed", number, *options).stdout

    first = paper(7)
    spring.edit("riverside", '"5%"', '"4%"')
    assert paper(7) == first
    assert ("4%" in first, "4%" in paper(8)) == (False, True)


# Hand-ins


def test_two_people_of_one_name_stay_two_until_they_are_joined_and_can_be_parted(spring, tmp_path):
    files = tmp_path / "steps.db", tmp_path / "exam.db"
    spring.learn("Bo", files[0])
    spring.sit("Bo", path=files[1])

    def to_do():
        bos = (each["id"] for each in spring.report() if each["name"] == "Bo")
        return sorted(spring.to_do(id) for id in bos)

    ids = [spring.of("Bo", "--db", file)["id"] for file in files]
    assert "--join-names" in spring.run("merge", *files)
    assert to_do() == [["final"], ["totals", "commission"]]
    refusal = spring.run("report", "Bo", status=2)
    assert [id in refusal for id in ids] == [True, True]
    spring.run("merge", *files, "--join-names")
    assert to_do() == [[]]
    [other] = set(ids) - {spring.of("Bo")["id"]}
    spring.run("trainees", "rename", other, other)
    spring.run("merge", *files)
    assert to_do() == [["final"], ["totals", "commission"]]


@pytest.mark.parametrize("whose", [["--trainee", "Ana"], []])
def test_a_trainees_file_brings_nothing_that_only_the_school_can_say(spring, home, tmp_path, whose):
    laptop = shutil.copy(home / "croupier.db", tmp_path / "laptop.db")
    spring.run("mark", "Ana", "Shufle", "fail")
    spring.clock.advance(days=1)
    spring.run("mark", "Ana", "Shufle", "pass", "--db", laptop)
    spring.sit_in_class("Ana", as_a_resit=True, path=laptop)
    spring.certificate("Ana", "--db", laptop)
    with spring.open(laptop) as db:
        people.give_extra_time(db, known_trainee(db, "Ana"), "100", spring.clock())
    spring.run("backup", tmp_path / "in.db", *whose, "--db", laptop)
    said = spring.run("restore" if whose else "merge", tmp_path / "in.db")
    for left_out in ("1 practical mark", "1 grant", "1 certificate", "1 sitting was supervised"):
        assert left_out in said
    ana = spring.of("Ana")
    assert (ana["ready"], ana["certificates"]) == (False, [])
    assert (ana["exam"]["attempt"], ana["exam"]["supervised"]) == (2, False)
    assert spring.certificate("Ana", status=1) is None
    with spring.open() as db:
        assert school_of(db).extra_time(known_trainee(db, "Ana")) == 0


# Backups


def test_one_file_restores_the_whole_school_on_a_new_computer(spring, tmp_path, new_computer):
    add_exam(spring)
    spring.sit_in_class("Ana")
    page = spring.certificate("Ana")
    with spring.open() as db:
        enrol(db, "Di", "", "digest", spring.clock())
        people.give_extra_time(db, known_trainee(db, "Di"), "25", spring.clock())
    before = spring.report()
    spring.run("backup", tmp_path / "all.db")
    new_computer()
    spring.run("restore", tmp_path / "all.db")
    assert (spring.report(), spring.certificate("Ana")) == (before, page)
    assert (COURSES.chosen(), HOUSES.chosen()) == ("spring", "riverside")
    assert DRILLS.find("quiz").text == QUIZ
    with spring.open() as db:
        assert school_of(db).extra_time(known_trainee(db, "Di")) == 25
    files = files_in(tmp_path)
    assert "nothing new" in spring.run("restore", tmp_path / "all.db")
    assert files_in(tmp_path) == files


@pytest.mark.parametrize("order", ["old", "new old", "old new"])
def test_an_older_backup_takes_nothing_away(spring, tmp_path, new_computer, order):
    add_exam(spring, "audition")
    os.utime(HOUSES.paths()["riverside"], (4e9, 4e9))  # it was saved under a wrong clock
    spring.run("backup", tmp_path / "old")
    spring.edit("riverside", '"5%"', '"4%"')
    spring.run("trainees", "rename", "Ana", "Ana Silva")
    spring.run("mark", "Ana Silva", "Shufle", "fail")
    delete_at_the_desk(spring, "audition")
    spring.run("backup", tmp_path / "new")
    before = spring.report()
    if order != "old":
        new_computer()
    for name in order.split():
        spring.run("restore", tmp_path / name)
    assert spring.report() == before
    assert DRILLS.is_built_in(DRILLS.paths()["audition"])


def test_a_file_deleted_by_hand_comes_back_only_from_a_backup_that_has_it(spring, tmp_path):
    add_exam(spring)
    spring.run("backup", tmp_path / "with")
    DRILLS.paths()["quiz"].unlink()
    spring.run("backup", tmp_path / "without")
    for name in ("without", "with"):
        spring.run("restore", tmp_path / name)
        assert ("quiz" in DRILLS.paths()) == (name == "with")


def test_a_lost_database_does_not_cost_the_days_backup(spring, home):
    with spring.open() as db:
        backup = keep_a_backup(db, spring.clock().date())
        assert to_restore(db, set()) is None
    answers = answers_by_trainee(backup)
    (home / "croupier.db").unlink()
    spring.sit("Bo", "totals", count=100)
    with spring.open() as db:
        assert keep_a_backup(db, spring.clock().date()) != backup
        assert to_restore(db, set()).path == backup
    spring.run("backup", backup, "--force", status=2)
    assert answers_by_trainee(backup) == answers


def test_a_restore_says_when_someone_has_begun_again_under_their_name(spring, home, tmp_path):
    spring.run("backup", tmp_path / "all.db")
    (home / "croupier.db").unlink()
    spring.sit("Ana", "totals", count=1)
    assert 'More than one trainee is named "Ana"' in spring.run("restore", tmp_path / "all.db")
    spring.run("merge", tmp_path / "all.db", "--join-names")
    assert spring.of("Ana")["ready"]


def test_a_backup_is_kept_if_one_session_of_it_is_longer(spring, home, tmp_path):
    with spring.open() as db:
        session = begun(db, "Ana", plan("totals"), spring.clock)
        earlier = (home / "croupier.db").read_bytes()
        session.answer("?", 1)
    spring.run("backup", tmp_path / "all.db")
    (home / "croupier.db").write_bytes(earlier)
    spring.sit("Ana", "totals", count=5)
    spring.run("backup", tmp_path / "all.db", "--force", status=2)


# Clocks


def test_attempts_keep_their_order_after_one_drill_in_2031(spring, tmp_path):
    spring.edit("final", "attempts = 2\n", "")
    laptop, today = tmp_path / "laptop.db", spring.clock()
    spring.run("backup", laptop, "--trainee", "Ana")
    for path in (laptop, None):
        spring.clock.time = IN_2031
        spring.sit("Ana", "totals", path=path, count=1)
    spring.clock.time = today
    for path in (laptop, None, laptop, None):
        spring.clock.advance(hours=1)
        spring.sit("Ana", answering=failing, path=path)
    spring.run("merge", laptop)
    exams = [each for each in spring.of("Ana")["exams"] if each["drill"] == "final"]
    in_order = sorted(exams, key=lambda each: each["seed"])  # the seeds were given out in turn
    assert [each["attempt"] for each in in_order] == [1, 2, 3, 4, 5]


def test_extra_time_from_a_laptop_qualifies_only_once_the_school_gives_it(spring, tmp_path):
    spring.sit("Bo", extra_time=50)  # at the school's own computer
    spring.sit("Di", path=tmp_path / "di.db", extra_time=50)
    assert "course's terms: Final." in spring.run("merge", tmp_path / "di.db")
    assert ("final" in spring.to_do("Bo"), "final" in spring.to_do("Di")) == (False, True)
    for percent, is_to_do in [("25", True), ("50", False), ("0", False)]:
        with spring.open() as db:
            people.give_extra_time(db, known_trainee(db, "Di"), percent, spring.clock())
        assert ("final" in spring.to_do("Di")) == is_to_do


def test_a_laptops_short_test_with_its_own_extra_time_earns_no_step(spring, tmp_path):
    def short_test(syllabus):
        return [syllabus.topics["totals"].paper_to_test_out]

    spring.sit("Di", short_test, path=tmp_path / "di.db", extra_time=100)
    spring.run("merge", tmp_path / "di.db")
    assert "totals" in spring.to_do("Di")
    with spring.open() as db:
        people.give_extra_time(db, known_trainee(db, "Di"), "100", spring.clock())
    assert "totals" not in spring.to_do("Di")


def test_restoring_is_advised_only_for_a_file_that_can_be_restored(spring, tmp_path):
    for whose, advised in [(["--trainee", "Ana"], False), ([], True)]:
        spring.run("backup", file := tmp_path / f"{advised}.db", *whose)
        said = spring.run("merge", file, "--db", tmp_path / "other.db")
        assert ("1 practical mark" in said, "restore it" in said) == (True, advised)


def test_a_merge_says_who_is_no_longer_ready_for_it(spring, tmp_path):
    """She had used both attempts on a laptop, before she passed."""
    spring.clock.advance(days=-9)
    for _ in range(2):
        spring.sit("Ana", answering=failing, path=tmp_path / "ana.db")
    spring.clock.advance(days=9)
    assert "was ready" not in spring.run("merge", tmp_path / "ana.db")
    said = spring.run("merge", tmp_path / "ana.db", "--join-names")
    assert "Ana was ready, and is not now." in said


def test_parting_names_a_certificate_that_rests_on_the_others_exams(spring):
    spring.sit("Bo", "totals", count=1)
    assert "Certificate" not in spring.run("trainees", "rename", "Ana", "Bo")
    spring.certificate("Bo")
    [certificate] = spring.of("Bo")["certificates"]
    assert certificate["number"] in spring.run("trainees", "rename", "Ana", "Ana")


@pytest.mark.parametrize(("test_out", "counts"), [(20, False), (35, True), (40, True)])
def test_a_laptops_step_counts_if_the_schools_course_would_give_it(
    spring, home, tmp_path, test_out, counts
):
    course = home / "courses" / "spring.toml"
    course.write_text(FILES["spring"].replace("35", str(test_out)))
    spring.learn("Bo", tmp_path / "bo.db")
    course.write_text(FILES["spring"])
    said = spring.run("merge", tmp_path / "bo.db")
    assert ("totals" not in spring.to_do("Bo")) == counts
    assert ("course's terms: Card values and totals." not in said) == counts
    spring.edit("spring", "35", "50")  # and once earned, it stays so
    assert spring.to_do("Bo") == (["final"] if counts else ["totals", "final"])


@pytest.mark.parametrize(("coups", "counts"), [(2, False), (3, True)])
def test_a_laptops_step_is_judged_on_what_it_had_done_by_then(spring, tmp_path, coups, counts):
    def ask_for(clean):
        use_course(f'steps = [{{ drill = "coup", clean = {clean}, of = {clean} }}]')

    def one_slip(question):
        return "?" if question.kind == "payout" else question.expected, 1

    ask_for(coups)
    spring.sit("Bo", "coup", path=tmp_path / "bo.db", count=coups)
    spring.sit("Bo", "coup", one_slip, tmp_path / "bo.db", count=1)  # which hides the evidence
    ask_for(3)
    spring.run("merge", tmp_path / "bo.db")
    assert (spring.to_do("Bo") == []) == counts


@pytest.mark.parametrize("is_before", [True, False])
def test_a_laptops_step_is_not_lost_to_terms_that_came_after_it(anywhere, tmp_path, is_before):
    anywhere.sit("Bo", "totals", path=(laptop := tmp_path / "bo.db"), count=1)
    anywhere.run("merge", laptop)
    if group := anywhere.of("Ana")["group"]:
        anywhere.run("trainees", "move", "Bo", "--group", group)
    anywhere.learn("Bo", laptop)
    anywhere.clock.advance(days=1 if is_before else -0.5)
    anywhere.edit("spring", "35", "50")
    anywhere.run("merge", laptop)
    assert ("totals" not in anywhere.to_do("Bo")) == is_before


def test_a_laptops_step_that_the_course_lacks_is_not_taken_on_trust(spring, tmp_path):
    use_course('steps = [{ drill = "player-rule", test_out = 1 }]')
    spring.learn("Bo", tmp_path / "bo.db")
    COURSES.choose("spring")
    spring.run("merge", tmp_path / "bo.db")
    spring.edit("spring", "steps = [", 'steps = [{ drill = "player-rule", test_out = 40 }, ')
    assert "player-rule" in spring.to_do("Bo")


def test_restoring_one_trainees_file_brings_their_steps(spring, tmp_path):
    use_course('steps = [{ drill = "coup", clean = 2, of = 2 }]')
    spring.sit("Bo", "coup", count=2)
    spring.sit("Bo", "coup", failing, count=1)  # which hides the evidence
    spring.run("backup", file := tmp_path / "bo.db", "--trainee", "Bo")
    spring.run("restore", file, "--db", other := tmp_path / "other.db")
    assert spring.to_do("Bo", "--db", other) == spring.to_do("Bo") == []


def test_a_backup_that_was_merged_by_mistake_can_still_be_restored(spring, tmp_path, new_computer):
    spring.sit("Bo", extra_time=50)
    spring.sit("Di", path=tmp_path / "di.db", extra_time=50)
    spring.run("merge", tmp_path / "di.db")
    before = spring.report()
    spring.run("backup", backup := tmp_path / "backup.db")
    new_computer()
    for command in ("merge", "restore"):
        spring.run(command, backup)
    assert spring.report() == before


def test_backups_know_whether_a_removal_or_a_bringing_back_came_last(spring, tmp_path):
    def restored(*backups):
        """What the last one said, and who is there."""
        new = tmp_path / f"{' '.join(backups)} restored.db"
        said = [spring.run("restore", tmp_path / each, "--db", new) for each in backups]
        return "erased" in said[-1].lower(), list(answers_by_trainee(new))

    spring.run("backup", tmp_path / "first")
    for number in "12":
        spring.run("trainees", "remove", "Ana", "--yes")
        spring.run("backup", tmp_path / f"gone{number}")
        spring.run("restore", tmp_path / "first", "--bring-back", "Ana")
        spring.run("backup", tmp_path / f"back{number}")
    assert restored("gone1", "back1") == restored("back1", "gone1") == (False, ["Ana"])
    assert restored("gone2", "back1") == (True, [])
    assert restored("back1", "gone2") == (True, ["Ana"])  # a restore takes nothing away


def test_a_move_names_what_it_costs(spring):
    spring.run("groups", "add", "Tiger", "--course", "dealer")
    assert "Ana stops being ready" in spring.run("trainees", "move", "Ana", "--group", "Tiger")
    assert "stops" not in spring.run("trainees", "move", "Ana")


def test_an_old_label_that_comes_back_takes_no_mark_from_the_new_one(spring):
    spring.edit("spring", '"Shufle"', '"Shuffle"')
    spring.learn("Bo")
    spring.run("mark", "Bo", "Shuffle", "pass")
    spring.edit("spring", '"Shuffle"', '"Shuffle", "Shufle"')
    passed = [each["item"] for each in spring.of("Bo")["practical"] if each["passed"]]
    assert passed == ["Shuffle"]


def test_a_session_whose_end_was_never_judged_is_when_it_is_resumed(spring):
    use_course('steps = [{ drill = "coup", clean = 2, of = 2 }]')
    with spring.open() as db:
        ana, clock = known_trainee(db, "Ana"), spring.clock
        session = play(open_session(db, ana, plan("coup", count=2), clock, Referee()))
        sitting.resume(Visit(db, clock), ana, session.id)
    spring.sit("Ana", "coup", failing, count=1)
    assert spring.to_do("Ana") == []
