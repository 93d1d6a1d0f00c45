"""Running the program as a process of its own, for the benchmarks."""

import compileall
import os
import subprocess
import sys

import trainer


def compile_as_installed():
    """pip compiles what it installs. A checkout that writes no bytecode compiles at every start."""
    compileall.compile_dir(trainer.__path__[0], quiet=1)


def run(*arguments):
    """A Python process's output, CPU seconds and megabytes at its peak."""
    with subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.PIPE) as child:
        output = child.stdout.read()
        usage = os.wait4(child.pid, 0)[2]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return output, usage.ru_utime + usage.ru_stime, megabytes
