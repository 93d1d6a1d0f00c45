"""The three ways in: the class's code, a one-time link for a new phone, and the desk's link."""

from typing import NoReturn

from flask import (
    Blueprint,
    abort,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from trainer.app.enrolment import NameTakenError, change_phone, enrol
from trainer.errors import CroupierError
from trainer.store.trainees import LONGEST_NAME
from trainer.web.classroom import classroom
from trainer.web.guards import give_token, signed_in_phone

blueprint = Blueprint("joining", __name__)


@blueprint.before_request
def refuse_guessing() -> None:
    if classroom().wrong_codes.is_reached(_sender()):
        abort(429, "Too many wrong links came from this network. Wait a minute and try again.")


@blueprint.route("/join/<code>", methods=["GET", "POST"])
def join(code: str) -> ResponseReturnValue:
    room = classroom()
    if signed_in_phone():  # scanning again is how many will come back
        return redirect(url_for("phone.home"), 303)
    if not room.door.opens_to(code):
        _wrong_code("This link does not work now. Scan the class's code again.")
    if not room.door.keys.is_open:
        abort(403, "The door is closed, so nobody new can join. Ask your instructor to open it.")
    if request.method != "POST":
        return _join_page()
    if room.joins.is_reached(_sender()):
        abort(429, "Too many people joined from this network. Wait a minute and try again.")
    room.joins.count(_sender())
    typed = request.form.get("name", "")
    try:
        with room.own_database() as db:
            return _signed_in(enrol(db, typed))
    except CroupierError as error:
        return _join_page(typed, str(error)), 409 if isinstance(error, NameTakenError) else 400


@blueprint.route("/new-phone/<code>", methods=["GET", "POST"])
def take_over(code: str) -> ResponseReturnValue:
    room = classroom()
    with room.database() as db:  # held throughout, so that two phones cannot both use the link
        trainee = room.door.invited(code, room.now())
        if trainee is None:
            _wrong_code("This link was used, or is too old. Ask your instructor for a new one.")
        if request.method != "POST":  # a messaging app opens a link to make its preview
            return render_template("new_phone.html", name=trainee.name)
        token = change_phone(db, trainee)
        room.forget(trainee)
    return _signed_in(token)


@blueprint.get("/desk/enter/<code>")
def enter_desk(code: str) -> ResponseReturnValue:
    if classroom().door.is_desk_code(code):
        session["desk"] = True
    elif not session.get("desk"):
        _wrong_code("This link is from an earlier start. Open the Desk link that croupier printed.")
    return redirect(url_for("class.home"), 303)


def _join_page(typed: str = "", refusal: str = "") -> str:
    is_secure = classroom().network.is_secure(request.host)
    return render_template(
        "join.html", typed=typed, refusal=refusal, longest=LONGEST_NAME, is_secure=is_secure
    )


def _signed_in(token: str) -> ResponseReturnValue:
    response = make_response(redirect(url_for("phone.home"), 303))
    give_token(response, token)
    return response


def _wrong_code(words: str) -> NoReturn:
    classroom().wrong_codes.count(_sender())
    abort(403, words)


def _sender() -> str:
    return request.remote_addr or ""
