"""What the page says about cards, moves and games."""

from lucie._records.ledger import Entry
from lucie.cards import Card, label, parent, spoken
from lucie.coach.lessons import LESSONS
from lucie.coach.words import count
from lucie.game import Move
from lucie.rules import Position

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def short_date(day: str) -> str:
    """25 Dec"""
    return f"{int(day[8:])} {MONTHS[int(day[5:7]) - 1]}"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def game_title(entry: Entry) -> str:
    """What is special about a game. An ordinary deal has no title."""
    record, grade = entry.record, entry.grade.title()
    if record.kind == "lesson" and record.about in LESSONS:
        return f"Lesson {list(LESSONS).index(record.about) + 1} · {LESSONS[record.about].title}"
    if record.kind == "puzzle":
        return dotted("Puzzle", f"Level {record.level}" * (record.level > 0))
    if record.kind == "retry":
        return f"Another try at move {record.first_move + 1}"
    if record.kind == "replay":
        return "Replay"
    if entry.day:
        name = dotted("Daily", short_date(entry.day), grade, "late" * record.late)
    else:
        name = "Own table" if record.fans else f"{grade or 'Winnable'} deal" * entry.chosen
    return dotted(name, "Practice" * entry.practice)


def why_not(position: Position, card: Card) -> str:
    """Why a card cannot move, or cannot go where it was dropped."""
    name, source, above = label(card), position.fan_of(card), parent(card)
    if source is None:
        return "Nothing comes back from home."
    if position.fans[source][-1] != card:
        if position.merci_open:
            return f"{name} is buried. To lift it, press the merci and then the card."
        return f"{name} is buried. Only the top card of a fan moves."
    if position.ready(card):
        return f"{name} is ready to go home."
    if above is None:
        if position.targets(card):
            return f"{name} can go only to an empty place."
        if position.rules.kings_fill and len(position.fans[source]) > 1:
            return f"{name} needs an empty place."
        return f"{name} can only go home, after the {label(card - 4)}."
    if position.targets(card):
        return f"{name} goes only on the {label(above)}."
    if above in position.fans[source][-2:]:
        return f"{name} is on its {label(above)}, and can now only go home."
    return f"{name} needs the {label(above)}, which is buried."


def announce(move: Move, after: Position) -> str:
    """A move and its cascade, briefly, for a screen reader."""
    said = []
    for kind, card in move:
        if kind == "redeal":
            said.append(f"Redealt. {count(after.redeals, 'redeal')} left.")
        elif kind == "merci":
            said.append(f"Merci: {spoken(card)} lifted.")
        elif kind == "build":
            above = parent(card)
            said.append(f"{spoken(card)} to {spoken(above) if above else 'an empty place'}.")
    home = [spoken(step.card) for step in move if step.kind == "home"]
    if home:
        cards = ", ".join(home) if len(home) <= 3 else count(len(home), "card")
        said.append(f"{cards} home, {after.home} in all.")
    return " ".join(said)
