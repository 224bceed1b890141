"""Export, Import, Reset, and making room."""

import json
from binascii import a2b_base64

from lucie._page.dealing import load
from lucie._page.protocol import Action, Trial
from lucie._page.tab import Tab
from lucie._page.tasks import Rank
from lucie._page.view import notice, offer
from lucie._records import backup, upkeep
from lucie.coach.words import count
from lucie.errors import BadInput
from lucie.work import Work


def export(tab: Tab, action: Action) -> None:
    def work() -> Work[None]:
        file = yield from backup.export(tab.store, tab.record.id, tab.exchange.today)
        tab.exchange.reply["file"] = file

    tab.tasks.add("export", Rank.ERRAND, work())


def import_file(tab: Tab, action: Action) -> None:
    """The page tries the writes, whole or not at all, and then says which it was."""

    def work() -> Work[None]:
        try:
            file = yield from backup.read_backup(a2b_base64(action["file"]))
        except BadInput as error:
            tab.exchange.reply["report"] = notice(f"Nothing was imported. {error}")
            return
        merge = yield from backup.merge(tab.store, file)
        tab.importing = file, merge
        tab.exchange.reply["trial"] = Trial(
            write=dict(merge.write), fitted={"do": "imported"}, refused={"do": "no-room"}
        )

    tab.tasks.add(f"import {tab.exchange.new_id()}", Rank.ERRAND, work())


def imported(tab: Tab, action: Action) -> None:
    """The file's game comes onto the table, unless a game has been begun here."""
    assert tab.importing
    file, merge = tab.importing
    theirs = tab.store.find(merge.table)
    if theirs and theirs.line is not None and not tab.record.moved:
        tab.take(load(tab, theirs.id))
    known = f" {count(merge.known, 'game')} {'was' if merge.known == 1 else 'were'} here already."
    differ = file.settings not in (None, backup.stored_settings(tab.store))
    tab.exchange.reply["report"] = notice(
        f"Imported {count(merge.new, 'game')}.{known * (merge.known > 0)}",
        *[offer("Use its settings too", {"do": "take-settings"})] * differ,
    )


def no_room(tab: Tab, action: Action) -> None:
    assert tab.importing
    games = count(tab.importing[1].new, "new game")
    text = f"Nothing was imported. This browser has no room for the file’s {games}."
    tab.exchange.reply["report"] = notice(text)


def take_settings(tab: Tab, action: Action) -> None:
    if tab.importing and tab.importing[0].settings:
        tab.store.write("settings", json.dumps(tab.importing[0].settings))
        tab.exchange.reply["report"] = notice("The file’s settings are now yours.")


def reset(tab: Tab, action: Action) -> None:
    def work() -> Work[None]:
        yield from upkeep.reset(tab.store)
        tab.follow()
        tab.exchange.redraw = True
        tab.exchange.reply["report"] = notice("Your statistics were reset.")

    tab.tasks.add("reset", Rank.ERRAND, work())


def tidy(tab: Tab, action: Action) -> None:
    tab.tasks.add("tidy", Rank.ERRAND, upkeep.tidy(tab.store, upkeep.KEEP_MOVES_WHEN_FULL))


ACTIONS = {
    "export": export,
    "import": import_file,
    "imported": imported,
    "no-room": no_room,
    "take-settings": take_settings,
    "reset": reset,
    "tidy": tidy,
}
