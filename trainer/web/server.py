"""The classroom, served by uvicorn in the owner's thread."""

import asyncio
import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from trainer.errors import CroupierError
from trainer.language import _
from trainer.web.application import create_app
from trainer.web.backups import keeping_backups
from trainer.web.classroom import Classroom
from trainer.web.gateway import Gateway
from trainer.web.limits import LARGEST_HEAD, LONGEST_SILENCE, OPEN_FILES
from trainer.web.network import LOOPBACK

_BEATS_EVERY = 1  # seconds


@contextmanager
def serving(room: Classroom, port: int) -> Iterator[None]:
    """Answer requests, on loopback until the classroom's network is opened to the room."""
    _allow_many_connections()
    server = _Server(room)
    try:
        with keeping_backups(room):
            room.owner.do(lambda: server.start(port))
            try:
                yield
            finally:
                room.background.stop()
                room.owner.wait_for(server.stop())
    finally:
        room.close()


class _Connection(HttpToolsProtocol):
    """httptools is far quicker than h11, but by itself it would keep headers of any length."""

    _head = 0  # bytes, since the latest that were of a body or ended a request

    def data_received(self, data: bytes) -> None:
        self._head += len(data)
        super().data_received(data)
        if self._head > LARGEST_HEAD:
            self.send_400_response("The request's headers are too long.")

    def on_body(self, body: bytes) -> None:
        self._head = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()


class _Listener(NamedTuple):
    socket: socket.socket
    server: uvicorn.Server


class _Server:
    """It listens on loopback, and on at most one other address."""

    def __init__(self, room: Classroom) -> None:
        self._room = room
        self._config = uvicorn.Config(
            Gateway(create_app(room), room),
            http=_Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",  # its log would hold addresses, and so codes
            access_log=False,
            server_header=False,
            proxy_headers=bool(room.network.url),
            forwarded_allow_ips=LOOPBACK,
            timeout_keep_alive=LONGEST_SILENCE,
            timeout_graceful_shutdown=2,
        )
        self._listeners: dict[str, _Listener] = {}
        self._serving: list[asyncio.Task[None]] = []

    def start(self, port: int) -> None:
        asyncio.get_running_loop().set_exception_handler(_report)
        network = self._room.network
        network.port = self._listen(LOOPBACK, port)
        network.listen = lambda address: self._room.owner.do(lambda: self._move_to(address))
        self._beating = asyncio.create_task(self._keep_beating())

    async def stop(self) -> None:
        self._beating.cancel()
        for listener in self._listeners.values():
            listener.server.should_exit = True
        await asyncio.wait(self._serving)

    def _move_to(self, address: str) -> None:
        if address not in self._listeners:
            self._listen(address, self._room.network.port)
        for other in self._listeners.keys() - {LOOPBACK, address}:
            self._listeners.pop(other).server.should_exit = True

    def _listen(self, address: str, port: int) -> int:
        listener = _Listener(_bind(address, port), uvicorn.Server(self._config))
        self._listeners[address] = listener
        self._serving.append(asyncio.create_task(listener.server.serve([listener.socket])))
        return int(listener.socket.getsockname()[1])

    async def _keep_beating(self) -> None:
        room = self._room
        room.pulse.start(room.now())
        while True:
            await asyncio.sleep(_BEATS_EVERY)
            room.pulse.beat(room.now())
            self._mend_listeners()

    def _mend_listeners(self) -> None:
        """On Windows, asyncio closes one when a phone drops out while it is being accepted."""
        for address, listener in list(self._listeners.items()):
            if listener.socket.fileno() < 0:
                listener.server.should_exit = True
                with suppress(CroupierError):
                    self._listen(address, self._room.network.port)


def _report(loop: asyncio.AbstractEventLoop, trouble: dict[str, Any]) -> None:
    """On Windows, asyncio would print a traceback whenever a phone drops out at a bad moment."""
    if not getattr(trouble.get("exception"), "winerror", None):
        loop.default_exception_handler(trouble)


def _allow_many_connections() -> None:
    """Each counts as an open file, and the database must still be able to open its journal."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(OPEN_FILES, ceiling)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def _bind(address: str, port: int) -> socket.socket:
    try:
        bound = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            in_use = _(
                "Port {port} is in use. If the classroom is already running, use that one. "
                "If not, choose another port with --port.",
                port=port,
            )
            raise CroupierError(in_use) from None
        at, cause = f"{address}:{port}", error.strerror
        raise CroupierError(
            _("Cannot listen on {address}: {cause}.", address=at, cause=cause)
        ) from None
    # Its connections inherit both: a reply leaves at once, and a phone that has gone is noticed.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return bound
