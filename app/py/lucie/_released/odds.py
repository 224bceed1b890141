"""Moved to `lucie.coach.policies` and `lucie.cli.odds`."""
