"""The gradebook and the reports."""

from collections.abc import Iterator
from datetime import date

from flask import Blueprint, Response, g, render_template, request, stream_template, url_for

from trainer.app import results
from trainer.language import _
from trainer.reports.html import page_html
from trainer.store.school import Trainee
from trainer.web.classroom import classroom
from trainer.web.desk.context import judged, trainee_at
from trainer.web.desk.files import send_csv
from trainer.web.owner import slow
from trainer.web.responses import standalone

blueprint = Blueprint("results", __name__, url_prefix="/desk/class")


@blueprint.get("/gradebook")
@slow
def gradebook() -> str:
    page = judged(results.gradebook_page, _members(), _today())
    pages, download = [page_html(page, "gradebook")], url_for(".gradebook_file")
    return render_template("class/pages.html", title=page.title, pages=pages, download=download)


@blueprint.get("/gradebook/file")
@slow
def gradebook_file() -> Response:
    rows = judged(results.gradebook_csv, _members(), _today())
    return send_csv(f"gradebook-{_today()}.csv", rows)


@blueprint.get("/report")
@slow
def report() -> Iterator[str]:
    pages = classroom().background.read(results.class_report_pages, _members(), _today())
    title, download = _("Class report"), url_for(".report_file")
    # Streamed, because it is megabytes long, and each whole copy adds to the server's memory.
    return stream_template("class/pages.html", title=title, pages=pages, download=download)


@blueprint.get("/report/file")
@slow
def report_file() -> Response:
    response = standalone(
        classroom().background.read(results.class_report_file, _members(), _today())
    )
    response.headers.set("Content-Disposition", "attachment", filename=f"class-{_today()}.html")
    return response


@blueprint.get("/trainee/report")
@slow
def one_report() -> str:
    trainee = trainee_at(request.args["id"])
    pages = [judged(results.trainee_report_page, trainee, _today())]
    return render_template("class/pages.html", title=trainee.name, pages=pages)


def _members() -> list[Trainee]:
    members: list[Trainee] = g.school.members(g.group.id)
    return members


def _today() -> date:
    return classroom().now().date()
