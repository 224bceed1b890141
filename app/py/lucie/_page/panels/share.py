"""What a player can send: a result that spoils nothing, the deal, a replay, or the position."""

from dataclasses import replace

from lucie._page import jobs, titles
from lucie._page.context import Context
from lucie._page.outcome import Doing, Outcome
from lucie._page.protocol import Action, Share
from lucie._page.titles import link_to
from lucie._records.attempt import written_steps
from lucie._records.fields import MOST_SHARED
from lucie._records.ledger import Entry
from lucie._records.record import tag_of
from lucie.game import Game, Layout, number_of
from lucie.language import say
from lucie.rules import rules_for
from lucie.words import listed, short_date, together
from lucie.words.moves import unusual
from lucie.written.links import Link, write_fans, write_steps


def share(context: Context, action: Action) -> Outcome:
    def doing() -> Doing:
        yield None  # as an errand, it goes on once the game has been scored
        shown, game = context.shown
        record = context.store.find(shown.id) or shown
        found = shares(context, context.entry(record))
        if game.position.won:
            return Outcome(panels={"shares": found})
        # The game remembers this table, since help with a copy of it is help with the game.
        tags = [*dict.fromkeys([*record.shared, tag_of(write_fans(game.position.fans))])]
        record = record._replace(shared=tuple(tags[-MOST_SHARED:]))
        records = [record] if context.store.has(record.id) else []
        return Outcome(panels={"shares": found + _position(game)}, records=records)

    return jobs.errand(doing())


def shares(context: Context, entry: Entry) -> list[Share]:
    record, found = entry.record, []
    if record.finished and record.moved and not (record.task or record.practice):
        result = replace(link_to(record), beat=tuple(home for home, _, _ in record.rounds[:4]))
        if record.rounds:
            result = replace(result, helped=entry.helped, by=tag_of(record.id))
        line = _result_line(entry)
        found.append(_share(say("Send my result"), line, result.query, text=line))
    name = say("Send this table") if record.fans else say("Send this deal")
    link = link_to(record).query
    if record.task and record.fans:
        name, link = say("Send this exercise"), titles.address_of(context, record)
    found.append(_share(name, say("The same cards, from the start"), link))
    if record.line and record.moves:
        link = Link(record.rules, record.start, write_steps(written_steps(record))).query
        found.append(_share(say("Send a replay"), say("Every move, to step through"), link))
    return found


def _share(label: str, detail: str, address: str = "", text: str = "") -> Share:
    return Share(label=label, detail=detail, text=text, address=address)


def _result_line(entry: Entry) -> str:
    """A green square is a round at par."""
    record = entry.record
    notes = (
        "" if record.fans else unusual(record.rules),
        say("late") if record.late else "",
        say("with help") if entry.helped else "",
        say("practice") if entry.practice else "",
    )
    name = say("Lucie table") if record.fans else say("Lucie deal {deal}", deal=record.deal)
    if entry.day:
        name = say("Lucie {day}", day=short_date(entry.day))
    squares = "".join("🟩" if at_par else "🟨" for _, _, at_par in record.rounds)
    how = listed(filter(None, notes))
    return together(name, squares, f"{record.home}/52", f"({how})" if how else "")


def _position(game: Game) -> list[Share]:
    """Any redeals take another deal's shuffles, so that this one's are not given away."""
    position = game.position
    rules = rules_for(game.rules.variant, position.merci_left, position.redeals)
    link = Link(rules, Layout(position.fans, 2 if number_of(game.deal) == 1 else 1)).query
    detail = say("The table as it lies now")
    if position.redeals:
        detail = say("The table as it lies now. Its redeals will differ from yours.")
    return [
        _share(say("Send this position"), detail, link),
        _share(say("Copy the layout"), say("As text, one fan to a line"), text=str(position)),
    ]


ACTIONS = {"shares": share}
