"""The gradebook, reports and certificates."""

from flask import Blueprint, Response, render_template, url_for

from trainer.app.record import NotReadyError, certificate_for
from trainer.app.results import gradebook_page, whole_class
from trainer.errors import CroupierError
from trainer.practice.course.course_file import course_in_use
from trainer.reports.progress.as_html import class_html, class_pages
from trainer.reports.progress.trainee_figures import trainee_report
from trainer.reports.progress.trainee_page import trainee_page
from trainer.web.classroom import classroom
from trainer.web.desk.trainee import asked_for
from trainer.web.responses import standalone

blueprint = Blueprint("results", __name__, url_prefix="/desk/class")


@blueprint.get("/gradebook")
def gradebook() -> str:
    with classroom().own_database() as db:
        page = gradebook_page(db, classroom().now().date())
    return render_template("class/pages.html", pages={"gradebook": page})


@blueprint.get("/report")
def report() -> str:
    with classroom().own_database() as db:
        pages = class_pages(whole_class(db, classroom().now().date()))
    return render_template("class/pages.html", pages=pages, download=url_for(".report_file"))


@blueprint.get("/report/file")
def report_file() -> Response:
    today = classroom().now().date()
    with classroom().own_database() as db:
        response = standalone(class_html(whole_class(db, today)))
    response.headers.set("Content-Disposition", "attachment", filename=f"class-{today}.html")
    return response


@blueprint.get("/trainee/report")
def one_report() -> str:
    with classroom().own_database() as db:
        found = trainee_report(db, asked_for(db), course_in_use(), classroom().now().date())
    return render_template("class/pages.html", pages={"trainee": trainee_page(found)})


@blueprint.get("/trainee/certificate")
def certificate() -> Response:
    with classroom().own_database() as db:
        try:
            return standalone(certificate_for(db, asked_for(db), classroom().now().date()))
        except NotReadyError as error:
            raise CroupierError("\n".join([str(error), *error.missing])) from None
