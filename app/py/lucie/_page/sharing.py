"""What a player can send: a result that spoils nothing, the deal, a replay, or the position."""

from lucie._page.protocol import Action, Share
from lucie._page.tab import Tab
from lucie._page.tasks import Rank
from lucie._page.view import link_to
from lucie._page.words import short_date
from lucie._records.ledger import Entry
from lucie._records.record import written_steps
from lucie.coach.words import title
from lucie.game import Game, Layout, number_of
from lucie.links import address
from lucie.rules import read_step, rules_for
from lucie.work import Work


def share(tab: Tab, action: Action) -> None:
    def work() -> Work[None]:
        yield from ()  # as an errand, it runs once the game has been scored
        record, game = tab.shown
        found = shares(tab.entry(tab.store.find(record.id) or record))
        tab.exchange.reply["shares"] = found + ([] if game.position.won else _position(game))

    tab.tasks.add("shares", Rank.ERRAND, work())


def shares(entry: Entry) -> list[Share]:
    record, found = entry.record, []
    if record.finished and record.moved and not record.has_goal and record.kind != "tryout":
        line = _result_line(entry)
        link = link_to(record, beat=tuple(home for home, _, _ in record.rounds[:4]))
        found.append(Share(label="My result", detail=line, text=line, address=link))
    name = "The puzzle" if record.kind == "puzzle" else "The table" if record.fans else "The deal"
    detail = "The same cards, from the start"
    found.append(Share(label=name, detail=detail, text="", address=link_to(record)))
    if record.line and record.moves:
        link = address(record.rules, record.start, map(read_step, written_steps(record)))
        found.append(
            Share(label="A replay", detail="Every move, to step through", text="", address=link)
        )
    return found


def _result_line(entry: Entry) -> str:
    """A green square is a round at par."""
    record = entry.record
    name = short_date(entry.day) if entry.day else "table" if record.fans else f"deal {record.deal}"
    squares = "".join("🟩" if at_par else "🟨" for _, _, at_par in record.rounds)
    rules = title(record.rules) * (record.rules != rules_for() and not record.fans)
    how = "late" * record.late, "with help" * entry.helped, "practice" * entry.practice
    notes = ", ".join(filter(None, (rules, *how)))
    return " ".join(
        filter(None, ("Lucie", name, squares, f"{record.home}/52", notes and f"({notes})"))
    )


def _position(game: Game) -> list[Share]:
    """Any redeals take another deal's shuffles, so that this one's are not given away."""
    position = game.position
    rules = rules_for(game.rules.variant, position.merci, position.redeals)
    link = address(rules, Layout(position.fans, 2 if number_of(game.deal) == 1 else 1))
    as_text = "One fan to a line, as lucie solve reads it"
    return [
        Share(label="This position", detail="The table as it lies now", text="", address=link),
        Share(label="Copy the layout", detail=as_text, text=str(position), address=""),
    ]


ACTIONS = {"shares": share}
