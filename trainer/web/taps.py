"""A short way to the route `/screen`, which a class asks for hundreds of times a second.

Flask would take a quarter of a tap's time. It still makes the page for anything that goes wrong.
"""

from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Request

from trainer.store.connection import plain_errors
from trainer.web import guards
from trainer.web.classroom import Classroom
from trainer.web.limits import LARGEST_BODY
from trainer.web.phone import Reply, screen_for

_HEADERS = guards.HEADERS | {"Content-Type": "text/html; charset=utf-8"}


def is_for_a_screen(environ: WSGIEnvironment) -> bool:
    is_usual = environ["REQUEST_METHOD"] in ("GET", "POST") and guards.UNSAVED not in environ
    return is_usual and environ["PATH_INFO"] == "/screen"


def reply(room: Classroom, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    sent = Request(environ, populate_request=False)
    sent.max_content_length = LARGEST_BODY

    def screen() -> Reply:
        with plain_errors(room.path):
            return screen_for(room, guards.check_phones_request(room, sent), sent)

    html, status, headers = room.owner.do(screen)
    body = html.encode()
    length = {"Content-Length": str(len(body))} if body else {}
    start_response(
        f"{status} {HTTPStatus(status).phrase}", [*(_HEADERS | headers | length).items()]
    )
    return [body]
