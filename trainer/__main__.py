"""`python -m trainer` is the `croupier` command."""

from trainer.cli import main

main()
