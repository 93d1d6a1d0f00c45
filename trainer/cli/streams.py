"""Standard input and output that behave alike on every system, whatever is at their other end."""

import errno
import io
import os
import sys
from typing import Any

CLOSED_PIPE = 141  # the status that a shell gives; 1 would read as "faults found"


class _Output(io.FileIO):
    """A pipe or a file. click and rich would each end with status 1 when its reader leaves."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            # What is still waiting to be written would fail again as Python ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self.fileno() == 2:  # a message that is lost does not change the result
                return len(data)
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
                raise SystemExit(CLOSED_PIPE) from None
            raise


def prepare_streams() -> None:
    """Pipes and files are UTF-8, a closed stream is an empty one, and a closed pipe is quiet."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif not isinstance(stream, io.TextIOWrapper):
            continue
        elif stream.isatty():
            stream.reconfigure(errors="replace")  # a name that it cannot show is no crash
        elif mode == "r":
            stream.reconfigure(encoding="utf-8-sig", errors="replace")
        else:
            raw = _Output(stream.fileno(), "w", closefd=False)
            at_once = stream.line_buffering or stream.write_through
            text = io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "replace", None, at_once)
            setattr(sys, name, text)


def has_a_screen() -> bool:
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return sys.stdin.isatty() and sys.stdout.isatty() and not dumb
