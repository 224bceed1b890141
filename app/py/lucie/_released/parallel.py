"""Moved to `lucie.cli.parallel`."""
