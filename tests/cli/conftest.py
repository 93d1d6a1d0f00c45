import shutil

import pytest

from tests.school import School
from trainer.store import database


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. tests/store/ holds the real settings."""
    durable = database._durable

    def hasty(db):
        durable(db).execute("PRAGMA synchronous = OFF")
        return db

    monkeypatch.setattr(database, "_durable", hasty)


@pytest.fixture
def spring(croupier, clock, home, tmp_path, tmp_path_factory):
    """A school in which Ana is ready. Each test gets a copy of the first one's folders."""
    school, kept = School(croupier, clock, tmp_path / "stick"), tmp_path_factory.getbasetemp() / "s"
    if kept.exists():
        shutil.copytree(kept, tmp_path, dirs_exist_ok=True)
    else:
        school.begin()
        school.qualify("Ana")
        shutil.copytree(tmp_path, kept)
    clock.advance(days=1)
    school.seeds = iter(range(2000, 3000))
    return school
