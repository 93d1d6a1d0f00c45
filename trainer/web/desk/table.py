"""My table: what does the class learn to deal?"""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.desk.table import TableEditor, is_own, own_houses, starts
from trainer.app.shelves import class_house
from trainer.errors import CroupierError
from trainer.reports.house import rules_page
from trainer.store.trainees import all_trainees
from trainer.web.classroom import classroom
from trainer.web.desk.editing import edit

blueprint = Blueprint("table", __name__, url_prefix="/desk/table")


@blueprint.get("/")
def show() -> str:
    try:
        house = class_house()
    except CroupierError as error:
        return _starts(trouble=str(error).split("\n"))
    if not is_own(house):
        return _starts(in_use=house.name)
    return render_template("desk/table.html", house=house, rules=rules_page(house))


@blueprint.get("/start")
def start() -> str:
    return _starts()


@blueprint.route("/edit", methods=["GET", "POST"])
def change() -> ResponseReturnValue:
    with classroom().own_database() as db:
        has_begun = bool(all_trainees(db))
    return edit(
        lambda: TableEditor(request.args.get("start", ""), has_begun=has_begun),
        title="My table",
        saved="Your table is saved. Each phone uses it from its next drill.",
        back=url_for(".show"),
    )


def _starts(in_use: str = "", trouble: list[str] | None = None) -> str:
    houses = starts(own_houses())
    return render_template("desk/table_start.html", houses=houses, in_use=in_use, trouble=trouble)
