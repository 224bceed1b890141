"""Cards, moves and buttons, in the forms that the page draws."""

from collections.abc import Container, Iterable, Iterator, Sequence

from lucie._page.outcome import Note
from lucie._page.protocol import (
    Action,
    Arrow,
    Frame,
    Kin,
    Mark,
    MarkKind,
    Notice,
    Offer,
    Pile,
    Pointer,
    Run,
    Table,
)
from lucie._records.record import Task
from lucie._school.exercise import NEW_GAME, ChapterDeal, Lead
from lucie._school.path import Step as PathStep
from lucie.cards import NAMES, Card, child, parent
from lucie.game import Game, Start, advance, first_position
from lucie.rules import REDEAL, Position, Rules, Step
from lucie.words.names import run_label


def offer(text: str, action: Action, primary: bool = False) -> Offer:
    return Offer(label=text, action=action, primary=primary)


def notice(note: Note) -> Notice:
    shown = Notice(heading=note.heading, text=note.text, offers=list(note.offers), tone=note.tone)
    if note.caption:
        shown["caption"] = note.caption
    if note.reason and note.page is not None:
        pages, plays = len(note.reason.pages), note.reason.plays
        shown["pager"] = {"at": note.page + 1, "of": pages, "plays": plays}
    return shown


def with_rules(action: Action, rules: Rules) -> Action:
    return {**action, "variant": rules.variant, "merci": rules.merci, "redeals": rules.redeals}


def asking_for(task: Task) -> Action:
    action = Action(do="exercise", series=task.series, text=task.key, level=task.level)
    return {**action, "id": task.slip.game, "index": task.slip.move} if task.slip else action


def leading(lead: Lead, primary: bool = False) -> Offer:
    if isinstance(lead.to, Task):
        return offer(lead.label, asking_for(lead.to), primary)
    if isinstance(lead.to, ChapterDeal):
        return offer(lead.label, {"do": "chapter-deal", "text": lead.to.chapter}, primary)
    if lead.to == NEW_GAME:
        return Offer(label=lead.label, opens="new", primary=primary)
    return offer(lead.label, {"do": "new", "text": lead.to}, primary)


def step_offer(step: PathStep, primary: bool = False) -> Offer:
    return {**leading(step.lead, primary), "detail": step.detail, "done": step.done}


def names(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def marks(kind: MarkKind, cards: Iterable[Card]) -> list[Mark]:
    return [Mark(card=NAMES[card], kind=kind) for card in cards]


def arrows(note: Note) -> list[Arrow]:
    return [
        Arrow(start=NAMES[a], end=NAMES[b], kind="waits" if (a, b) in note.waits else "move")
        for a, b in note.arrows
    ]


def kin(card: Card) -> Kin:
    """A card's neighbours in suit."""
    above, below = (None if it is None else NAMES[it] for it in (parent(card), child(card)))
    return Kin(above=above, below=below)


def kin_marks(card: Card) -> list[Mark]:
    above, below = ([] if it is None else [it] for it in (parent(card), child(card)))
    return marks("lit", [card]) + marks("above", above) + marks("below", below)


def next_cards(position: Position) -> list[Card]:
    """For each suit that is not yet complete, the card that home is waiting for."""
    return [4 * height + suit for suit, height in enumerate(position.heights) if height < 13]


def table(position: Position) -> Table:
    home = [list(NAMES[suit : 4 * height : 4]) for suit, height in enumerate(position.heights)]
    return Table(fans=[names(fan) for fan in position.fans], home=home)


def frames(
    position: Position, steps: Sequence[Step], start: Start, place: int | None = None
) -> list[Frame]:
    """The table after each step, for the page to animate."""
    found = []
    for step in steps:
        position = advance(position, step, start, place)
        kind = step.kind
        found.append(Frame(table=table(position), kind="deal" if kind == "redeal" else kind))
    return found


def move_frames(game: Game) -> list[Frame]:
    """Of the move that led to the cursor."""
    at = game.cursor
    return frames(game.positions[at - 1], game.moves[at], game.deal, game.place(at))


def deal_frames(game: Game) -> list[Frame]:
    dealt = first_position(game.rules, game.deal)
    return [Frame(table=table(dealt), kind="deal"), *frames(dealt, game.moves[0], game.deal)]


def pointer(position: Position, step: Step) -> Pointer:
    if step == REDEAL:
        return Pointer(card=None, pile=None)
    pile: Pile | None = "home" if step.kind == "home" else None
    if step.kind == "build":
        pile = position.targets(step.card)[0]
    return Pointer(card=NAMES[step.card], pile=pile)


def runs(position: Position, in_sight: Container[Card] = ()) -> Iterator[Run]:
    """A run's last card is never closed up, so a run is cut after each card to keep `in_sight`."""
    for fan in position.fans:
        starts = [
            i
            for i, card in enumerate(fan)
            if i == 0 or fan[i - 1] != parent(card) or fan[i - 1] in in_sight
        ]
        for start, end in zip(starts, [*starts[1:], len(fan)], strict=False):
            if len(run := fan[start:end]) > 2:
                yield Run(cards=names(run), label=run_label(run[0], run[-2]))
