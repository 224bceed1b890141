"""The two functions for links that the library offers. The work is done in `written/links.py`."""

from lucie.written.links import link_of, read_words

__all__ = ["link_of", "read_words"]
