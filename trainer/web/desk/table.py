"""My table: what does the class learn to deal?"""

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.desk.table import TableEditor, is_own, own_houses, starts
from trainer.errors import CroupierError
from trainer.files import HOUSES
from trainer.language import _
from trainer.reports.house import rules_page
from trainer.web.desk.context import reading
from trainer.web.desk.editing import edit
from trainer.web.owner import slow

blueprint = Blueprint("table", __name__, url_prefix="/desk/table")


@blueprint.get("/")
@slow
def show() -> str:
    try:
        with reading() as desk:
            house = desk.table
    except CroupierError as error:
        return _starts(trouble=str(error).split("\n"))
    if house.key == HOUSES.usual and not (is_own(house) or g.group.archived):
        return _starts(in_use=house.label)
    return render_template("desk/table.html", house=house, rules=rules_page(house))


@blueprint.get("/start")
@slow
def start() -> str:
    return _starts()


@blueprint.route("/edit", methods=["GET", "POST"])
@slow
def change() -> ResponseReturnValue:
    return edit(
        lambda desk: TableEditor(desk, request.args.get("start", "")),
        title=_("My table"),
        saved=_("Your table is saved. Each phone uses it from its next drill."),
        back=url_for(".show"),
    )


def _starts(in_use: str = "", trouble: list[str] | None = None) -> str:
    houses = starts(own_houses())
    return render_template("desk/table_start.html", houses=houses, in_use=in_use, trouble=trouble)
