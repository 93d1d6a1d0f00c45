"""A program in a Windows console of its own, as after a double click: read it, and type in it."""

import ctypes
import msvcrt
import os
import subprocess
import time
from contextlib import contextmanager
from ctypes import byref, wintypes

from prompt_toolkit.win32_types import CONSOLE_SCREEN_BUFFER_INFO, INPUT_RECORD

PATIENCE = 120  # seconds; Wine on a busy machine is slow

_KEY_EVENT, _ENTER = 1, 13
_kernel = ctypes.WinDLL("kernel32", use_last_error=True)


class Console:
    def __init__(self, process):
        self.process = process

    @contextmanager
    def _device(self, name):
        """Only for a moment, because the program counts who shares its console."""
        _kernel.FreeConsole()
        if not _kernel.AttachConsole(self.process.pid):
            raise ctypes.WinError(ctypes.get_last_error())
        device = os.open(name, os.O_RDWR | os.O_BINARY)
        try:
            yield wintypes.HANDLE(msvcrt.get_osfhandle(device))
        finally:
            os.close(device)
            _kernel.FreeConsole()

    @property
    def text(self):
        with self._device("CONOUT$") as screen:
            info, read = CONSOLE_SCREEN_BUFFER_INFO(), wintypes.DWORD()
            _kernel.GetConsoleScreenBufferInfo(screen, byref(info))
            cells = ctypes.create_unicode_buffer(info.dwSize.X * info.dwSize.Y)
            _kernel.ReadConsoleOutputCharacterW(screen, cells, len(cells), 0, byref(read))
        return cells[: read.value]

    def wait_for(self, words):
        deadline = time.monotonic() + PATIENCE
        while True:
            time.sleep(1)
            assert self.process.poll() is None, "the window has closed"
            if words in (text := self.text):
                return text
            assert time.monotonic() < deadline, " ".join(text.split())

    def type(self, text):
        """All in one batch, with a key for each half of a character beyond U+FFFF."""
        units = memoryview(text.encode("utf-16-le")).cast("H")
        records = (INPUT_RECORD * len(units))()
        for record, unit in zip(records, units, strict=True):
            record.EventType = _KEY_EVENT
            key = record.Event.KeyEvent
            key.KeyDown, key.RepeatCount, key.uChar.UnicodeChar = True, 1, chr(unit)
            key.VirtualKeyCode = _ENTER if unit == _ENTER else 0
        with self._device("CONIN$") as keyboard:
            _kernel.WriteConsoleInputW(keyboard, records, len(records), byref(wintypes.DWORD()))


@contextmanager
def double_clicked(*command):
    with subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW) as process:
        try:
            yield Console(process)
        finally:
            process.kill()
