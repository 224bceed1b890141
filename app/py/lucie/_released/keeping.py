"""The actions on everything that is stored: statistics, backups and tidying. Each is an errand."""

from binascii import a2b_base64
from contextlib import suppress

from lucie import backup
from lucie.attempt import Attempt
from lucie.deals import any_deal
from lucie.errors import BadInput
from lucie.protocol import Action, Store
from lucie.save import encode
from lucie.seat import Seat
from lucie.shelf import lightened, read_all
from lucie.stats import statistics
from lucie.work import Work

LISTED = 20  # past games shown at first


def stats(seat: Seat, action: Action, store: Store) -> Work[None]:
    found = yield from statistics(store, seat.attempt.record.id, action.get("index", LISTED))
    seat.reply["stats"] = found


def export(seat: Seat, action: Action, store: Store) -> Work[None]:
    text = yield from backup.export(store, seat.request["today"])
    seat.reply["file"] = text


def import_file(seat: Seat, action: Action, store: Store) -> Work[None]:
    try:
        write, report = yield from backup.merge(store, a2b_base64(action["text"]))
    except BadInput as error:
        seat.reply["report"] = f"Nothing was imported from that file. {error}"
        return
    seat.shelf.write.update(write)
    if (key := seat.attempt.record.key) in write:  # a later copy of the game on the table
        seat.shelf.store[key] = write[key]
        with suppress(BadInput):
            seat.take(Attempt.load(seat.shelf.get(key)), stored=True)
    seat.reply["report"] = report


def reset(seat: Seat, action: Action, store: Store) -> Work[None]:
    """Forget every result. An unfinished game on the table stays, and so does the unreadable."""
    records, _ = yield from read_all(store)
    if seat.attempt.record.finished:
        seat.deal(seat.game.rules, any_deal(seat.request["seed"]))
    for record in records:
        if record.id != seat.attempt.record.id:
            seat.shelf.remove(record.key)
    seat.reply["report"] = "Your statistics have been reset."


def tidy(seat: Seat, action: Action, store: Store) -> Work[None]:
    records, _ = yield from read_all(store)
    for record, light in zip(records, lightened(records), strict=True):
        if light != record and record.id != seat.attempt.record.id:
            seat.shelf.write[light.key] = encode(light)
