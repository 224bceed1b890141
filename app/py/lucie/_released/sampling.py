"""Moved to `lucie.cli.sampling`."""
