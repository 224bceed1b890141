"""Moved to `lucie.coach.chances`."""

from lucie.coach.chances import CASES, COLUMNS, TABLE, Column, case, chance
