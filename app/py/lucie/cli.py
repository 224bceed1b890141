"""The `lucie` command."""

import codecs
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby

from lucie.arguments import parser, read_deals
from lucie.cards import NAMES, SUITS, SYMBOLS, label
from lucie.coach import Coach, Hint
from lucie.errors import BadInput
from lucie.game import advance
from lucie.odds import odds
from lucie.rules import Position, Rules, opening, rules_for
from lucie.sampling import build_table
from lucie.shuffle import deck, read_deal
from lucie.solver import Unknown
from lucie.work import finish
from lucie.written import MOST_BYTES, read_layout


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("suit-letters", _suit_letters)
        sys.stdout.reconfigure(errors="suit-letters")
    try:
        args = parser().parse_args(argv)
        COMMANDS[args.command](args)
        sys.stdout.flush()
    except SystemExit:  # after --help
        return 0
    except KeyboardInterrupt:
        print("lucie: stopped", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (BadInput, Unknown, OSError) as error:
        print(f"lucie: {error}", file=sys.stderr)
        return 2
    return 0


def _suit_letters(error: UnicodeError) -> tuple[str, int]:
    """For output that cannot hold a suit, as when Windows redirects it to a file."""
    assert isinstance(error, UnicodeEncodeError)
    letters = dict(zip(SYMBOLS, SUITS, strict=True))
    return letters.get(error.object[error.start], "?"), error.start + 1


def _deal(args: Namespace) -> None:
    for fan in opening(rules_for(args.variant), deck(read_deal(args.deal))).fans:
        print(*(NAMES[card] for card in fan))


def _solve(args: Namespace) -> None:
    rules = _rules(args)
    if args.deal is not None:
        deal = read_deal(args.deal)
        start = opening(rules, deck(deal))
    elif args.redeals:
        raise BadInput("A written layout is a last round, so --redeals goes only with --deal.")
    else:
        deal, start = 0, read_layout(_read(args.file), rules)
    played = list(_hints(start, deal))
    end = played[-1][0]
    if args.json:
        moves = [str(hint.step) for _, hint in played if hint.step]
        print(json.dumps({"home": end.home, "won": end.won, "moves": moves}))
        return
    for index, group in groupby(enumerate(played, 1), key=lambda item: item[1][0].round_index):
        steps = list(group)
        _, (first, _) = steps[0]
        print(f"Round {index + 1}, with {first.home} home\n")
        for fan in filter(None, first.fans):
            print("   ", *(f"{label(card):>3}" for card in fan))
        print()
        for number, (_, hint) in steps:
            if hint.step:
                print(f"{number:4}. {hint.text}")
        print()
    print("Won: all 52 cards are home." if end.won else f"Not won: {end.home} of 52 cards home.")


def _hints(position: Position, deal: int) -> Iterator[tuple[Position, Hint]]:
    coach = Coach()
    while True:
        hint = finish(coach.hint(position))
        yield position, hint
        if not hint.step:
            return
        position = advance(position, hint.step, deal)


def _odds(args: Namespace) -> None:
    rules, deals = _rules(args), read_deals(args.deals)
    found = odds(rules, args.policy, deals, args.workers)
    if args.json:
        print(json.dumps(found._asdict()))
        return
    merci, redeals = " with merci" * rules.merci, f"redeal{'s' * (rules.redeals != 1)}"
    print(f"{rules.title}{merci}, {rules.redeals} {redeals}, policy {args.policy}")
    if len(deals) == 1:
        print(f"Deal {deals[0]} alone. For many, write a range, like --deals 1-1000.")
    print(f"Won {found.wins:,} of {found.games:,}: {found.rate:.2%}", end=" ")
    print(f"(95% interval {found.low:.2%} to {found.high:.2%})")
    print(f"Cards home on average: {found.mean_home:.1f}")


def _chances(args: Namespace) -> None:
    print(build_table(args.seed, args.shuffles, args.workers), end="")


def _play(args: Namespace) -> None:
    from lucie_site.serve import play  # only this command needs the page

    play(args.port, open_browser=not args.no_browser)


def _rules(args: Namespace) -> Rules:
    rules = rules_for(args.variant, args.merci)
    return rules if args.redeals is None else rules._replace(redeals=args.redeals)


def _read(name: str) -> bytes:
    """At most one byte past the limit, so that a huge file is refused at once."""
    if name == "-":
        data = getattr(sys.stdin, "buffer", sys.stdin).read(MOST_BYTES + 1)
        return data.encode() if isinstance(data, str) else bytes(data)
    try:
        with open(name, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {name!r}: {error.strerror}.") from None


COMMANDS = {"deal": _deal, "solve": _solve, "odds": _odds, "chances": _chances, "play": _play}
