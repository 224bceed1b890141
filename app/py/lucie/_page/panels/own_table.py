"""A table that the player enters, by tapping cards in, by typing, or from a file."""

from binascii import a2b_base64
from collections.abc import Sequence

from lucie._page import deals
from lucie._page.context import Context
from lucie._page.outcome import Outcome
from lucie._page.protocol import Action, Draft
from lucie._page.view import names
from lucie._records.preferred import preferred_rules
from lucie.cards import PACK, Card, rank
from lucie.errors import BadInput
from lucie.game import Layout
from lucie.language import plural, say
from lucie.rules import Rules, rules_for
from lucie.words import label, listed, together
from lucie.written import Reading, text_of

Fans = Sequence[Sequence[Card]]


def draft(context: Context, action: Action) -> Outcome:
    """Read what has been entered so far, and choose the one thing to say of it."""
    reading, text, readable, fault = Reading(), action.get("text", ""), False, ""
    entered, is_file = action.get("entered", "typed"), "file" in action
    try:
        text = text_of(a2b_base64(action["file"])) if is_file else text
        reading.add_text(text, as_fans=entered == "tapped")
        readable = True
        reading.checked(_rules(context, action, reading))
    except BadInput as error:
        fault = str(error)
    shows_text = entered == "typed" or not readable or (is_file and bool(reading.note))
    warning = _unlike_a_deal(reading.fans, _rules(context, action, reading), not fault)
    summary = together(_summary(reading.fans, not fault), reading.note if shows_text else "")
    if not text.strip():
        summary = say("Tap the cards in, fan by fan, each from its buried end.")
    # Cards are missing all the while that they are being tapped in, which is no fault yet.
    is_due = (shows_text and text.strip()) or (action.get("starting") and not warning)
    found = Draft(
        text=text,
        fans=[names(fan) for fan in reading.fans],
        readable=readable,
        playable=not fault,
        shows_text=shows_text,
        fault=fault if is_due else "",
        remark=warning or summary,
        warns=bool(warning),
    )
    # A file that cannot be read is shown to be mended, but never in place of what was entered.
    would_lose = action.get("text", "").strip() and not (readable and reading.fans)
    if is_file and (would_lose or not text):
        found["text"], found["fault"] = None, together(say("That file was not opened."), fault)
    return Outcome(panels={"draft": found})


def own(context: Context, action: Action) -> Outcome:
    reading = Reading().add_text(action["text"])
    rules = _rules(context, action, reading)
    return deals.begin(context, deals.fresh(context, rules, Layout(reading.checked(rules))))


def _rules(context: Context, action: Action, reading: Reading) -> Rules:
    """Unless the player says otherwise, a full pack is a first round and any other table a last."""
    rules = deals.rules_in(action, preferred_rules(context.store))
    if action.get("redeals") is not None:
        return rules
    is_full = sum(map(len, reading.fans)) >= (48 if rules.aces_home else 52)
    return rules_for(rules.variant, rules.merci, None if is_full else 0)


def _summary(fans: Fans, is_whole: bool) -> str:
    cards = sum(map(len, fans))
    counted = plural("{n} card", "{n} cards", cards)
    entered = plural("{cards} in {n} fan.", "{cards} in {n} fans.", len(fans), cards=counted)
    others = plural("The other {n} is home.", "The other {n} are home.", 52 - cards)
    return together(entered, others if is_whole and cards < 52 else "")


def _unlike_a_deal(fans: Fans, rules: Rules, is_whole: bool) -> str:
    """A table that is nearly a whole pack is more often a deal miscopied than a game begun."""
    entered = {card for fan in fans for card in fan}
    # Trefoil is dealt without its Aces. Such a table is doubted even if other rules are chosen.
    is_trefoil = rules.aces_home or not any(rank(card) == 0 for card in entered)
    missing = [
        label(card) for card in PACK if card not in entered and (rank(card) or not is_trefoil)
    ]
    if len(missing) > 3:
        return ""
    cards = listed(missing)
    if missing and not is_whole:
        return say(
            "Missing: {cards}. If you skipped one, tap the card after it, then “Insert before”.",
            cards=cards,
        )
    if missing and not rules.redeals:
        return say(
            "Not entered, so taken to be home in a last round: {cards}. Is that right?", cards=cards
        )
    if missing:
        return say("Not entered, so taken to be home: {cards}. Is that right?", cards=cards)
    if is_trefoil and len(fans) == 16 and all(len(fan) == 3 for fan in fans):
        other_game = say(
            "This looks like a deal of Trefoil. If it is, choose Trefoil in the rules."
        )
        return "" if rules.aces_home else other_game
    if rules.aces_home:
        return say("A fresh deal of Trefoil has 16 fans of three, and this has not. Is that right?")
    if is_trefoil:
        return ""  # a game in which only the four Aces have gone home
    if len(fans) == 18 and sum(len(fan) != 3 for fan in fans) == 1:
        return ""
    return say(
        "A fresh deal has 17 fans of three and one single card, and this has not. Is that right?"
    )


ACTIONS = {"draft": draft, "own": own}
