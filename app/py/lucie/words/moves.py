"""Sentences about a table and its moves that need no coach: what happened, and what cannot."""

from lucie.cards import Card, child, parent
from lucie.game import Move
from lucie.language import later, plural, say
from lucie.rules import VARIANTS, Position, Rules, Step, rules_for
from lucie.words.lists import dotted, listed, together
from lucie.words.names import label, rules_title, spoken


def unusual(rules: Rules) -> str:
    """The name of a rule set, unless it is the plain game's."""
    return "" if rules == rules_for() else rules_title(rules)


def stage(position: Position, is_layout: bool) -> str:
    """Where the game stands: "Round 1 of 3 · 4 of 52 home"."""
    rules, rounds = position.rules, ""
    if rules.redeals:
        rounds = say("Round {n} of {all}", n=position.round_index + 1, all=rules.redeals + 1)
    elif VARIANTS[rules.variant].redeals and not is_layout:
        rounds = say("No redeal")
    return dotted(rounds, say("{n} of 52 home", n=position.home))


def at_best(position: Position, par: int, aim: int, spends_merci: bool = False) -> str:
    """How many cards can be home, and whether Hint goes that far."""
    if par == 52:
        most = say("All 52 cards can be home.")
    elif position.merci_early:
        most = say("Without the merci, at best {n} of the 52 cards can be home this round.", n=par)
    elif position.redeals:
        most = say("At best, {n} of the 52 cards can be home this round.", n=par)
    else:
        most = say("At best, {n} of the 52 cards can be home.", n=par)
    if spends_merci:
        return together(most, say("Hint uses the merci, and gets {n}.", n=aim))
    if aim < par:
        return together(most, say("Hint stops at {n}, for a better redeal.", n=aim))
    return together(most, say("Hint leads there.")) if par > position.home else most


def better(step: Step, key: Step | None = None) -> str:
    """The move to make in place of a slip, and the `key` move, if that comes later."""
    if key:
        sentence = later("Better: move the {card}, and later the {key}.")
        if key.kind == "merci":
            sentence = later("Better: move the {card}, and later lift the {key}.")
        return say(sentence, card=label(step.card), key=label(key.card))
    if step.kind == "redeal":
        return say("Better: redeal.")
    if step.kind == "merci":
        return say("Better: lift the {card}.", card=label(step.card))
    return say("Better: move the {card}.", card=label(step.card))


def how_to_lift() -> str:
    return say("The merci is ready: tap a buried card, then tap it again to lift it.")


def why_not(position: Position, card: Card) -> str:
    """Why a card cannot move, or cannot go where it was dropped."""
    name, source, above = label(card), position.fan_of(card), parent(card)
    if source is None:
        return say("Nothing comes back from home.")
    if position.fans[source][-1] != card:
        if position.merci_open:
            return say(
                "{card} is buried. To lift it with the merci, tap it, then tap it again.", card=name
            )
        return say("{card} is buried. Only the front card of a fan moves.", card=name)
    if position.ready(card):
        return say("{card} is ready to go home.", card=name)
    if above is None and (below := child(card)) is not None:
        if position.targets(card):
            return say("{card} can go only to an empty place.", card=name)
        if position.rules.kings_fill and len(position.fans[source]) > 1:
            return say("{card} needs an empty place.", card=name)
        return say("{card} can only go home, after the {below}.", card=name, below=label(below))
    assert above is not None
    target = label(above)
    if position.targets(card):
        return say("{card} goes only on the {target}.", card=name, target=target)
    if above in position.fans[source][-2:]:
        return say("{card} is on its {target}, and can now only go home.", card=name, target=target)
    return say("{card} needs the {target}, which is buried.", card=name, target=target)


def announce(move: Move, after: Position) -> str:
    """A move and the cards that it sends home, briefly, for a screen reader."""
    said = []
    for kind, card in move:
        if kind == "redeal" and not after.redeals:
            said.append(say("Redealt. This is the last round."))
        elif kind == "redeal":
            left = after.redeals
            said.append(plural("Redealt. {n} redeal left.", "Redealt. {n} redeals left.", left))
        elif kind == "merci":
            said.append(say("Merci: {card} lifted.", card=spoken(card)))
        elif kind == "build" and (above := parent(card)) is not None:
            said.append(say("{card} to {target}.", card=spoken(card), target=spoken(above)))
        elif kind == "build":
            said.append(say("{card} to an empty place.", card=spoken(card)))
    home, total = [spoken(step.card) for step in move if step.kind == "home"], after.home
    if len(home) > 3:
        said.append(
            plural(
                "{n} card home, {total} in all.",
                "{n} cards home, {total} in all.",
                len(home),
                total=total,
            )
        )
    elif home:
        said.append(say("{cards} home, {total} in all.", cards=listed(home), total=total))
    return together(*said)
