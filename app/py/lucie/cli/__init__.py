"""The `lucie` command: runs one command, and ends cleanly however it is stopped."""

import codecs
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from lucie.cards import SUITS, SYMBOLS
from lucie.cli.arguments import parser
from lucie.cli.commands import COMMANDS
from lucie.errors import BadInput
from lucie.solver import Unknown

__all__ = ["COMMANDS", "main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("suit-letters", _suit_letters)
        sys.stdout.reconfigure(errors="suit-letters")
    try:
        args = parser().parse_args(argv)
        if not sys.stdout and args.command != "play":
            raise OSError("Standard output is closed.")
        with _signals_interrupt():
            COMMANDS[args.command](args)
        print(end="", flush=True)
    except SystemExit:  # after --help
        return 0
    except KeyboardInterrupt as stop:
        _complain("stopped")
        return 128 + int(stop.args[0] if stop.args else signal.SIGINT)
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (BadInput, Unknown, OSError) as error:
        _complain(error)
        return 2
    return 0


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """Being told to end, or losing the terminal, tidies up just as Ctrl+C does."""

    def interrupt(number: int, frame: object) -> None:
        raise KeyboardInterrupt(number)

    in_main_thread = threading.current_thread() is threading.main_thread()
    ours = [
        each
        for each in signal.Signals
        if each.name in ("SIGTERM", "SIGHUP")
        and in_main_thread
        and signal.getsignal(each) == signal.SIG_DFL
    ]
    for each in ours:
        signal.signal(each, interrupt)
    try:
        yield
    finally:
        for each in ours:
            signal.signal(each, signal.SIG_DFL)


def _complain(problem: object) -> None:
    with suppress(OSError):  # the terminal may be gone
        if sys.stderr:
            print(f"lucie: {problem}", file=sys.stderr)


def _suit_letters(error: UnicodeError) -> tuple[str, int]:
    """For output that cannot hold a suit, as when Windows redirects it to a file."""
    assert isinstance(error, UnicodeEncodeError)
    letters = dict(zip(SYMBOLS, SUITS, strict=True))
    return letters.get(error.object[error.start], "?"), error.start + 1
