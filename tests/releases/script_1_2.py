"""A script written against release 1.2, with files that one of its users might have stored.

Never edit it, or its output beside it: every later release must run it unchanged.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

FILES = {
    "autumn.toml": """
        title = "Autumn"
        supervised = true
        valid_months = 12
        steps = [{ drill = "banker-rule", seconds = 2.5 }]
        exams = ["audition"]
        """,
    "names.csv": "Name,Staff number\nAna Silva,S-17\n",
    "vendor.txt": "Ah 2d 5c - Kd 7s - BAC_Banker\n",
    "vendor.toml": """
        separator = " - "
        header = false
        columns = { player = "A", banker = "B", winner = "C" }
        words = { BAC_Banker = "banker" }
        """,
}

with tempfile.TemporaryDirectory() as folder:

    def croupier(line: str, home: str = "old", typed: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [sys.executable, "-m", "trainer", *line.format(folder=folder).split("|")],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"CROUPIER_HOME": str(Path(folder, home))},
        )

    for name, text in FILES.items():
        Path(folder, name).write_text(text, encoding="utf-8")
    school = [
        croupier("groups|add|Evening|--course|{folder}/autumn.toml"),
        croupier("trainees|import|{folder}/names.csv|--group|Evening"),
        croupier("drill|banker-rule|--trainee|S-17|--count|2|--language|es", typed="?\n?\n"),
        croupier("backup|{folder}/school.db"),
        croupier("restore|{folder}/school.db", "new"),
    ]
    print([each.returncode for each in school])
    [ana] = json.loads(croupier("report|--group|Evening|--json", "new").stdout)["trainees"]
    print(ana["name"], ana["group"], ana["staff_number"], ana["ready"], ana["certificates"])
    print([(step["drill"], step["target_ms"]) for step in ana["steps"]])
    print(croupier("verify|{folder}/vendor.txt|--layout|{folder}/vendor.toml").returncode)
