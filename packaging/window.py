"""Running a command in a window that Windows closes as soon as the program ends."""

import ctypes
import sys
import traceback
from contextlib import suppress

_NO_ERROR = (None, 0, 130)  # the last is Ctrl-C


def run(*command: str) -> None:
    """Run `croupier` with these arguments before the user's own. An error waits to be read."""
    sys.argv[1:1] = command
    try:
        from trainer.cli import main  # here, so that a damaged folder's error waits too

        main()
    except SystemExit as ending:
        if ending.code not in _NO_ERROR:
            _wait_to_be_read()
        raise
    except Exception:  # noqa: BLE001 - Python would print it only after the wait
        traceback.print_exc()
        _wait_to_be_read()
        sys.exit(2)


def _wait_to_be_read() -> None:
    if sys.stdin and sys.stdin.isatty() and _is_alone_in_its_window():
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close this window. ")


def _is_alone_in_its_window() -> bool:
    """After a double click. A program started from a prompt shares the window with it."""
    processes = (ctypes.c_ulong * 2)()
    return ctypes.windll.kernel32.GetConsoleProcessList(processes, len(processes)) == 1
