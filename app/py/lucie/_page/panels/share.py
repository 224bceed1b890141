"""What a player can send: a result that spoils nothing, the deal, a replay, or the position."""

from dataclasses import replace

from lucie._page import words
from lucie._page.outcome import Doing, Outcome, errand
from lucie._page.protocol import Action, Share
from lucie._page.screens.screen import link_to
from lucie._page.tab import Tab, tag_of
from lucie._records.attempt import written_steps
from lucie._records.fields import MOST_SHARED
from lucie._records.ledger import Entry
from lucie._school.series import exercise_of
from lucie.game import Game, Layout, number_of
from lucie.rules import rules_for
from lucie.written.links import Link, write_fans, write_steps


def share(tab: Tab, action: Action) -> Outcome:
    def doing() -> Doing:
        yield None  # as an errand, it goes on once the game has been scored
        shown, game = tab.screen.shown
        record = tab.store.find(shown.id) or shown
        found = shares(tab, tab.entry(record))
        if game.position.won:
            return Outcome(panels={"shares": found})
        # The game remembers this table, since help with a copy of it is help with the game.
        tags = [*dict.fromkeys([*record.shared, tag_of(write_fans(game.position.fans))])]
        records = (
            [record._replace(shared=tuple(tags[-MOST_SHARED:]))] if tab.store.has(record.id) else []
        )
        return Outcome(panels={"shares": found + _position(game)}, records=records)

    return errand("shares", doing())


def shares(tab: Tab, entry: Entry) -> list[Share]:
    record, found = entry.record, []
    if record.finished and record.moved and not (record.task or record.practice):
        line = _result_line(entry)
        result = replace(link_to(record), beat=tuple(home for home, _, _ in record.rounds[:4]))
        if record.rounds:
            result = replace(result, helped=entry.helped, by=tag_of(record.id))
        link = result.query
        found.append(Share(label="Send my result", detail=line, text=line, address=link))
    name, link = "Send this table" if record.fans else "Send this deal", link_to(record).query
    if record.task and record.fans:
        name, link = "Send this exercise", exercise_of(record, tab.store).address
    found.append(Share(label=name, detail="The same cards, from the start", text="", address=link))
    if record.line and record.moves:
        link = Link(record.rules, record.start, write_steps(written_steps(record))).query
        found.append(
            Share(
                label="Send a replay", detail="Every move, to step through", text="", address=link
            )
        )
    return found


def _result_line(entry: Entry) -> str:
    """A green square is a round at par."""
    record = entry.record
    name = "table" if record.fans else f"deal {record.deal}"
    if entry.day:
        name = words.short_date(entry.day)
    squares = "".join("🟩" if at_par else "🟨" for _, _, at_par in record.rounds)
    notes = {
        words.unusual(record.rules): not record.fans,
        "late": record.late,
        "with help": entry.helped,
        "practice": entry.practice,
    }
    how = ", ".join(note for note, is_true in notes.items() if note and is_true)
    return words.together("Lucie", name, squares, f"{record.home}/52", f"({how})" if how else "")


def _position(game: Game) -> list[Share]:
    """Any redeals take another deal's shuffles, so that this one's are not given away."""
    position = game.position
    rules = rules_for(game.rules.variant, position.merci, position.redeals)
    link = Link(rules, Layout(position.fans, 2 if number_of(game.deal) == 1 else 1)).query
    detail = "The table as it lies now"
    if position.redeals:
        detail = "The table as it lies now. Its redeals will differ from yours."
    return [
        Share(label="Send this position", detail=detail, text="", address=link),
        Share(
            label="Copy the layout",
            detail="As text, one fan to a line",
            text=str(position),
            address="",
        ),
    ]


ACTIONS = {"shares": share}
