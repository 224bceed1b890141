"""When to remind a player to export their games, and when to offer to bring games over.

The page asks at a pause in play. It shows the reminder only if the browser has not promised to keep
the site's storage, and then reports that it has.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from lucie._page.context import Context
from lucie._page.outcome import Outcome
from lucie._page.protocol import Action, Safety
from lucie._records.store import Store
from lucie._school.chapters import chapter_of
from lucie.errors import BadInput
from lucie.language import say
from lucie.written.text import read_json

KEY = "safekeeping"
# How many games are played before the first reminder, the second, and so on. The last gap repeats.
GAPS = (3, 6, 12, 24, 48)
ANSWERS_IN_A_GAME = 10  # ten drill answers are as much progress as one game


class Kept(NamedTuple):
    """What is stored under `KEY`. It is about this browser only, so an export leaves it out."""

    exported: int = 0  # the latest stamp in the last export or copy
    reminded: int = 0  # the latest stamp at the last reminder
    reminders: int = 0


def safety(context: Context, action: Action) -> Outcome:
    store, device = context.store, action.get("text", "")
    kept = _kept(context)
    gap = GAPS[min(kept.reminders, len(GAPS) - 1)] * ANSWERS_IN_A_GAME
    # The reminder would hide the school's teaching, or the score to beat in a friend's challenge.
    must_wait = context.record.task or chapter_of(context.record) or context.record.rival
    is_due = not must_wait and _has_progress(store, max(kept.exported, kept.reminded), gap)
    is_empty_app = action.get("installed") and not _has_progress(store, 0)
    invitation = say("Played Lucie in your browser? This app starts without those games.")
    answer = Safety(
        reminder=_reminder(device) if is_due else "",
        invitation=invitation if is_empty_app else "",
    )
    return Outcome(panels={"safety": answer})


def leaving(context: Context, action: Action) -> Outcome:
    """The player is about to follow the site to a place that its storage does not reach."""
    store = context.store
    return Outcome(panels={"unexported": _has_progress(store, _kept(context).exported)})


def reminded(context: Context, action: Action) -> Outcome:
    kept = _kept(context)
    return _keeping(kept._replace(reminded=context.store.newest, reminders=kept.reminders + 1))


def exported(context: Context, action: Action) -> Outcome:
    return _keeping(_kept(context)._replace(exported=context.store.newest))


def _has_progress(store: Store, since: int, least: int = 1) -> bool:
    """Whether at least this much, counted in drill answers, was played after the stamp `since`."""
    for record in filter(None, map(store.find, store.ids())):
        if record.touched <= since:
            break
        if record.moved > since:
            least -= 1 if record.task and record.task.series == "drill" else ANSWERS_IN_A_GAME
        if least <= 0:
            return True
    return False


def _reminder(device: str) -> str:
    """`device` is one of the names in `app/js/device.js`."""
    if device == "iphoneTab":
        return say(
            "A week away may erase your games. Export them, and import them into a Home Screen app."
        )
    if device == "macTab":
        return say(
            "A week away may erase your games. Export them, and import them into a Dock app."
        )
    if device == "firefoxFile":
        return say(
            "Firefox loses your games if this file is moved or renamed. Export keeps a copy."
        )
    if device in ("iphoneApp", "macApp"):
        return say("This app may erase your games if space runs short. Export keeps a copy.")
    return say("This browser may erase your games if space runs short. Export keeps a copy.")


def _kept(context: Context) -> Kept:
    """If it is missing or damaged, nothing counts as exported, which is the safe mistake.

    So it is with a stamp from the future, left by a wrong clock, which would hide all later play.
    """
    store = context.store
    with suppress(BadInput, TypeError):
        kept = Kept(**read_json(store.texts.get(KEY, "{}")))
        if all(type(n) is int and 0 <= n <= max(store.newest, context.now) for n in kept):
            return kept
    return Kept()


def _keeping(kept: Kept) -> Outcome:
    return Outcome(writes={KEY: json.dumps(kept._asdict())})


ACTIONS = {"safety": safety, "leaving": leaving, "reminded": reminded, "exported": exported}
