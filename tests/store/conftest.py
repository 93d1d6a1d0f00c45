import pytest

from trainer.store.database import open_database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.db"


@pytest.fixture
def db(path):
    """The open database at `path`."""
    with open_database(path) as db:
        db.execute("PRAGMA synchronous = OFF")
        yield db
