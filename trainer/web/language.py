"""The language of a request: the trainee's own, else one chosen in this browser, else its own."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Response, request
from werkzeug import Request
from werkzeug.http import parse_accept_header

from trainer.catalogs import ENGLISH
from trainer.language import language, reading_in, switch_to
from trainer.store.school import Trainee, school_of
from trainer.web.classroom import Classroom, classroom

_NAME = "language"  # of the cookie, and in an address


def chosen_in_browser(room: Classroom, sent: Request) -> str | None:
    tag = (sent.query_string and sent.args.get(_NAME)) or sent.cookies.get(_NAME)
    return room.language_for(tag) if tag else None


def read_as_the_browser(room: Classroom, sent: Request) -> None:
    accepted = _tags_in(sent.headers.get("Accept-Language", ""))
    offered = filter(None, map(room.language_for, accepted))
    switch_to(chosen_in_browser(room, sent) or next(offered, ENGLISH))


def read_as(room: Classroom, trainee: Trainee) -> None:
    chosen = school_of(room.db).language(trainee)
    if code := chosen and room.language_for(chosen):
        switch_to(code)


@lru_cache(maxsize=256)
def _tags_in(header: str) -> list[str]:
    """The most wanted first."""
    return list(parse_accept_header(header).values())


def address_in(code: str) -> str:
    """This page in another language."""
    return f"?{urlencode(request.args.to_dict(flat=False) | {_NAME: [code]}, doseq=True)}"


def keep_language(response: Response) -> Response:
    if _NAME in request.args and (code := chosen_in_browser(classroom(), request)):
        response.set_cookie(_NAME, code, timedelta(days=365), httponly=True, samesite="Lax")
    if response.mimetype == "text/html" and response.is_streamed:  # it is worded as it is sent
        response.response = _worded_in(language(), response.response)
    return response


def _worded_in(code: str, pieces: Iterable[Any]) -> Iterator[Any]:
    with reading_in(code):
        yield from pieces
