"""Moved to `lucie.coach.chances`."""
