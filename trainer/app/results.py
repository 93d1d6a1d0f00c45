"""The reports that an instructor reads, in the course in use."""

from datetime import date

from markupsafe import Markup
from sqlite_utils import Database

from trainer.practice.course.course_file import course_in_use
from trainer.reports.html import page_html
from trainer.reports.page import Page, Section, Words
from trainer.reports.progress.as_html import class_html, class_pages
from trainer.reports.progress.class_figures import ClassReport, class_report
from trainer.reports.progress.gradebook import gradebook
from trainer.reports.progress.overview import overview_of
from trainer.reports.progress.trainee_figures import trainee_report
from trainer.reports.progress.wording import long_date
from trainer.store.trainees import all_trainees


def whole_class(db: Database, today: date) -> ClassReport:
    course = course_in_use()
    reports = [trainee_report(db, trainee, course, today) for trainee in all_trainees(db)]
    return class_report(reports, today, None)


def class_report_file(db: Database, today: date) -> str:
    return class_html(whole_class(db, today))


def class_report_pages(db: Database, today: date) -> list[Markup]:
    """The class's page and then each trainee's, to stand inside a web page."""
    pages = class_pages(whole_class(db, today)).items()
    return [page_html(page, anchor, in_class=anchor != "class") for anchor, page in pages]


def gradebook_page(db: Database, today: date) -> Page:
    course = course_in_use()
    progress = {
        each.name: overview_of(db, each, course, today).progress for each in all_trainees(db)
    }
    blocks = list(gradebook(progress, today))
    nothing = Words("Nobody has sat an exam yet.", tone="muted")
    return Page("Gradebook", [Section("", blocks or [nothing])], long_date(today))
