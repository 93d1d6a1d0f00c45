"""croupier.exe: the trainee's screen, and every command."""

import window

window.run()
