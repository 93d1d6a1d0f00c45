"""The reports that an instructor reads."""

from collections.abc import Sequence
from datetime import date

from markupsafe import Markup
from sqlite_utils import Database

from trainer.app.school import timelines
from trainer.language import _, day_in_words
from trainer.practice.course.progress import Progress
from trainer.reports.page import Block, Page, Section, Words
from trainer.reports.progress.class_figures import ClassReport, class_report
from trainer.reports.progress.gradebook import gradebook, gradebook_rows, summary
from trainer.reports.progress.overview import overview_of
from trainer.reports.progress.trainee_figures import trainee_report
from trainer.store.school import Trainee, school_of


def whole_class(db: Database, trainees: list[Trainee], today: date) -> ClassReport:
    reports = [trainee_report(db, *each) for each in timelines(db, trainees, today)]
    return class_report(reports, today, None)


def class_report_file(db: Database, trainees: list[Trainee], today: date) -> str:
    from trainer.reports.progress.as_html import class_html  # slow to import

    return class_html(whole_class(db, trainees, today))


def class_report_pages(db: Database, trainees: list[Trainee], today: date) -> list[Markup]:
    """The class's page and then each trainee's, to stand inside a web page."""
    from trainer.reports.html import page_html
    from trainer.reports.progress.as_html import class_pages

    pages = class_pages(whole_class(db, trainees, today)).items()
    return [page_html(page, anchor, in_class=anchor != "class") for anchor, page in pages]


def trainee_report_page(db: Database, trainee: Trainee, today: date) -> Markup:
    from trainer.reports.html import page_html
    from trainer.reports.progress.trainee_page import trainee_page

    [(timeline, course)] = timelines(db, [trainee], today)
    return page_html(trainee_page(trainee_report(db, timeline, course)), "trainee")


def gradebook_page(db: Database, trainees: list[Trainee], today: date) -> Page:
    progress = _progress(db, trainees, today)
    blocks: list[Block] = [Words(_("There are no trainees yet."), tone="muted")]
    if trainees:
        blocks = [summary(school_of(db), progress, today), *gradebook(progress, today)]
    return Page(_("Gradebook"), [Section("", blocks)], day_in_words(today))


def gradebook_csv(db: Database, trainees: list[Trainee], today: date) -> list[Sequence[object]]:
    return list(gradebook_rows(school_of(db), _progress(db, trainees, today), today))


def _progress(db: Database, trainees: list[Trainee], today: date) -> dict[Trainee, Progress]:
    return {
        timeline.trainee: overview_of(db, timeline, course).progress
        for timeline, course in timelines(db, trainees, today)
    }
