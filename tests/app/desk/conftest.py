import pytest

from tests.trainees import Clock
from trainer.app.desk import Desk
from trainer.store.database import open_database


@pytest.fixture
def db(home):
    with open_database(home / "croupier.db") as db:
        db.execute("PRAGMA synchronous = OFF")
        yield db


@pytest.fixture
def desk(db):
    return Desk(db, now=Clock())
