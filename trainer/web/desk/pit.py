"""The pit: was this coup, or this shift, dealt and paid correctly?"""

from secrets import token_hex
from typing import Literal

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.desk import pit
from trainer.errors import CroupierError
from trainer.records.dispute import DisputedBet
from trainer.records.formats.opening import Upload
from trainer.records.options import Options
from trainer.reports.findings import findings_page, findings_rows, left_out
from trainer.reports.progress.wording import long_date
from trainer.rules.coup import NAMES, SIDES
from trainer.web.classroom import classroom
from trainer.web.desk.downloads import send_csv
from trainer.web.desk.uploads import name_of, uploaded
from trainer.web.limits import LARGEST_SHIFT

blueprint = Blueprint("pit", __name__, url_prefix="/desk/pit")

_MOST_BETS = 6  # of one bettor
_SHIFTS_KEPT = 3  # in memory, so that columns can be corrected without sending the file again
_MOST_SHOWN = 1000  # findings; the download has them all
_ZEROS: dict[str, Literal["card", "padding"]] = {"card": "card", "padding": "padding"}
_DECIMALS: dict[str, Literal["point", "comma"]] = {"point": "point", "comma": "comma"}


@blueprint.get("/")
def show() -> str:
    return render_template("desk/pit.html", house=classroom().house(), most=LARGEST_SHIFT)


@blueprint.get("/coup")
def coup() -> str:
    house, called = classroom().house(), request.args.get("called", "")
    hands = {side: _typed(side, 3) for side in SIDES}
    columns = (_typed(name, _MOST_BETS) for name in DisputedBet._fields)
    bets = [DisputedBet(*cells) for cells in zip(*columns, strict=True)]
    try:
        page, trouble = pit.ruling(house, hands, called, bets) if request.args else None, ""
    except CroupierError as error:
        page, trouble = None, str(error)
    return render_template(
        "desk/coup.html",
        house=house,
        today=long_date(classroom().now().date()),
        names=NAMES,
        hands=hands,
        called=called,
        bets=bets,
        page=page,
        trouble=trouble,
    )


@blueprint.post("/shifts")
def drop_shift() -> ResponseReturnValue:
    request.max_content_length = LARGEST_SHIFT
    file, id, shifts = uploaded()[0], token_hex(8), classroom().shifts
    shifts[id] = pit.check_shift(Upload(name_of(file), file.read()), classroom().house(), Options())
    for old in list(shifts)[:-_SHIFTS_KEPT]:
        shifts.pop(old, None)
    return redirect(url_for(".shift", id=id), 303)


@blueprint.get("/shifts/<id>")
def shift(id: str) -> str:
    shift = _shift(id)
    return _shift_page(id, shift, [column.field for column in shift.columns])


@blueprint.post("/shifts/<id>")
def read_again(id: str) -> ResponseReturnValue:
    shift, typed = _shift(id), request.form
    fields = typed.getlist("field")
    try:
        options = Options(
            columns=pit.columns_named(shift, fields),
            encoding=typed.get("encoding", "").strip() or None,
            sheet=typed.get("sheet", "").strip() or None,
            separator=typed.get("separator") or None,
            zero=_ZEROS.get(typed.get("zero", "")),
            decimal=_DECIMALS.get(typed.get("decimal", "")),
        )
    except CroupierError as error:
        return _shift_page(id, shift, fields, str(error)), 422
    classroom().shifts[id] = pit.check_shift(shift.file, classroom().house(), options)
    return redirect(url_for(".shift", id=id), 303)


@blueprint.get("/shifts/<id>/findings")
def findings(id: str) -> Response:
    return send_csv("findings.csv", findings_rows(_shift(id).found))


def _shift_page(id: str, shift: pit.Shift, fields: list[str], trouble: str = "") -> str:
    more = left_out(shift.found)
    in_full = more <= _MOST_SHOWN
    return render_template(
        "desk/shift.html",
        id=id,
        shift=shift,
        chosen=dict(zip((column.header for column in shift.columns), fields, strict=False)),
        fields=pit.fields_in_words(shift.house),
        page=findings_page(shift.house, shift.found, in_full=in_full, at_the_desk=True),
        more=0 if in_full else more,
        trouble=trouble,
    )


def _typed(name: str, count: int) -> list[str]:
    texts = [text.strip() for text in request.args.getlist(name)]
    return [*texts, *[""] * count][:count]


def _shift(id: str) -> pit.Shift:
    return classroom().shifts.get(id) or abort(
        404, "That file is no longer kept. Drop it in again."
    )
