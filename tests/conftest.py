"""Every test gets a data folder of its own, and property tests are seeded."""

from datetime import datetime
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests.trainees import Clock
from trainer.cli import croupier as command
from trainer.store import recording

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The user's data folder, which holds `croupier.db`."""
    for name in (
        "CROUPIER_ASCII",
        "CROUPIER_DB",
        "CROUPIER_HOUSE",
        "CROUPIER_LANGUAGE",
        "NO_COLOR",
        "FORCE_COLOR",
        "PYTHONDONTWRITEBYTECODE",  # or each process that a test starts compiles all of croupier
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CROUPIER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    return tmp_path / "home"


@pytest.fixture
def croupier():
    """Run a command in this process. A traceback fails the test."""

    def run(*arguments, input=None):
        return CliRunner().invoke(command, list(map(str, arguments)), input, catch_exceptions=False)

    return run


@pytest.fixture
def clock(monkeypatch):
    """The time for every command in this process. It stands still until the test moves it."""
    clock = Clock()

    class Stopped(datetime):
        @classmethod
        def now(cls, tz=None):
            return SimpleNamespace(astimezone=clock)

    monkeypatch.setattr(recording, "datetime", Stopped)
    return clock
