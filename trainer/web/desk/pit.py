"""The pit: was this coup, or this shift, dealt and paid correctly?"""

from functools import partial
from secrets import token_hex

from flask import Blueprint, Response, abort, flash, render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from trainer.app.class_home import ShiftHome
from trainer.app.desk import Desk, layouts
from trainer.app.desk.layout_form import LayoutForm
from trainer.app.desk.pit import Shift, check_shift, first_check, ruling, to_watch
from trainer.errors import CroupierError
from trainer.language import _, day_in_words, language
from trainer.phone.visit import PhoneVisit
from trainer.practice.plan import Plan
from trainer.records.dispute import DisputedBet
from trainer.records.formats.opening import Upload
from trainer.records.layout import Layout
from trainer.reports.findings import findings_page, findings_rows, left_out
from trainer.reports.layout_advice import at_the_desk
from trainer.rules import House
from trainer.rules.coup import NAMES, SIDES
from trainer.store.database import open_database
from trainer.store.trainees import trainee_named
from trainer.web.classroom import classroom
from trainer.web.desk.context import go_to, on_owner
from trainer.web.desk.files import name_of, send_csv, uploaded
from trainer.web.limits import LARGEST_SHIFT
from trainer.web.owner import slow

blueprint = Blueprint("pit", __name__, url_prefix="/desk/pit")

_MOST_BETS = 6  # of one bettor
_MOST_SHOWN = 1000  # findings; the download has them all


@blueprint.get("/")
def show(refusal: str = "") -> str:
    return render_template(
        "desk/pit.html",
        house=_house(),
        most=LARGEST_SHIFT,
        shifts=_shifts(),
        layouts=layouts.saved(),
        refusal=refusal,
    )


@blueprint.get("/coup")
def coup() -> str:
    house, called = _house(), request.args.get("called", "")
    hands = {side: _typed(side, 3) for side in SIDES}
    columns = (_typed(name, _MOST_BETS) for name in DisputedBet._fields)
    bets = [DisputedBet(*cells) for cells in zip(*columns, strict=True)]
    is_sent = request.args.keys() - {"group"}
    try:
        page, trouble = ruling(house, hands, called, bets) if is_sent else None, ""
    except CroupierError as error:
        page, trouble = None, str(error)
    return render_template(
        "desk/coup.html",
        house=house,
        today=day_in_words(classroom().now().date()),
        names=NAMES,
        hands=hands,
        called=called,
        bets=bets,
        page=page,
        trouble=trouble,
    )


@blueprint.post("/shifts")
@slow
def drop_shift() -> ResponseReturnValue:
    request.max_content_length = LARGEST_SHIFT
    file = uploaded()[0]
    try:
        shift = first_check(Upload(name_of(file), file.read()), _house())
    except CroupierError as error:
        return show(str(error)), 422
    return _kept(shift, token_hex(8))


@blueprint.get("/shifts/<id>")
@slow
def shift(id: str) -> str:
    return _shift_page(id, _shift(id))


@blueprint.post("/shifts/<id>")
@slow
def read_again(id: str) -> ResponseReturnValue:
    """As the form says. If that reads any coup, it is saved as a layout."""
    old, typed = _shift(id), request.form
    try:
        layout = LayoutForm(old).layout(typed, typed.getlist("field"))
        shift = check_shift(old.file, _house(), layout)
        if (name := typed.get("name", "").strip()) and shift.found.coups:
            header = shift.columns.header
            layout = replace(layout, headers=layout.headers or (header if any(header) else ()))
            name = layouts.save(name, layout, in_place_of=old.layout_name)
            flash(_("The layout {name} is saved.", name=name), "good")
            shift = replace(shift, layout_name=name)
    except CroupierError as error:
        return _shift_page(id, old, str(error)), 422
    return _kept(shift, id)


@blueprint.post("/shifts/<id>/layout")
@slow
def use_layout(id: str) -> ResponseReturnValue:
    name, saved = request.form.get("layout", ""), layouts.saved()
    name = name if name in saved else ""
    return _kept(check_shift(_shift(id).file, _house(), saved.get(name, Layout()), name), id)


@blueprint.post("/layouts/delete")
def delete_layout() -> ResponseReturnValue:
    layouts.delete(request.form["layout"])
    return go_to(".show")


@blueprint.post("/shifts/<id>/watch")
@slow
def watch(id: str) -> ResponseReturnValue:
    on_owner(partial(_put_on, to_watch(_shift(id))))
    return go_to("viewer.home")


def _put_on(plan: Plan, desk: Desk) -> None:
    """For the group's phones. The desk plays it as one would, into a log that is never saved."""
    room = classroom()
    room.shifts_to_watch[desk.group] = plan
    room.viewer_log.close()
    no_file = room.path.with_name(token_hex(8))
    db = room.viewer_log.enter_context(open_database(no_file, create=False))
    take_off = partial(room.shifts_to_watch.pop, desk.group, None)
    home = partial(ShiftHome, shift=lambda: plan, take_off=take_off)
    room.viewer = PhoneVisit(db, room.now, trainee_named(db, _("Desk")), lambda: plan.house, home)
    room.viewer.press("enter")


@blueprint.get("/shifts/<id>/findings")
@slow
def findings(id: str) -> Response:
    return send_csv("findings.csv", findings_rows(_shift(id).found))


def _house() -> House:
    return on_owner(lambda desk: desk.table)


def _shifts() -> dict[str, Shift]:
    return on_owner(lambda desk: classroom().shifts.all())


def _keep(shift: Shift, id: str) -> None:
    on_owner(lambda desk: classroom().shifts.keep(shift, id))


def _kept(shift: Shift, id: str) -> ResponseReturnValue:
    _keep(shift, id)
    return go_to(".shift", id=id)


def _shift_page(id: str, shift: Shift, refusal: str = "") -> str:
    found, more = shift.found, left_out(shift.found)
    in_full = more <= _MOST_SHOWN
    return render_template(
        "desk/shift.html",
        id=id,
        shift=shift,
        form=LayoutForm(shift),
        typed=request.form,
        name=shift.layout_name or layouts.new_name(shift.file),
        saved=list(layouts.saved()),
        questions=list(map(at_the_desk, shift.obstacles)),
        page=findings_page(shift.house, found, in_full=in_full, for_the_desk=True),
        more=0 if in_full else more,
        refusal=refusal,
    )


def _typed(name: str, count: int) -> list[str]:
    texts = [text.strip() for text in request.args.getlist(name)]
    return [*texts, *[""] * count][:count]


def _shift(id: str) -> Shift:
    if not (shift := _shifts().get(id)):
        abort(404, _("That file is no longer kept. Drop it in again."))
    if shift.language != language():
        shift = check_shift(shift.file, shift.house, shift.found.layout, shift.layout_name)
        _keep(shift, id)
    return shift
