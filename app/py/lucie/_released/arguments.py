"""Moved to `lucie.cli.arguments`."""
