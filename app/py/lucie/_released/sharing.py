"""The three things a player can send: the deal, a result that gives nothing away, a replay."""

from lucie.links import address
from lucie.protocol import Share
from lucie.review import against_par
from lucie.save import Record
from lucie.words import duration, title


def shares(record: Record) -> list[Share]:
    link = address(record.rules, record.deal)
    daily = f"the daily deal for {record.day}" if record.day else f"deal {record.deal}"
    name = f"{title(record.rules)}, {daily}"
    found = [Share(label="The deal", text="", address=link)]
    if record.finished:
        outcome = (
            "Won" + " with help" * record.helped if record.won else f"{record.home} of 52 home"
        )
        lines = [name, f"{outcome} in {duration(record.ms)}"]
        lines += against_par(record.rounds)
        found.append(Share(label="My result", text="\n".join(lines), address=link))
    if record.line and record.moves:
        moves = ".".join(filter(None, record.line.split(" ")[: record.moves + 1]))
        found.append(Share(label="A replay", text="", address=f"{link}&moves={moves}"))
    return found
