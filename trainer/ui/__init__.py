"""The full screen and the plain line mode. Neither holds any game logic."""
