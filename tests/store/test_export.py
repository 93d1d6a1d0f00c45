from tests.store.logs import answers_by_trainee, write_log
from trainer.store import connection
from trainer.store.export import exported


def test_an_export_that_is_read_slowly_does_not_stop_a_drill(db, path, monkeypatch):
    monkeypatch.setattr(connection, "WAITS_FOR_A_LOCK", 0)
    write_log(path, "Ana")
    with exported(db) as rows:
        next(rows), next(rows)
        write_log(path, "Bo")
        assert [row[2] for row in rows] == ["Ana", "Ana"]
    assert answers_by_trainee(path) == {"Ana": 3, "Bo": 3}
