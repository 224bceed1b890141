"""An export as one short line of text, which survives being sent through a chat app or an email.

The line is a heading and then the export, compressed with zlib and written in base64. A reader
keeps only the characters of base64, so quote marks, line breaks and code fences do no harm. A zlib
stream has its own end and checksum, so words after it are passed over and any change is noticed.
"""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from itertools import islice

from lucie.errors import BadInput
from lucie.language import say
from lucie.work import Work
from lucie.written.text import decoded

HEADING = "Lucie progress 1: "  # the number is the version of this form

_SLICE = 100_000  # bytes that are compressed at a time
_FOUND_HEADING = re.compile(r"Lucieprogress(\d)", re.IGNORECASE)
# Markup whose letters would be taken for base64, and then every character that is not base64.
_NOISE = re.compile(r"</?(?:br|wbr|p|div) ?/?>|&#?\w{2,6};|\\[nr]|[^A-Za-z0-9+/]")
_MOST_HEADINGS = 5  # that are tried, since the words of a message may happen to hold one


def write_progress(export: str) -> Work[str]:
    data, packer, packed = export.encode(), zlib.compressobj(9), bytearray()
    for start in range(0, len(data), _SLICE):
        packed += packer.compress(data[start : start + _SLICE])
        yield
    return HEADING + b2a_base64(packed + packer.flush(), newline=False).decode().rstrip("=")


def export_in_file(data: bytes, most: int) -> bytes:
    """A file is usually an export already, but may be a note that holds the copied line."""
    text = decoded(data)
    return data if text.lstrip().startswith("{") else _unpacked(text, most) or data


def export_in_text(text: str, most: int) -> bytes:
    """The export in what was pasted: the copied line, or else the contents of an exported file."""
    if export := _unpacked(text, most):
        return export
    if '"lucie"' not in text or "{" not in text:
        problem = say(
            "The text has no progress in it. Paste all of it, from “{heading}” on.",
            heading=HEADING.strip(),
        )
        raise BadInput(problem)
    return text[text.find("{") : text.rfind("}") + 1 or None].encode(errors="replace")


def _unpacked(text: str, most: int) -> bytes | None:
    """The export, or None if there is no heading. Unpacking stops just past `most` bytes."""
    letters = _NOISE.sub("", text)
    headings = [*islice(_FOUND_HEADING.finditer(letters), _MOST_HEADINGS)]
    for heading in headings:
        body, unpacker = letters[heading.end() :], zlib.decompressobj()
        try:
            export = unpacker.decompress(a2b_base64(body + "A" * (-len(body) % 4)), most + 1)
        except zlib.error:
            continue
        if unpacker.eof or len(export) > most:
            return export
    if any(int(heading[1]) > 1 for heading in headings):
        raise BadInput(say("The text comes from a newer version of Lucie."))
    if headings:
        raise BadInput(
            say(
                "Part of the text is missing or changed. Some apps shorten a long message, "
                "so try a note or an email."
            )
        )
    return None
