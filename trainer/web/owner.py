"""The one thread that owns the database and the phones' visits. So nothing else needs a lock.

It is also the thread that talks to the phones, so an answer is never handed between threads.
"""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from threading import Thread, current_thread
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from sqlite_utils import Database

from trainer.errors import CroupierError
from trainer.store.database import transaction

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., Any])

# A batch is short, as its first reply waits for its last. On a slow disk it must be longer.
_A_BATCH_TAKES = 0.015  # seconds
_WORK_PER_COMMIT = 4
_A_LULL = 0.002  # seconds with no batch


class _Job(NamedTuple):
    work: Callable[[], Any]
    if_unsaved: Callable[[CroupierError], Any]
    done: asyncio.Future[Any]


class Owner:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: deque[_Job] = deque()
        self._chores: deque[Callable[[], None]] = deque()
        self._commit_took = self._committed_at = 0.0
        self._stopped = asyncio.Event()
        started: Future[asyncio.AbstractEventLoop] = Future()
        self._thread = Thread(target=asyncio.run, args=[self._run(started)], daemon=True)
        self._thread.start()
        self._loop = started.result()

    async def _run(self, started: Future[asyncio.AbstractEventLoop]) -> None:
        started.set_result(asyncio.get_running_loop())
        await self._stopped.wait()
        while self._chores:
            self._chores.popleft()()

    def stop(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopped.set)
            self._thread.join()

    def do(self, work: Callable[[], T]) -> T:
        """Wait for a turn. The work sees the caller's request and language."""

        async def in_turn() -> T:
            return work()

        return work() if current_thread() is self._thread else self.wait_for(in_turn())

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        """From any other thread."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def in_a_lull(self, chore: Callable[[], None]) -> None:
        """From the owner: for work that no reply has to wait for."""
        if not self._chores:
            self._loop.call_later(_A_LULL, self._do_a_chore)
        self._chores.append(chore)

    def _do_a_chore(self) -> None:
        is_a_lull = not self._waiting and monotonic() - self._committed_at >= _A_LULL
        try:
            if is_a_lull and self._chores:
                self._chores.popleft()()
        finally:
            if self._chores:
                self._loop.call_later(_A_LULL, self._do_a_chore)

    async def in_a_batch(
        self, work: Callable[[], T], if_unsaved: Callable[[CroupierError], T]
    ) -> T:
        """Work that arrives together shares one commit, and has no result until that is on disk.

        If the commit fails, each result comes from `if_unsaved`. Neither function may raise.
        """
        done: asyncio.Future[T] = self._loop.create_future()
        if not self._waiting:
            self._loop.call_soon(self._run_a_batch)
        self._waiting.append(_Job(work, if_unsaved, done))
        return await done

    def _run_a_batch(self) -> None:
        try:
            results = self._commit_some()
        except CroupierError as error:  # those behind would only meet the same trouble
            results = [job.if_unsaved(error) for job in self._waiting]
        for result in results:
            if not (done := self._waiting.popleft().done).cancelled():
                done.set_result(result)
        if self._waiting:
            self._loop.call_soon(self._run_a_batch)

    def _commit_some(self) -> list[object]:
        results = []
        with transaction(self._db):
            until = monotonic() + max(_A_BATCH_TAKES, _WORK_PER_COMMIT * self._commit_took)
            for job in self._waiting:
                results.append(job.work())
                if not self._db.conn.in_transaction:  # SQLite has undone all of it by itself
                    undone = sqlite3.OperationalError()
                    undone.sqlite_errorcode = sqlite3.SQLITE_IOERR
                    raise undone
                if monotonic() > until:
                    break
            worked = monotonic()
        self._committed_at = monotonic()
        self._commit_took = self._committed_at - worked
        return results


def slow(view: View) -> View:
    """Marks a page that is made outside the owner, as every phone would wait for it.

    It reads through `Classroom.reading` or its `background`, and hands any write to `Owner.do`.
    """
    view.is_slow = True  # type: ignore[attr-defined]
    return view


def is_slow(view: object) -> bool:
    return getattr(view, "is_slow", False)
