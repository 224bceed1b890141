"""The command line's flags and help."""

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from lucie._school.material.puzzle_levels import LEVELS
from lucie._school.material.puzzles import CARDS, TAUGHT
from lucie.cli.parallel import cores
from lucie.cli.sampling import SEED, SHUFFLES
from lucie.coach.pupils.grades import GRADES
from lucie.coach.pupils.policies import EVERY_POLICY
from lucie.errors import BadInput, quoted
from lucie.rules import MOST_REDEALS, VARIANTS
from lucie.shuffle import LAST_DEAL
from lucie.written.deal_numbers import read_deal


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{' '.join(message.split())[:300]} (see {self.prog} --help)")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="lucie", description="La Belle Lucie, with an exact solver.")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, example: str) -> argparse.ArgumentParser:
        sentence = f"{about[0].upper()}{about[1:]}."
        return commands.add_parser(name, help=about, description=sentence, epilog=f"e.g. {example}")

    play = command("play", "serve the game on this computer and open it", "lucie play --port 9000")
    play.add_argument(
        "--port", type=_whole(0, 65535), default=8000, help="default 8000; 0 takes any free port"
    )
    play.add_argument("--no-browser", action="store_true", help="only print the address")

    deal = command("deal", "print an opening layout, one fan to a line", "lucie deal 617")
    deal.add_argument("deal", metavar="N", help=f"the deal number, from 1 to {LAST_DEAL}")

    solve = command(
        "solve", "play a deal or a layout with no needless move", "lucie solve --deal 617"
    )
    source = solve.add_mutually_exclusive_group(required=True)
    source.add_argument("--deal", metavar="N", help="play this whole game")
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="play one last round from this layout (- reads standard input): one fan to a line, "
        "buried card first, like JD KS 10♥; cards not listed are home",
    )

    odds = command("odds", "measure the win rate over many deals", "lucie odds --deals 1-10000")
    odds.add_argument("--deals", required=True, metavar="A-B", help="the first and last deal")
    odds.add_argument(
        "--policy",
        choices=EVERY_POLICY,
        default="par",
        help="par (default) sends the most cards home each round; "
        "chance ends each round where a win is likeliest; "
        "foresight knows the shuffles, and wins whenever any play does; "
        "careless builds at random; "
        "lone, free, parent, stuck and fork keep the method's rules up to that one; "
        "tries knows three rules, and tries three lines in each round; "
        "lowest and lifts keep all five and spend the merci, so they need --merci",
    )

    review = command("review", "explain the slips in a game", "lucie review '?deal=96&moves=5S'")
    explain = command("explain", "read a table by the method", "lucie explain '?deal=1'")
    for each in review, explain:
        each.add_argument("link", metavar="LINK", help="a link with any moves, or just its query")

    find = command("find", "find a winnable deal of one grade", "lucie find --grade gentle")
    find.add_argument("--grade", required=True, type=str.lower, choices=GRADES)

    puzzle = command("puzzle", "make a last round with a goal", "lucie puzzle --level 3")
    kind = puzzle.add_mutually_exclusive_group()
    kind.add_argument(
        "--level",
        type=_whole(1, len(LEVELS)),
        metavar=f"1..{len(LEVELS)}",
        help="one that can be cleared",
    )
    kind.add_argument("--rule", type=str.lower, choices=TAUGHT, help="one that needs this rule")
    puzzle.add_argument(
        "--theme", type=str.lower, choices=("merci", "place", "stop"), help="one with other rules"
    )
    puzzle.add_argument(
        "--step", type=_whole(1, len(CARDS)), metavar="1..3", help="a rule's size; default 2"
    )

    strength = command("strength", "measure how well games were played", "lucie strength games.txt")
    strength.add_argument(
        "file",
        metavar="FILE",
        help="replay links, one to a line, the oldest first (- reads standard input)",
    )

    chances = command("chances", "build the table of chances afresh", "lucie chances > chances.txt")
    chances.add_argument("--seed", type=_whole(0, LAST_DEAL), default=SEED, help="%(default)s")
    chances.add_argument(
        "--shuffles", type=_whole(1, 10**5), default=SHUFFLES, help="per case; %(default)s"
    )

    for each in find, puzzle:
        each.add_argument("--seed", type=_whole(0, 10**10 - 1), metavar="S", help="default: any")
    for each in deal, solve, odds, find:
        names = ", ".join(VARIANTS)
        each.add_argument("--variant", default="classic", metavar="V", help=f"one of {names}")
    # What is found is given as a link, which holds only the redeals that the page offers.
    for each, most in (solve, 9), (odds, 9), (find, MOST_REDEALS):
        each.add_argument(
            "--merci", "--mercy", action="store_true", help="allow the merci in the last round"
        )
        each.add_argument(
            "--early-merci",
            "--early-mercy",
            action="store_true",
            help="allow the merci in any round",
        )
        each.add_argument(
            "--redeals", type=_whole(0, most), metavar="K", help="in place of the variant's own"
        )
    for each in solve, odds, review, explain, find, puzzle, strength:
        each.add_argument("--json", action="store_true", help="print JSON, for scripts")
    for each in odds, chances:
        each.add_argument(
            "--workers",
            type=_whole(1, 1024),
            default=cores(),
            metavar="N",
            help="default: all cores",
        )
    return top


def read_deals(text: str) -> range:
    """`1-100`, or one deal alone."""
    ends = re.split(r"(?<=.)(?:-|–|\.\.)", text, maxsplit=1)
    first, last = read_deal(ends[0]), read_deal(ends[-1])
    if first > last:
        raise BadInput(f"The deals {quoted(text)} run backwards. Write the lower number first.")
    return range(first, last + 1)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"\s*[0-9]{1,10}\s*", text) and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most}"
            )
        return int(text)

    return read
