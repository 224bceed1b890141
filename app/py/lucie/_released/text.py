"""Text from bytes, however an editor or a mail program saved them."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark; anything else is read as Latin-1."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:8]:
        return data.decode("utf-16-be" if data.index(0) % 2 == 0 else "utf-16-le", "replace")
    try:
        return data.decode().lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.decode("latin-1")
