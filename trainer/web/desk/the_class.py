"""The class: who is here, and how they are doing."""

from flask import Blueprint, render_template

from trainer.app.logbook import class_list, class_list_page
from trainer.web.classroom import classroom

blueprint = Blueprint("class", __name__, url_prefix="/desk")


@blueprint.get("/")
def home() -> str:
    with classroom().own_database() as db:
        return render_template("class/home.html", page=class_list_page(class_list(db)))
