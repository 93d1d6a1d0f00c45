"""The way through every change: fill it in, see who would lose what, and only then save it."""

from collections import deque
from collections.abc import Callable, Sequence
from hashlib import sha256
from secrets import token_hex
from typing import Any

from flask import flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app import changes
from trainer.app.desk import Desk
from trainer.app.desk.editor import ChangedError, Editor
from trainer.app.desk.form import FormError
from trainer.web.desk.context import judged, on_owner, reading

MakeEditor = Callable[[Desk], Editor[Any]]

# The forms last saved, each with its own ticket. A double click sends one twice.
_saved: deque[object] = deque(maxlen=20)


def has_seen(warnings: Sequence[str]) -> bool:
    """Whether this form comes from a page that showed these very warnings, if there are any."""
    return not warnings or request.form.get("seen") == _digest(warnings)


def ask(title: str, warnings: Sequence[str], button: str, back: str, about: str = "") -> str:
    """A page that sends the same form again, once the instructor is sure."""
    shown = {"title": title, "about": about, "warnings": warnings, "seen": _digest(warnings)}
    return render_template("desk/sure.html", button=button, back=back, **shown)


def _digest(warnings: Sequence[str]) -> str:
    return sha256(repr(list(warnings)).encode()).hexdigest()[:16]


def edit(
    make_editor: MakeEditor, *, title: str, saved: str, back: str, about: str = ""
) -> ResponseReturnValue:
    """For a slow page. `saved` is said on the page at `back`."""
    typed, version = request.form, request.form.get("version", "")
    then, sent = typed.get("then"), (request.full_path, typed)

    def save(desk: Desk) -> None:
        if sent not in _saved:
            make_editor(desk).save(typed, version)
            _saved.extend([sent] if "ticket" in typed else [])

    with reading() as desk:
        editor = make_editor(desk)
        values = editor.values_in(typed) if request.method == "POST" else editor.as_saved
        shown: dict[str, Any] = {"title": title, "back": back, "editor": editor, "values": values}
        shown |= {"about": about, "ticket": typed.get("ticket") or token_hex(8)}
        try:
            if then not in ("preview", "save"):
                if then == "change":
                    editor.check_version(typed, version)
                return _form(shown, FormError({}, []))
            page, change = editor.preview(typed, version)
            warnings = judged(changes.consequences, change, desk.today)
            if then == "preview" or not has_seen(warnings):
                shown |= {"warnings": warnings, "seen": _digest(warnings)}
                notes = changes.side_effects(desk.db, change)
                return render_template("desk/preview.html", page=page, notes=notes, **shown)
            on_owner(save)
        except ChangedError as error:
            if not on_owner(lambda desk: sent in _saved):
                return _form(shown | {"values": error.values}, error), 409
        except FormError as error:
            return _form(shown, error), 422
    flash(saved, "good")
    return redirect(back, 303)


def _form(shown: dict[str, object], mistakes: FormError) -> str:
    return render_template("desk/form.html", mistakes=mistakes, **shown)
