"""Moved to `lucie.cli.parallel`."""

from lucie.cli.parallel import Job, Result, cores, spread
