"""From uvicorn's requests (ASGI) to Flask's (WSGI), each in the thread where it belongs.

A phone's request is small, and is answered by the owner, in a batch. The desk's, or a slow one, has
a thread of its own, because it may bring or fetch a large file.
"""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from flask import Flask, Request
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import ClosingIterator

from trainer.errors import CroupierError
from trainer.web.classroom import Classroom
from trainer.web.guards import UNSAVED, is_of_the_desk
from trainer.web.limits import LARGEST_BODY, LARGEST_UPLOAD, LONGEST_SILENCE
from trainer.web.owner import is_slow

Environ = dict[str, Any]
Message = dict[str, Any]

_KEPT_IN_MEMORY = 1_000_000  # bytes of an upload
_A_CHUNK = 64_000  # bytes of a download


class Gateway:
    def __init__(self, app: Flask, room: Classroom) -> None:
        self._app = app
        self._owner = room.owner
        self._routes = app.url_map.bind("")
        self._is_slow = lru_cache(64)(self._has_a_slow_view)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        environ = _environ_of(scope)
        is_the_desks = is_of_the_desk(scope["path"])
        is_an_upload = is_the_desks and self._has_desk_cookie(environ)
        most = LARGEST_UPLOAD if is_an_upload else LARGEST_BODY
        with SpooledTemporaryFile(_KEPT_IN_MEMORY) if is_an_upload else BytesIO() as body:
            if not await _take_body(environ, receive, body, most):
                return
            if is_the_desks or self._is_slow(scope["path"], scope["method"]):
                await asyncio.to_thread(self._answer_in_a_thread, environ, send)
            else:
                await self._answer_in_a_batch(environ, send)

    def _has_a_slow_view(self, path: str, method: str) -> bool:
        try:
            endpoint, _values = self._routes.match(path, method)
        except HTTPException:
            return False
        return is_slow(self._app.view_functions[endpoint])

    def _has_desk_cookie(self, environ: Environ) -> bool:
        session = self._app.session_interface.open_session(self._app, Request(environ.copy()))
        return bool(session and session.get("desk"))

    def _answer_in_a_thread(self, environ: Environ, send: Any) -> None:
        for message in self._reply_to(environ):
            self._owner.wait_for(send(message))

    async def _answer_in_a_batch(self, environ: Environ, send: Any) -> None:
        def refusal(error: CroupierError) -> list[Message]:
            return list(self._reply_to(environ | {UNSAVED: error, "wsgi.input": BytesIO()}))

        reply = await self._owner.in_a_batch(lambda: list(self._reply_to(environ.copy())), refusal)
        for message in reply:
            await send(message)

    def _reply_to(self, environ: Environ) -> Iterator[Message]:
        head: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            head["status"] = int(status[:3])
            head["headers"] = [(name.encode(), text.encode("latin-1")) for name, text in headers]

        with closing(ClosingIterator(self._app(environ, start_response))) as pieces:
            yield head
            chunk = bytearray()
            for piece in pieces:
                chunk += piece
                if len(chunk) >= _A_CHUNK:
                    yield {"type": "http.response.body", "body": bytes(chunk), "more_body": True}
                    chunk.clear()
            yield {"type": "http.response.body", "body": bytes(chunk)}


def _environ_of(scope: Any) -> Environ:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        key = name.decode().upper().replace("-", "_")
        environ[key if key.startswith("CONTENT_") else f"HTTP_{key}"] = value.decode("latin-1")
    return environ


async def _take_body(environ: Environ, receive: Any, body: IO[bytes], most: int) -> bool:
    """False if the sender has gone. One that is too long is left for the guards to refuse."""
    length, has_more = int(environ.get("CONTENT_LENGTH", 0)), True
    while has_more and length <= most:
        try:
            async with asyncio.timeout(LONGEST_SILENCE):
                message = await receive()
        except TimeoutError:
            return False
        if message["type"] == "http.disconnect":
            return False
        body.write(message["body"])
        length, has_more = max(length, body.tell()), message["more_body"]
    body.seek(0)
    environ.pop("HTTP_TRANSFER_ENCODING", None)  # it is whole now
    environ.update({"CONTENT_LENGTH": str(length), "wsgi.input": body})
    return True
