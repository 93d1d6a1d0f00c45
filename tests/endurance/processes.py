"""The real command in a process of its own."""

import os
import re
import subprocess
import sys
import time
from tempfile import TemporaryFile


def start(db, *arguments, typed="", **options):
    """Start `croupier`, with everything already typed. Its data folder is the one `db` is in."""
    with TemporaryFile() as keys:
        keys.write(typed.encode())
        keys.seek(0)
        return subprocess.Popen(
            [sys.executable, "-m", "trainer", *map(str, arguments), "--db", str(db)],
            stdin=keys,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"CROUPIER_HOME": str(db.parent)},
            encoding="utf-8",
            **options,
        )


def start_drill(db, trainee, count, **options):
    arguments = ["totals", "--plain", "--trainee", trainee, "--count", count, "--seed", 1]
    return start(db, "drill", *arguments, typed="5\n" * count, **options)


def feedback_in(output):
    """How many answers the trainee saw marked."""
    return len(re.findall(r"^(?:> )?(?:Right|Wrong)\.", output, re.MULTILINE))


def wait_until(happened, process):
    while not happened():
        assert process.poll() is None or happened(), process.communicate()
        time.sleep(0.0002)
