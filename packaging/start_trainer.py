"""croupier.exe: the trainee's screen, and every command."""

import multiprocessing

import window

multiprocessing.freeze_support()  # it can run a class too: see start_classroom.py
window.run()
