"""The rules that the player's own games are dealt by. Only the player changes them."""

import json
from contextlib import suppress
from typing import Any

from lucie._records.store import Store
from lucie.errors import BadInput
from lucie.rules import MERCIS, MOST_REDEALS, VARIANTS, Rules, rules_for
from lucie.written.text import read_json

KEY = "rules"


def preferred_rules(store: Store) -> Rules:
    """The rules that the player last chose. Until they choose, the rules of their last deal."""
    with suppress(BadInput):
        if chosen := rules_from(read_json(store.texts.get(KEY, "null"))):
            return chosen
    own = (r for r in store.recent() if not (r.fans or r.practice))
    return next((record.rules for record in own), rules_for())


def text_of(rules: Rules) -> str:
    return json.dumps(fields_of(rules))


def fields_of(rules: Rules) -> dict[str, Any]:
    return {"variant": rules.variant, "merci": rules.merci, "redeals": rules.redeals}


def rules_from(fields: object) -> Rules | None:
    """The rules with these fields, or None if the page offers no such rules."""
    offered = (
        rules_for(variant, merci, redeals)
        for variant in VARIANTS
        for merci in MERCIS
        for redeals in range(MOST_REDEALS + 1)
    )
    return next((rules for rules in offered if fields_of(rules) == fields), None)
