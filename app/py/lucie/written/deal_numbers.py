"""Reads a deal number as people type or paste it."""

import re

from lucie.errors import BadInput, OtherShuffle, quoted
from lucie.language import say
from lucie.shuffle import LAST_DEAL
from lucie.words import together
from lucie.written.text import visible

# PySolFC writes `#` before its numbers. From this one up they are for another shuffle, unless
# they are marked `ms`. Those that it picks by itself are long.
_PYSOL_DIFFERS_FROM = 32000
_PYSOL_DIGITS = range(17, 21)

_DEAL = re.compile(
    r"""(?P<before>
            (?: [^\w.,−-] | _ )*  # quotes or brackets, but no minus sign
            (?: (?: deal | game | number | n[or°] | ms ) [\s.:#°]* )*
        )
        (?P<number> [0-9]+ | [0-9]{1,3} (?: [,\ ][0-9]{3} )+ )
        [\W_]*""",
    re.I | re.X,
)


def read_deal(text: str) -> int:
    """The number in `617`, `#617`, `N° 617`, `Deal 617.` or `1,234,567`."""
    if len(text) > 100:
        raise _not_a_deal(say("The deal number {text} is too long.", text=quoted(text, 12)))
    found = _DEAL.fullmatch(plain := visible(text).strip())
    if not found:
        raise _not_a_deal(say("{text} is not a deal number.", text=quoted(text)))
    digits = re.sub(r"\D", "", found["number"])
    deal = int(digits)
    if deal >= _PYSOL_DIFFERS_FROM and "ms" not in found["before"].lower():
        _refuse_pysol_number(digits, marked="#" in found["before"])
    if not 1 <= deal <= LAST_DEAL:
        raise _not_a_deal(say("There is no deal {text}.", text=quoted(plain)))
    return deal


def _not_a_deal(problem: str) -> BadInput:
    wanted = say("Deals are whole numbers from 1 to {last}.", last=LAST_DEAL)
    return BadInput(together(problem, wanted))


def _refuse_pysol_number(digits: str, marked: bool) -> None:
    """`marked` says that the number came with a `#`, as PySolFC shows it."""
    if marked and int(digits) <= LAST_DEAL:
        raise OtherShuffle(
            say(
                "In PySolFC, #{digits} is another shuffle, with other cards. To play those cards, "
                "enter them in Your own table. For Lucie’s deal {deal}, leave out the #.",
                digits=digits,
                deal=int(digits),
            )
        )
    if len(digits) in _PYSOL_DIGITS or (marked and len(digits) <= max(_PYSOL_DIGITS)):
        raise OtherShuffle(
            say(
                "{digits} looks like a number from PySolFC, which is another shuffle. To play "
                "those cards, enter them in Your own table. Lucie’s deals run from 1 to {last}.",
                digits=digits,
                last=LAST_DEAL,
            )
        )
