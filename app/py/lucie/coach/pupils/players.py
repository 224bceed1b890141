"""Pupils: players who keep the method's rules up to one of them, and otherwise build at random.

A pupil redeals when no build that it would make is left. Its `luck` is an endless run of numbers,
as from `shuffle.draws`. Three pupils do more than keep rules. `tries` knows three rules, and tries
three lines in each round. `lowest` and `lifts` know all five, and are the only ones who use the
merci: they keep it until no useful build is left in the last round.
"""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from pkgutil import get_data

from lucie.cards import Card
from lucie.coach.deals import next_round
from lucie.coach.method.builds import RULES, is_free, is_lone, is_stuck
from lucie.coach.method.merci import lowest_on, movers_on
from lucie.coach.method.sketch import Sketch
from lucie.rules import PARENTS, Heights, Position, Step
from lucie.shuffle import draws

PUPILS = ("careless", *RULES)  # each is named for the last rule that it keeps
MERCI_PUPILS = ("lowest", "lifts")
EVERY_PUPIL = (*PUPILS, "tries", *MERCI_PUPILS)
LINES = 3  # that the pupil `tries` plays out in a round

Luck = Iterator[int]


def win_rates(variant: str = "classic") -> dict[str, float]:
    """Each pupil's measured share of deals won, by the usual rules of `classic` or `trefoil`.

    The rates of `lowest` and `lifts` are with the merci, and all others without it.
    """
    rates: dict[str, float] = json.loads(get_data("lucie.coach.pupils", "pupils.json") or b"")[
        variant
    ]
    return rates


def choices(pupil: str, position: Position, luck: Luck | None = None) -> list[Step]:
    """The builds that a pupil picks from at random. Only `fork` needs luck, to try its choices."""
    cards = cards_to_pick(pupil, Sketch(position), luck or draws(1))
    return [Step("build", card) for card in cards]


def play_round(pupil: str, position: Position, luck: Luck) -> Heights:
    """The heights at which a pupil leaves this round."""
    if pupil in MERCI_PUPILS:
        if not position.merci_due:
            return play_round("fork", position, luck)
        return play_with_merci("fork", position, luck, pupil)
    table = Sketch(position)
    table.sweep()
    return _best_of_tries(table, luck) if pupil == "tries" else _play_on(pupil, table, luck)


def play_with_merci(pupil: str, position: Position, luck: Luck, lifter: str = "lifts") -> Heights:
    """Where a last round ends if one pupil makes the builds, and the `lifter` spends the merci."""
    table = Sketch(position)
    table.sweep()
    if sum(heights := _play_on(pupil, table, luck)) == 52:
        return heights
    card = _any_of(cards_to_lift(lifter, table, luck), luck)
    return _play_on(pupil, _after_lift(table, card), luck)


def play_game(pupil: str, position: Position, deal: int, luck: Luck) -> int:
    """The cards home at the end of one game, whose redeals take the shuffles of this deal."""
    while sum(heights := play_round(pupil, position, luck)) < 52 and position.redeals:
        position = next_round(position, heights, deal)
    return sum(heights)


def _play_on(pupil: str, table: Sketch, luck: Luck) -> Heights:
    while cards := cards_to_pick(pupil, table, luck):
        table.build(_any_of(cards, luck))
    return table.heights


def _any_of(cards: list[Card], luck: Luck) -> Card:
    return cards[next(luck) % len(cards)]


def _best_of_tries(table: Sketch, luck: Luck) -> Heights:
    """Play up to the round's first real choice, try a few lines from there, and keep the best."""
    while useful := cards_to_pick("free", table, luck):
        if len(useful) > 1 and not is_free(table, useful[0]):
            useful.sort(key=lambda _: next(luck))
            firsts = islice(cycle(useful), LINES)
            return max((_tried("parent", table, card, luck) for card in firsts), key=sum)
        table.build(_any_of(useful, luck))
    return table.heights


def cards_to_lift(pupil: str, table: Sketch, luck: Luck) -> list[Card]:
    """The cards that `lowest` or `lifts` would give the merci to, once nothing else helps."""
    if pupil == "lowest":
        return lowest_on(table)
    cards = movers_on(table)
    return _best({card: sum(_play_on("stuck", _after_lift(table, card), luck)) for card in cards})


def _after_lift(table: Sketch, card: Card) -> Sketch:
    table = table.lifted(card)
    table.sweep()
    return table


def cards_to_pick(pupil: str, table: Sketch, luck: Luck) -> list[Card]:
    """The cards whose builds the pupil's rules allow. It will pick one of them at random."""
    cards = table.builds()
    if pupil == "careless":
        return cards
    cards = [card for card in cards if not is_lone(table, card)]
    if pupil == "lone":
        return cards
    if free := [card for card in cards if is_free(table, card)]:
        return free
    if pupil == "free":
        return cards
    patient = [card for card in cards if PARENTS[card] not in cards]
    if pupil == "parent":
        return patient
    if stuck := [card for card in patient if is_stuck(table, card)]:
        return stuck
    if pupil == "stuck":
        return patient
    return _best({card: sum(_tried("stuck", table, card, luck)) for card in cards})


def _best(home: dict[Card, int]) -> list[Card]:
    most = max(home.values(), default=0)
    return [card for card in home if home[card] == most]


def _tried(pupil: str, table: Sketch, card: Card, luck: Luck) -> Heights:
    """Where the round ends if this card is built, and the pupil plays on. The table is kept."""
    table = table.copy()
    table.build(card)
    return _play_on(pupil, table, luck)
