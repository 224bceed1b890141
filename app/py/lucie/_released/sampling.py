"""Moved to `lucie.cli.sampling`."""

from lucie.cli.sampling import SEED, SHUFFLES, best_ending, build_table, smoothed, won
