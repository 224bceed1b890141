"""Export and Import, Copy and Paste, and Reset."""

import json
from binascii import a2b_base64
from collections import Counter
from dataclasses import replace

from lucie._page import deals, housekeeping, jobs
from lucie._page.context import Context
from lucie._page.outcome import Doing, Note, Outcome, Slot
from lucie._page.protocol import Action, Offer, Trial
from lucie._page.view import notice, offer, with_rules
from lucie._records import backup, upkeep
from lucie._records.preferred import preferred_rules
from lucie.errors import BadInput
from lucie.language import plural, say
from lucie.words import listed_with_and, together
from lucie.written.progress_text import export_in_file, export_in_text, write_progress


def export(context: Context, action: Action) -> Outcome:
    def doing() -> Doing:
        file = yield from backup.export(context.store, context.record.id, context.today)
        return Outcome(panels={"file": file})

    return jobs.errand(doing(), Slot.EXPORT)


def copy(context: Context, action: Action) -> Outcome:
    def doing() -> Doing:
        file = yield from backup.export(context.store, context.record.id, context.today)
        return Outcome(panels={"progress_text": (yield from write_progress(file))})

    return jobs.errand(doing(), Slot.EXPORT)


def import_file(context: Context, action: Action) -> Outcome:
    """The page tries the writes, whole or not at all, and then sends the action that says which."""

    def doing() -> Doing:
        try:
            file = yield from backup.read_backup(_export_in(action))
        except BadInput as error:
            return _report(together(say("Nothing was imported."), str(error)))
        merge = yield from backup.merge(context.store, file, housekeeping.needed_loose)
        fitted = Action(do="imported", id=merge.table, text=_news(merge))
        settings, rules = backup.stored_settings(context.store), preferred_rules(context.store)
        if file.settings not in (None, settings) or file.rules not in (None, rules):
            theirs = Action(do="take-settings", text=json.dumps(file.settings or settings))
            fitted["then"] = with_rules(theirs, file.rules or rules)
        # Translators: {things} is a list, such as "3 games and 2 lessons".
        no_room = say("This browser has no room for {things}.", things=_things(merge.new))
        if not merge.new:
            no_room = say("This browser has no room left.")
        refused = Action(do="no-room", text=together(say("Nothing was imported."), no_room))
        return Outcome(
            panels={"trial": Trial(write=dict(merge.write), fitted=fitted, refused=refused)}
        )

    return jobs.errand(doing())


def imported(context: Context, action: Action) -> Outcome:
    """The file's game comes onto the table, but is only offered if it would displace any play."""
    theirs, mine = context.store.find(action["id"]), context.record
    outcome, offers = Outcome(), []
    if theirs and theirs.id != mine.id and theirs.line is not None:
        resume = Action(do="resume", id=theirs.id)
        is_older = 0 < theirs.moved < max(mine.moved, next(context.store.played(), mine).moved)
        if not is_older and (not mine.moved or (theirs.resumable and not mine.resumable)):
            outcome = deals.take_up(context.store.load(theirs.id))
        elif theirs.resumable:
            offers.append(offer(say("Play the file’s game"), resume))
            outcome = Outcome(
                note=Note(say("The file that you imported has a game in progress."), list(offers))
            )
    if "then" in action:
        offers.append(offer(say("Use its settings too"), action["then"]))
    report = _report(action["text"], *offers)
    return replace(outcome, panels=report.panels, jobs=[housekeeping.idle_work(context)])


def take_settings(context: Context, action: Action) -> Outcome:
    rules = deals.rules_in(action, preferred_rules(context.store))
    outcome = deals.preferring(_report(say("The file’s settings are now yours.")), rules)
    if action["text"] == "null":
        return outcome
    return replace(outcome, writes={**outcome.writes, "settings": action["text"]})


def reset(context: Context, action: Action) -> Outcome:
    def doing() -> Doing:
        yield from upkeep.reset(context.store, context.record.id)
        return replace(_report(say("Your statistics were reset.")), redraw=True)

    return jobs.errand(doing())


def _export_in(action: Action) -> bytes:
    if "file" in action:
        return export_in_file(a2b_base64(action["file"]), backup.MOST_BYTES)
    return export_in_text(action["text"], backup.MOST_BYTES)


def _news(merge: backup.Merge) -> str:
    # Translators: in these two, {things} is a list, such as "3 games and 2 lessons".
    new = say("Imported {things}.", things=_things(merge.new))
    known = say("Already here: {things}.", things=_things(merge.known))
    return together(
        new if merge.new else say("Imported nothing new."), known if merge.known else ""
    )


def _things(counts: Counter[str]) -> str:
    """Such as "3 games, 2 lessons and 10 drill answers"."""
    games, lessons, answers = counts["game"], counts["lesson"], counts["drill"]
    puzzles = counts.total() - games - lessons - answers
    names = [
        (games, plural("{n} game", "{n} games", games)),
        (lessons, plural("{n} lesson", "{n} lessons", lessons)),
        (puzzles, plural("{n} puzzle", "{n} puzzles", puzzles)),
        (answers, plural("{n} drill answer", "{n} drill answers", answers)),
    ]
    return listed_with_and([name for count, name in names if count])


def _report(text: str, *offers: Offer) -> Outcome:
    return Outcome(panels={"report": notice(Note(text, offers))})


ACTIONS = {
    "export": export,
    "copy": copy,
    "import": import_file,
    "imported": imported,
    "no-room": lambda context, action: _report(action["text"]),
    "take-settings": take_settings,
    "reset": reset,
}
