"""The classroom, served by waitress."""

import errno
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.server import TcpWSGIServer
from waitress.task import ThreadedTaskDispatcher

from trainer.errors import CroupierError
from trainer.web.application import create_app
from trainer.web.classroom import Classroom
from trainer.web.limits import LARGEST_UPLOAD, MOST_CONNECTIONS
from trainer.web.network import LOOPBACK

_THREADS = 8  # answers take turns anyway; the rest are for the desk's long work
_HAS_POLL = os.name != "nt"


@contextmanager
def serving(room: Classroom, port: int) -> Iterator[None]:
    """Answer requests, on loopback until the classroom's network is opened to the room."""
    server = _Server(room, port)
    try:
        yield
    finally:
        server.stop()


class _Server:
    """One loop and one set of threads, to which a listener can be added while it runs."""

    def __init__(self, room: Classroom, port: int) -> None:
        # It warns whenever a request waits for a thread, which is usual here.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._app = create_app(room)
        self._settings = _settings(behind_proxy=room.network.url is not None)
        self._sockets: dict[int, Any] = {}
        self._listeners: dict[str, Any] = {}
        self._threads = ThreadedTaskDispatcher()
        self._port = port
        self._listen(LOOPBACK)
        room.network.port, room.network.listen = self._port, self._listen
        self._threads.set_thread_count(_THREADS)
        self._loop = Thread(target=self._run, daemon=True)
        self._loop.start()

    def _listen(self, address: str) -> None:
        if address in self._listeners:
            return
        bound = _bind(address, self._port)
        self._port = bound.getsockname()[1]
        self._listeners[address] = TcpWSGIServer(
            self._app,
            self._sockets,
            _sock=bound,
            dispatcher=self._threads,
            adj=self._settings,
            sockinfo=(bound.family, bound.type, bound.proto, bound.getsockname()),
            bind_socket=False,
        )
        self._listeners[LOOPBACK].pull_trigger()

    def _run(self) -> None:
        wasyncore.loop(timeout=1, map=self._sockets, use_poll=_HAS_POLL)

    def stop(self) -> None:
        self._threads.shutdown()
        self._listeners[LOOPBACK].trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._loop.join(timeout=5)


def _settings(*, behind_proxy: bool) -> Any:
    proxy = {"trusted_proxy": LOOPBACK, "trusted_proxy_headers": {"x-forwarded-for"}}
    return Adjustments(
        # Windows has only `select`, which takes 512 sockets.
        connection_limit=MOST_CONNECTIONS if _HAS_POLL else 500,
        channel_timeout=30,  # a phone opens spare connections, and leaves them idle
        cleanup_interval=10,
        max_request_header_size=32_000,
        max_request_body_size=2 * LARGEST_UPLOAD,
        ident="croupier",
        **(proxy if behind_proxy else {}),
    )


def _bind(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CroupierError(
                f"Port {port} is in use. If the classroom is already running, use that one. "
                "If not, choose another port with --port."
            ) from None
        raise CroupierError(f"Cannot listen on {address}:{port}: {error.strerror}.") from None
