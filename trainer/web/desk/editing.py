"""The way through every form that edits a file: fill it in, see what it means, save it."""

from collections.abc import Callable
from typing import Any

from flask import flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app.desk.editor import SAVING, ChangedError, Editor
from trainer.app.desk.form import FormError


def edit(
    make_editor: Callable[[], Editor[Any]], *, title: str, saved: str, back: str
) -> ResponseReturnValue:
    """`saved` is said on the page at `back`."""
    typed, version = request.form, request.form.get("version", "")
    with SAVING:
        editor = make_editor()
        values = editor.values_in(typed) if request.method == "POST" else editor.as_saved
        shown = {"title": title, "back": back, "editor": editor, "values": values}
        try:
            match typed.get("then"):
                case "save":
                    editor.save(typed, version)
                    flash(saved, "good")
                    return redirect(back, 303)
                case "preview":
                    page = editor.preview(typed, version)
                    return render_template("desk/preview.html", page=page, **shown)
                case "change":
                    editor.check_version(version)
        except FormError as error:
            return _form(shown, error), 422
        except ChangedError as error:
            return _form(shown, FormError({}, [str(error)])), 409
    return _form(shown, FormError({}, []))


def _form(shown: dict[str, object], mistakes: FormError) -> str:
    return render_template("desk/form.html", mistakes=mistakes, **shown)
