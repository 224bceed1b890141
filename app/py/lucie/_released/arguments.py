"""Moved to `lucie.cli.arguments`."""

from lucie.cli.arguments import parser, read_deals
