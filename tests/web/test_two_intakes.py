"""A school year in Chromium: from an empty desk, through two intakes, to a reprint a year later."""

import re
from datetime import timedelta
from io import BytesIO

from openpyxl import Workbook
from playwright.sync_api import expect

from tests.trainees import Clock, plan, sit_logged, wrong_answer
from tests.web.conftest import PHONE
from tests.web.thumbs import choose, give
from trainer.app.answering import Answering
from trainer.app.school import course_of
from trainer.practice.course.syllabus import Syllabus
from trainer.practice.plan import Plan
from trainer.store.trainees import known_trainee


def click(page, name):
    page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first.click()


def check_and_save(desk, shown):
    click(desk, "Check it")
    expect(desk.locator("main")).to_contain_text(shown)
    click(desk, "Yes, save it")
    expect(desk.get_by_role("status")).to_contain_text("is saved")


def download(desk, name):
    with desk.expect_download() as started:
        click(desk, name)
    return started.value.path()


def says(page, text):
    expect(page.locator("main")).to_contain_text(text)


def start_an_intake(desk, name):
    click(desk, "Start a new intake")
    desk.get_by_label("Name of the group").fill(name)
    click(desk, "Start the group")
    says(desk, "Start here")


def set_up_the_course(desk):
    click(desk, "Course and exams")
    click(desk, "Write an exam")
    desk.get_by_label("Title").fill("Final")
    desk.get_by_label("Questions").fill("2")
    desk.get_by_label("Seconds to answer").fill("")  # a slow computer must not run out of time
    desk.get_by_label("Attempts").fill("1")
    check_and_save(desk, "One question from each topic")
    click(desk, "Change the course")
    desk.locator("[type=checkbox]:not([name=supervised])").evaluate_all(
        "all => all.forEach(it => it.checked = false)"
    )
    for name in ("step.commission", "exam.final"):
        desk.locator(f"[name='{name}']").check()
    desk.get_by_label("New practical items").fill("Shufle")
    desk.get_by_label("Answers judged").fill("50")
    desk.get_by_label("Months that a certificate").fill("12")
    check_and_save(desk, "Final is passed in class")


def import_the_roster(desk):
    book = Workbook()
    for row in [["Spring intake"], ["Staff no", "First name", "Surname"], [417, "Ana", "Silva"]]:
        book.active.append(row)
    book.active.append([32, "Bo", "Chen"])
    book.active["A3"].number_format = book.active["A4"].number_format = "00000"
    book.save(file := BytesIO())
    click(desk, "Class")
    click(desk, "Add your trainees' names")
    desk.set_input_files(
        "[type=file]", {"name": "a.xlsx", "mimeType": "", "buffer": file.getvalue()}
    )
    click(desk, "Add 2 trainees")
    says(desk, "Ana Silva 00417")


def practise(room, name):
    """All that the course asks for, but the exam and the instructor's mark."""
    course, clock = course_of(room.db, known_trainee(room.db, name).group), Clock(room.now())
    [topic] = Syllabus(course, course.house).topics.values()
    sit_logged(room.db, name, Plan(topic.paper_to_test_out, course.house, 3), clock=clock)
    sit_logged(room.db, name, plan("totals", count=50), clock=clock)


def sit_the_final(server, name, phone, *, right):
    phone.reload()
    choose(phone, "Final")
    choose(phone, "Begin")
    [visit] = [it.visit for it in server.room.phones if it.trainee.name == name]
    while isinstance(visit.view, Answering):
        question = visit.view.session.question
        given = question.expected if right else wrong_answer(question)
        give(phone, question.form, given, confirm=True)


def examine(server, desk, phones):
    """Bo comes late, and fails. His resit is a pass."""
    click(desk, "Course and exams")
    click(desk, "Open Final for the class")
    click(desk, "Tick everyone")
    desk.get_by_label("Bo Chen").uncheck()
    click(desk, "Open the exam")
    says(desk, "Not sitting")
    phones["Bo Chen"].reload()
    expect(phones["Bo Chen"].locator("main")).not_to_contain_text("open now")
    click(desk, "Let in")
    says(desk, "can now sit it")
    for name, phone in phones.items():
        sit_the_final(server, name, phone, right=name == "Ana Silva")
    click(desk, "Close the exam")
    says(desk, "Final is closed")
    expect(desk.locator("tbody tr")).to_contain_text(["Passed", "Failed"])
    click(desk, "Give a resit")
    says(desk, "A resit of Final")
    phones["Bo Chen"].reload()
    choose(phones["Bo Chen"], "(Back|Home|Done)")
    sit_the_final(server, "Bo Chen", phones["Bo Chen"], right=True)
    click(desk, "Close the exam")
    says(desk, "Final is closed")
    expect(desk.locator("tbody tr")).to_contain_text(["Passed"])


def printed(desk):
    with desk.context.expect_page() as opened:
        click(desk, "Open it to print")
    expect(opened.value.locator("footer")).to_contain_text("Signature")
    return opened.value


def test_two_intakes(server, desk_page, new_page):
    desk, room = desk_page, server.room
    start_an_intake(desk, "Spring")
    set_up_the_course(desk)
    import_the_roster(desk)
    spring, link = desk.url, room.join_link(known_trainee(room.db, "00417").group)
    phones = {name: new_page(**PHONE) for name in ("Ana Silva", "Bo Chen")}
    for name, phone in phones.items():
        phone.goto(link)
        click(phone, name)
        phone.wait_for_url(f"{server.address}/")
        room.owner.do(lambda name=name: practise(room, name))
    examine(server, desk, phones)

    # The instructor marks Ana, mends a slip, and thinks better of a new commission.
    click(desk, "Class")
    says(desk, "Needs your pass in Shufle")
    click(desk, "Ana Silva")
    click(desk, "Pass Shufle")
    says(desk, "has earned a certificate")
    click(desk, "Course and exams")
    click(desk, "Change the course")
    desk.get_by_label("Item 1").fill("Shuffle")
    check_and_save(desk, "keeps the marks")
    desk.goto(spring.replace("/desk/", "/desk/table/edit"))
    desk.get_by_label("Commission on it").fill("4")
    click(desk, "Check it")
    says(desk, "Ana Silva stops being ready, and loses Commission")
    click(desk, "Class")
    click(desk, "Issue the certificate")
    desk.get_by_label("Issued by").fill("Kim Lee")
    desk.get_by_role("button", name="Issue the certificate").click()
    certificate = printed(desk)
    first_print = certificate.content()
    expect(certificate.get_by_role("row", name="Final")).to_contain_text("Supervised, in class")
    assert len(re.findall(rb"/Type\s*/Page\b", certificate.pdf(format="A4"))) == 1

    # The second intake has a table of its own, which costs the first nothing.
    click(desk, "Class")
    start_an_intake(desk, "VIP")
    click(desk, "Check your table")
    click(desk, "Start from Standard")
    desk.get_by_label("Commission on it").fill("4")
    check_and_save(desk, "Would your dealers pay this")
    desk.goto(spring)
    expect(desk.get_by_role("row", name="Ana Silva")).to_contain_text("Ready")
    click(desk, "Rename or archive")
    click(desk, "Archive the group")
    says(desk, "Spring is archived")

    later = room.now() + timedelta(days=370)
    room.now = lambda: later
    desk.goto(spring)
    expect(desk.get_by_role("row", name="Ana Silva")).to_contain_text("Ready")
    click(desk, "Gradebook")
    assert "Bo Chen,00032,Spring" in download(desk, "Download").read_text("utf-8-sig")
    click(desk, "Certificates")
    desk.get_by_label("Name or number").fill("silva")
    click(desk, "Search")
    click(desk, "1 certificate is due for renewal")
    says(desk, "expired")
    desk.locator(".register tbody a").first.click()
    assert printed(desk).content() == first_print
    desk.get_by_text("Revoke it").click()
    desk.get_by_label("Reason").fill("Issued in error")
    click(desk, "Revoke the certificate")
    expect(printed(desk).locator("article")).to_contain_text("Revoked")
