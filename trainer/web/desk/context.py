"""What every page works with: the database, and the group that is in front of the instructor.

The group is in the address, so each tab keeps its own.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from flask import abort, flash, g, has_request_context, redirect, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.desk import Desk, open_groups
from trainer.language import _
from trainer.store.connection import plain_errors
from trainer.store.facts import NO_GROUP
from trainer.store.school import Trainee, school_of
from trainer.web.classroom import classroom

T = TypeVar("T")


def carry_group(endpoint: str, values: dict[str, Any]) -> None:
    """Every link and form of a page stays with that page's group."""
    if has_request_context() and "group" in request.args:
        values.setdefault("group", request.args["group"])


def find_group() -> None:
    """For any thread and template: `g.school` and `g.group`, as they were when the request came."""
    room = classroom()
    with plain_errors(room.path):
        g.school = room.owner.do(lambda: school_of(room.db))
    group = g.school.groups.get(request.args.get("group", NO_GROUP))
    g.group = group or abort(404, _("There is no such group."))


def require_group() -> ResponseReturnValue | None:
    """A page that was asked for with no group gets the only one, or else the list.

    A form that names none came from before there were groups, and never acts on one.
    """
    if "group" in request.args or request.method == "POST" or len(g.school.groups) == 1:
        return None
    match open_groups(g.school):
        case [only]:
            asked: dict[str, Any] = {
                **request.args.to_dict(flat=False),
                **(request.view_args or {}),
            }
            return redirect(url_for(request.endpoint or "", **asked, group=only.id))
    return redirect(url_for("groups.show"))


def address_of(group: str) -> str | None:
    """For `url_for`. A school with no groups has none in its addresses."""
    return group if len(g.school.groups) > 1 else None


def go_to(page: str, /, **values: Any) -> ResponseReturnValue:
    """After a form, so that reloading sends nothing again."""
    return redirect(url_for(page, **values), 303)


def done(words: str, page: str, /, **values: Any) -> ResponseReturnValue:
    flash(words, "good")
    return go_to(page, **values)


def trainee_at(id: str) -> Trainee:
    trainee: Trainee = g.school.by_id.get(id) or abort(404, _("This trainee was removed."))
    return trainee


def desk() -> Desk:
    """For the owner's thread."""
    return Desk(classroom().db, g.group.id, classroom().now)


def on_owner(work: Callable[[Desk], T]) -> T:
    """For a slow page that has something to write."""
    return classroom().owner.do(lambda: work(desk()))


def judged(work: Callable[..., T], *arguments: object) -> T:
    """For a slow page. `work` can be imported by name, takes a database, and only reads."""
    return classroom().read_soon(work, *arguments)


@contextmanager
def reading() -> Iterator[Desk]:
    """For a slow page: the desk on a connection of its own."""
    with classroom().reading() as db:
        yield Desk(db, g.group.id, classroom().now)
