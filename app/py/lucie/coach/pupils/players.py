"""Pupils: players who keep the method's rules up to one of them, and otherwise build at random.

A pupil redeals when no build that it would make is left, and never uses the merci. Its `luck` is
an endless run of numbers, as from `shuffle.draws`.
"""

import json
from collections.abc import Iterator
from pkgutil import get_data

from lucie.cards import Card
from lucie.coach.deals import next_round
from lucie.coach.method.builds import RULES, is_free, is_lone, is_stuck
from lucie.coach.method.sketch import Sketch
from lucie.rules import PARENTS, Heights, Position, Step
from lucie.shuffle import draws

PUPILS = ("careless", *RULES)  # each is named for the last rule that it keeps

Luck = Iterator[int]


def win_rates(variant: str = "classic") -> dict[str, float]:
    """Each pupil's measured share of deals won, by the usual rules of `classic` or `trefoil`."""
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
    table = Sketch(position)
    table.sweep()
    return _play_on(pupil, table, luck)


def play_game(pupil: str, position: Position, deal: int, luck: Luck) -> int:
    """The cards home at the end of one game, whose redeals take the shuffles of this deal."""
    while sum(heights := play_round(pupil, position, luck)) < 52 and position.redeals:
        position = next_round(position, heights, deal)
    return sum(heights)


def _play_on(pupil: str, table: Sketch, luck: Luck) -> Heights:
    while cards := cards_to_pick(pupil, table, luck):
        table.build(cards[next(luck) % len(cards)])
    return table.heights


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
    home = {card: _tried(table, card, luck) for card in cards}
    most = max(home.values(), default=0)
    return [card for card in cards if home[card] == most]


def _tried(table: Sketch, card: Card, luck: Luck) -> int:
    """The cards home if a fork's choice is played on by the first four rules."""
    table = table.copy()
    table.build(card)
    return sum(_play_on("stuck", table, luck))
