"""Commands for working on Lucie. Run one as `python -m tools.messages`."""
