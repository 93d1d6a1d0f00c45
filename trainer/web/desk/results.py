"""The gradebook, reports and certificates."""

from collections.abc import Iterator

from flask import Blueprint, Response, render_template, stream_template, url_for

from trainer.app.record import NotReadyError, certificate_for
from trainer.app.results import class_report_file, class_report_pages, gradebook_page
from trainer.errors import CroupierError
from trainer.practice.course.course_file import course_in_use
from trainer.reports.html import page_html
from trainer.reports.progress.trainee_figures import trainee_report
from trainer.reports.progress.trainee_page import trainee_page
from trainer.web.apart import apart
from trainer.web.classroom import classroom
from trainer.web.desk.trainee import asked_for
from trainer.web.responses import standalone

blueprint = Blueprint("results", __name__, url_prefix="/desk/class")


@blueprint.get("/gradebook")
def gradebook() -> str:
    with classroom().own_database() as db:
        page = gradebook_page(db, classroom().now().date())
    return render_template(
        "class/pages.html", title=page.title, pages=[page_html(page, "gradebook")]
    )


@blueprint.get("/report")
def report() -> Iterator[str]:
    pages = apart(class_report_pages, classroom().path, classroom().now().date())
    download = url_for(".report_file")
    # Streamed, because it is megabytes long, and each whole copy adds to the server's memory.
    return stream_template("class/pages.html", title="Class report", pages=pages, download=download)


@blueprint.get("/report/file")
def report_file() -> Response:
    today = classroom().now().date()
    response = standalone(apart(class_report_file, classroom().path, today))
    response.headers.set("Content-Disposition", "attachment", filename=f"class-{today}.html")
    return response


@blueprint.get("/trainee/report")
def one_report() -> str:
    with classroom().own_database() as db:
        found = trainee_report(db, asked_for(db), course_in_use(), classroom().now().date())
    pages = [page_html(trainee_page(found), "trainee")]
    return render_template("class/pages.html", title=found.name, pages=pages)


@blueprint.get("/trainee/certificate")
def certificate() -> Response:
    with classroom().own_database() as db:
        try:
            return standalone(certificate_for(db, asked_for(db), classroom().now().date()))
        except NotReadyError as error:
            raise CroupierError("\n".join([str(error), *error.missing])) from None
