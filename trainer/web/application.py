"""Putting the classroom's areas together."""

import mimetypes
from datetime import timedelta
from functools import partial
from types import TracebackType
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from trainer import catalogs
from trainer.app import languages
from trainer.errors import CroupierError
from trainer.language import FOR_TEMPLATES, reading_in, reworded
from trainer.reports.html import page_html
from trainer.store.connection import plain_errors
from trainer.web import desk, guards, joining, phone, pocket, responses, taps
from trainer.web.classroom import Classroom, classroom
from trainer.web.language import address_in, keep_language
from trainer.web.limits import LARGEST_BODY
from trainer.web.owner import is_slow

_TEMPLATE_OPTIONS = {
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "finalize": reworded,  # the desk shows what was worded for a trainee
}
# On Windows any program can register these as other types, and a browser then refuses them.
_FILE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_Raised = tuple[type, BaseException, TracebackType] | tuple[None, None, None]


class _DeskCookie(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """A phone has none, and need not pay for looking."""
        return super().open_session(app, request) if guards.is_of_the_desk(request.path) else None

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


class _Application(Flask):
    session_interface = _DeskCookie()

    def wsgi_app(self, environ: Any, start_response: Any) -> Any:
        with reading_in(catalogs.ENGLISH):  # until the guards know who is reading
            if taps.is_for_a_screen(environ):
                try:
                    return taps.reply(self.extensions["classroom"], environ, start_response)
                except Exception as error:  # noqa: BLE001, as Flask raises it again
                    environ[guards.FAILED] = error
            return super().wsgi_app(environ, start_response)

    def full_dispatch_request(self, *arguments: Any) -> Response:
        dispatch = partial(super().full_dispatch_request, *arguments)
        if is_slow(self.view_functions.get(request.endpoint or "")):
            return dispatch()
        return classroom().owner.do(dispatch)

    def dispatch_request(self, *arguments: Any) -> ResponseReturnValue:
        with plain_errors(classroom().path):
            return super().dispatch_request(*arguments)

    def log_exception(self, exc_info: _Raised) -> None:
        # Flask would name the path, which can hold a code.
        self.logger.error("Error in %s", request.endpoint, exc_info=exc_info)


def create_app(room: Classroom) -> Flask:
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = _Application("trainer.web")
    attach(app, room)
    app.config.update(
        MAX_CONTENT_LENGTH=LARGEST_BODY,  # the desk's guard raises it
        SESSION_COOKIE_PATH="/desk",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=7),  # from when the cookie was last changed
    )
    app.jinja_options = app.jinja_options | _TEMPLATE_OPTIONS
    app.jinja_env.globals.update(
        FOR_TEMPLATES,
        page_html=page_html,
        languages=catalogs.languages,
        languages_note=languages.note,
        address_in=address_in,
    )
    app.before_request(guards.check_request)
    app.after_request(guards.add_headers)
    app.after_request(keep_language)
    app.register_error_handler(HTTPException, responses.http_error)
    app.register_error_handler(CroupierError, responses.croupier_error)
    app.add_url_rule("/style.css", view_func=responses.stylesheet)
    for area in (joining.blueprint, phone.blueprint, pocket.blueprint, *desk.AREAS):
        app.register_blueprint(area)
    app.register_blueprint(phone.blueprint, name="viewer", url_prefix="/desk/watch")
    return app


def attach(app: Flask, room: Classroom) -> None:
    """All that ties an application to one class."""
    app.extensions["classroom"] = room
    app.secret_key = room.door.keys.signing_key
    app.config["SESSION_COOKIE_NAME"] = f"desk-{room.door.id}"
