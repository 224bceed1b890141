"""What each command prints."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from textwrap import fill

from lucie import Puzzle, explain, from_link, puzzle, review_game, rule_puzzle, strength
from lucie.cards import NAMES
from lucie.cli import replays
from lucie.cli.arguments import read_deals
from lucie.cli.odds import odds
from lucie.cli.sampling import build_table
from lucie.coach.hint.coach import Coach, Hint
from lucie.coach.method.builds import RULES as METHOD
from lucie.coach.pupils.grades import graded
from lucie.coach.pupils.players import MERCI_PUPILS
from lucie.coach.review.analysis import Slip
from lucie.coach.review.corrections import Correction
from lucie.errors import BadInput
from lucie.game import Layout, Start, advance, first_position
from lucie.rules import Position, Rules, rules_for
from lucie.words import label, rules_title, together
from lucie.work import finish
from lucie.written import MOST_BYTES, Reading, text_of
from lucie.written.deal_numbers import read_deal
from lucie.written.links import Link


def _deal(args: Namespace) -> None:
    print(first_position(rules_for(args.variant), read_deal(args.deal)))


def _solve(args: Namespace) -> None:
    rules = _rules(args)
    start: Start
    if args.deal is not None:
        start = read_deal(args.deal)
    else:
        rules = rules._replace(redeals=args.redeals or 0)
        reading = Reading().add_text(text_of(_read(args.file)))
        start = Layout(reading.checked(rules))
        if reading.note:
            print(f"lucie: {reading.note}", file=sys.stderr)
    played = list(_hints(rules, start))
    end = played[-1][0]
    if args.json:
        print(json.dumps({"home": end.home, "won": end.won, "moves": _moves(played)}))
        return
    for index, group in groupby(enumerate(played, 1), key=lambda item: item[1][0].round_index):
        steps = list(group)
        _, (first, _) = steps[0]
        print(f"Round {index + 1}, with {first.home} home\n")
        _show(first)
        for number, (_, hint) in steps:
            if hint.step:
                print(f"{number:4}. {hint.text}")
        print()
    print("Won: all 52 cards are home." if end.won else f"Not won: {end.home} of 52 cards home.")


def _show(position: Position) -> None:
    for fan in filter(None, position.fans):
        print("   ", *(f"{label(card):>3}" for card in fan))
    print()


def _moves(played: list[tuple[Position, Hint]]) -> list[str]:
    return [str(hint.step) for _, hint in played if hint.step]


def _hints(rules: Rules, start: Start) -> Iterator[tuple[Position, Hint]]:
    coach, position = Coach(), first_position(rules, start)
    while True:
        hint = finish(coach.hint(position))
        yield position, hint
        if not hint.step:
            return
        position = advance(position, hint.step, start)


def _odds(args: Namespace) -> None:
    rules, deals = _rules(args), read_deals(args.deals)
    found = odds(rules, args.policy, deals, args.workers)
    if args.json:
        print(json.dumps(found._asdict()))
        return
    name = rules_title(rules_for(rules.variant, rules.merci))
    redeals = "1 redeal" if rules.redeals == 1 else f"{rules.redeals} redeals"
    print(f"{name}, {redeals}, policy {args.policy}")
    if rules.merci and not found.uses_merci:
        print("This pupil never uses the merci. The pupils lowest and lifts do.")
    elif rules.merci == "any" and args.policy in MERCI_PUPILS:
        print("This pupil keeps the merci for the last round. The policies par and chance do not.")
    if len(deals) == 1:
        print(f"Deal {deals[0]} alone. For many, write a range, like --deals 1-1000.")
    print(f"Won {found.wins:,} of {found.games:,}: {found.rate:.2%}", end=" ")
    print(f"(95% interval {found.low:.2%} to {found.high:.2%})")
    print(f"Cards home on average: {found.mean_home:.1f}")


def _review(args: Namespace) -> None:
    review = review_game(from_link(args.link))
    if args.json:
        found = {
            "rounds": [{"home": each.home, "par": each.par} for each in review.rounds],
            "verdict": review.verdict,
            "could_win": review.could_win,
            "slips": [_slip(slip, review.corrections[slip.move]) for slip in review.slips],
            "credits": [asdict(credit) for credit in review.credits],
            "takeaway": review.takeaway,
            "main_slip": review.main_slip.step if review.main_slip else None,
        }
        print(json.dumps(found))
        return
    for number, each in enumerate(review.rounds, 1):
        print(f"Round {number}: {each}")
    for slip in review.slips:
        print(f"\nMove {slip.move} (step {slip.step}, {slip.claim.step}). {slip.text}")
        correction = review.corrections[slip.move]
        print(correction.text)
        print("Instead:", correction.pages[-1].text)
        if slip.claim.line:
            print("Better:", *slip.claim.line)
    if review.credits:
        print("\nWell done:")
    for credit in review.credits:
        print(f"Move {credit.move}. {credit.text}")
    if review.takeaway:
        print(f"\n{review.takeaway}")
    print(f"\n{review.verdict}")


def _slip(slip: Slip, correction: Correction) -> dict[str, object]:
    claim = slip.claim
    found = {"step": slip.step, "move": str(claim.step), "cost": slip.cost, "text": slip.text}
    if claim.first is not None:
        found |= {"first": NAMES[claim.first], "line": list(map(str, claim.line))}
    found |= {"reason": claim.reason, "rule": correction.rule}
    return found | {"move_now": str(correction.move_now)}


def _explain(args: Namespace) -> None:
    game = from_link(args.link)
    found = explain(game)
    hint = found.hint
    if args.json:
        builds = [{"move": str(b.step), "kind": b.kind, "text": b.text} for b in found.builds]
        dead = [{"card": NAMES[each.card], "text": each.text} for each in found.dead]
        advice = {
            "step": str(hint.step) if hint.step else None,
            "rule": hint.rule,
            "text": hint.text,
            "for": None if hint.helps is None else NAMES[hint.helps],
            "why": [together(page.text, page.key) for page in hint.pages],
        }
        print(json.dumps({"builds": builds, "fork": found.fork, "dead": dead, "hint": advice}))
        return
    print(f"Round {game.position.round_index + 1}, with {game.position.home} home\n")
    _show(game.position)
    for build in found.builds:
        print(f"{build.kind:>6}  {build.text}")
    if not found.builds:
        print("No build can be made.")
    for each in found.dead:
        print(f"\n{fill(each.text, 90, initial_indent='  dead  ', subsequent_indent=' ' * 8)}")
    print(f"\nHint: {hint.text}")
    for page in hint.pages:
        print(f"    {together(page.text, page.key)}")


def _find(args: Namespace) -> None:
    rules = _rules(args)
    deal = finish(graded(rules, args.grade, _seed(args)))
    link = Link(rules, deal).query
    if args.json:
        print(json.dumps({"deal": deal, "link": link}))
    else:
        print(f"Deal {deal} is a {args.grade} one in {rules_title(rules)}: {link}")


def _puzzle(args: Namespace) -> None:
    if args.rule and args.theme:
        raise BadInput("--theme goes with --level. With --rule, the rule is the theme.")
    if not (args.rule or args.level or args.theme):
        raise BadInput("Say which puzzle to make, with --level, --theme or --rule.")
    if args.step and not args.rule:
        raise BadInput("--step goes with --rule. A level has a size of its own.")
    if args.rule:
        found = rule_puzzle(args.rule, _seed(args), args.step or 2)
    else:
        found = puzzle(args.level, _seed(args), args.theme)
    position = first_position(found.rules, found.layout)
    if args.json:
        drawn, moves = " / ".join(str(position).splitlines()), list(map(str, found.moves))
        fields = {"layout": drawn, "link": found.link, "goal": found.goal, "moves": moves}
        print(json.dumps(fields | {"theme": found.theme, "level": found.level or None}))
        return
    if args.rule in METHOD:
        print(f"# {METHOD[args.rule].sentence}")
    print(f"# {_puzzle_task(found)} Cards that are not shown are home already.\n")
    _show(position)
    print(f"# To play it, paste this as the deal number: {found.link}")


def _puzzle_task(found: Puzzle) -> str:
    if found.theme == "stop":
        return "One redeal is left. Dig for more cards, or stop now?"
    task = f"Level {found.level}: clear the table." if found.level else f"Get {found.goal} home."
    other_rules = {"merci": "You have the merci.", "place": "Kings may take empty places."}
    return together(task, other_rules.get(found.theme, ""))


def _strength(args: Namespace) -> None:
    found = strength(replays.read_replays(_read(args.file, replays.MOST_BYTES)))
    if args.json:
        print(json.dumps(asdict(found)))
        return
    print(f"Rounds with the most possible home: {found.at_par:,} of {found.rounds:,}")
    print(f"Such play wins 1 ordinary deal in {1 / found.win_rate:.0f}: {found.win_rate:.1%}")
    print(f"90% interval: {found.low:.1%} to {found.high:.1%}")
    if found.next_rule:
        print(f"The rule to work on ({found.next_rule}): {METHOD[found.next_rule].sentence}")
    else:
        print("No rule of the method is still being broken at a cost.")
    if found.redeals_early:
        print("Cards are being left behind: check every suit before a redeal.")
    if found.wastes_merci:
        print("The merci is being wasted: keep it until nothing else helps, then try each lift.")


def _seed(args: Namespace) -> int:
    return int.from_bytes(os.urandom(4)) if args.seed is None else int(args.seed)


def _chances(args: Namespace) -> None:
    print(build_table(args.seed, args.shuffles, args.workers), end="")


def _play(args: Namespace) -> None:
    from lucie_site.serve import play  # only this command needs the page

    play(args.port, open_browser=not args.no_browser)


def _rules(args: Namespace) -> Rules:
    return rules_for(args.variant, "any" if args.early_merci else args.merci, args.redeals)


def _read(name: str, most: int = MOST_BYTES) -> bytes:
    """Reads a file, but at most one byte past the limit, so that a huge file is refused at once."""
    if name == "-":
        if not sys.stdin:
            raise BadInput("Standard input is closed. Name a file instead.")
        data = getattr(sys.stdin, "buffer", sys.stdin).read(most + 1)
        return data.encode() if isinstance(data, str) else bytes(data)
    try:
        with open(name, "rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {name!r}: {error.strerror}.") from None


COMMANDS = {
    "deal": _deal,
    "solve": _solve,
    "odds": _odds,
    "review": _review,
    "explain": _explain,
    "find": _find,
    "puzzle": _puzzle,
    "strength": _strength,
    "chances": _chances,
    "play": _play,
}
