"""Long reading, in a process of its own. In a thread it would take turns with every answer."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from trainer.errors import CroupierError
from trainer.language import _, language, reading_in
from trainer.store.database import another_connection, open_database

T = TypeVar("T")

_KEPT_IDLE = 3  # for a page, a report and a backup
_NICENESS = 10  # no lower a priority, because an answer waits for the statement that is being read


class _Reader:
    """A process that reads for one caller at a time. It ends when the server's pipe closes."""

    def __init__(self, database: Path) -> None:
        processes = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks
        self._pipe, theirs = processes.Pipe()
        self.process = processes.Process(target=_serve, args=(database, theirs), daemon=True)
        with theirs:
            self.process.start()

    def read(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T | CroupierError:
        self._pipe.send((work, arguments, language()))
        done: T | CroupierError = self._pipe.recv()
        return done


class Background:
    """`work` is a function that can be imported by name, takes a database, and only reads."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._readers: set[_Reader] = set()
        self._idle: SimpleQueue[_Reader] = SimpleQueue()
        self._has_stopped = False

    def read(self, work: Callable[..., T], *arguments: object) -> T:
        if self._has_stopped:  # no phone waits any more
            return self.read_here(work, *arguments)
        try:
            reader = self._idle.get_nowait()
        except Empty:
            self._readers.add(reader := _Reader(self._database))
        try:
            done = reader.read(work, arguments)
        except (EOFError, OSError):
            self._end(reader)
            raise CroupierError(_("That could not be finished. Try again.")) from None
        if self._idle.qsize() < _KEPT_IDLE:
            self._idle.put(reader)
        else:
            self._end(reader)
        if isinstance(done, CroupierError):
            raise done
        return done

    def stop(self) -> None:
        self._has_stopped = True
        for reader in self._readers.copy():
            self._end(reader)

    def read_here(self, work: Callable[..., T], *arguments: object) -> T:
        """In the caller's thread, with no wait for a process to start."""
        with another_connection(self._database) as db:
            return work(db, *arguments)

    def _end(self, reader: _Reader) -> None:
        reader.process.terminate()
        reader.process.join()
        self._readers.discard(reader)


def _serve(database: Path, server: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this
    gc.set_threshold(50_000)  # as the command does
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(EOFError, ConnectionError):  # the server has gone
        while True:
            work, arguments, readers_language = server.recv()
            try:
                with reading_in(readers_language), open_database(database) as db:
                    done = work(db, *arguments)
            except CroupierError as error:
                done = CroupierError(str(error))
            server.send(done)
