"""Letting the class in: the code for the projector, the room's network, and the door."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.errors import CroupierError
from trainer.web.classroom import classroom
from trainer.web.responses import qr_code

blueprint = Blueprint("door", __name__, url_prefix="/desk/class")


@blueprint.get("/code")
def code() -> str:
    """For the whole room to see, so it shows no name and no result."""
    room = classroom()
    origin = request.args.get("at")
    if origin not in room.network.origins:
        origin = room.network.best_origin
    link = room.join_link(origin)
    return render_template("class/code.html", room=room, origin=origin, link=link, qr=qr_code(link))


@blueprint.post("/open-to-room")
def open_to_room() -> ResponseReturnValue:
    try:
        classroom().network.open_to_room()
    except CroupierError as error:
        flash(str(error), "bad")
        return _back()
    return redirect(url_for(".code"), 303)


@blueprint.post("/open-door")
def open_door() -> ResponseReturnValue:
    classroom().door.set_open(True)
    return redirect(url_for(".code"), 303)


@blueprint.post("/close-door")
def close_door() -> ResponseReturnValue:
    classroom().door.set_open(False)
    flash("The door is closed. Nobody new can join. Those who have joined carry on.")
    return _back()


@blueprint.post("/change-code")
def change_code() -> ResponseReturnValue:
    classroom().door.change_code()
    flash("The code is changed, and the old one no longer works. Those who have joined carry on.")
    return _back()


def _back() -> ResponseReturnValue:
    return redirect(url_for("class.home"), 303)
