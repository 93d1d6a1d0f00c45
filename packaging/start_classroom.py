"""classroom.exe: `croupier serve`."""

import multiprocessing

import window

multiprocessing.freeze_support()  # the class report is made by this program, started again
window.run("serve")
