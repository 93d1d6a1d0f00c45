"""classroom.exe: `croupier serve`."""

import window

window.run("serve")
