"""The routes by which a signed-in phone, or the desk's viewer, gets the screens of a phone."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import parse_qsl

import msgspec
from flask import Blueprint, Response, abort, request
from werkzeug import Request

from trainer.app.class_home import ClassHome
from trainer.app.desk import Desk
from trainer.language import _
from trainer.phone.screens import FILES, draw, file_text, page
from trainer.phone.visit import PhoneVisit, Tap
from trainer.store.connection import plain_errors
from trainer.web.classroom import Classroom, classroom
from trainer.web.guards import current_phone, is_for_the_desk
from trainer.web.phones import Phone, Says
from trainer.web.responses import fixed_text

blueprint = Blueprint("phone", __name__)

Reply = tuple[str, int, dict[str, str]]  # the HTML, the status and any headers


@blueprint.get("/")
def home() -> str:
    if phone := _phone():
        _outdate_home(phone)  # a visit that is yet to be made will be up to date
    with _visit(classroom(), phone, "afresh") as visit:
        visit.reload()
        return page(visit)


@blueprint.get("/phone/<name>")
def file(name: str) -> Response:
    if name not in FILES:
        abort(404)
    return fixed_text(file_text(name), "text/css" if name.endswith(".css") else "text/javascript")


@blueprint.route("/screen", methods=["GET", "POST"])
def screen() -> Reply:
    return screen_for(classroom(), _phone(), request)


def screen_for(room: Classroom, phone: Phone | None, sent: Request) -> Reply:
    """After a tap; or as a phone asks every few seconds, which also tells it when it is offline."""
    if sent.method == "POST":
        tap = _tap_in(sent)
        with _visit(room, phone, "tap-again" if tap.retry else "tap", tap.token) as visit:
            visit.act(tap)
            return draw(visit), 200, _news(visit)
    token = sent.args.get("token", "")
    with _visit(room, phone, "still-here" if token else "afresh", token) as visit:
        return ("", 204, _news(visit)) if visit.has(token) else (draw(visit), 200, _news(visit))


def _tap_in(sent: Request) -> Tap:
    fields = dict(parse_qsl(sent.get_data(as_text=True), keep_blank_values=True))
    try:
        return msgspec.convert(fields, Tap, strict=False)
    except msgspec.ValidationError:
        abort(400)


@blueprint.before_app_request
def judge_before_the_desk_acts() -> None:
    if request.method == "POST" and is_for_the_desk():
        room = classroom()
        with plain_errors(room.path):
            room.owner.do(room.judge.catch_up_with_all)


@blueprint.after_app_request
def notice_the_desk(response: Response) -> Response:
    """An exam that was opened, or a new house, reaches the home screens without a tap."""
    if request.method == "POST" and is_for_the_desk() and response.status_code < 400:
        classroom().owner.do(_outdate_homes)
    return response


def _phone() -> Phone | None:
    """None at the desk's viewer."""
    return None if is_for_the_desk() else current_phone()


def _news(visit: PhoneVisit) -> dict[str, str]:
    """As a header, because drawing the screen again would lose an answer that is half given."""
    return {"Exam-Opened": "yes"} if visit.is_called_to_an_exam else {}


def _outdate_homes() -> None:
    """Of the group that the desk has acted on. Each home takes a moment to make again."""
    group = request.args.get("group")
    for phone in classroom().phones:
        if group in (None, phone.trainee.group):
            _outdate_home(phone)


def _outdate_home(phone: Phone) -> None:
    if isinstance(visit := phone.visit, PhoneVisit):
        visit.outdate_home()


@contextmanager
def _visit(
    room: Classroom, phone: Phone | None, says: Says, token: str = ""
) -> Iterator[PhoneVisit]:
    if phone is None:
        yield room.viewer or abort(404, _("Check a shift first, and then choose to watch it."))
        return
    room.judge.catch_up(phone.trainee)
    visit = phone.visit
    if not isinstance(visit, PhoneVisit):
        table = Desk(room.db, phone.trainee.group)
        home = partial(
            ClassHome, shift=lambda: room.shifts_to_watch.get(table.group), pocket=room.pocket_link
        )
        visit = PhoneVisit(room.db, room.now, phone.trainee, lambda: table.table, home)
        visit.judge = room.judge
        visit.resume(token)
    visit.excuse(room.pulse.beat(room.now()))  # after a sleep, a request may come first
    phone.visit = visit
    try:
        phone.is_heard(visit, says)
        yield visit
    except Exception:
        phone.visit = None  # it may be half changed, as on a full disk, and the log is not
        raise
