"""What the page says."""

from collections.abc import Sequence

from lucie._records.ledger import Entry
from lucie._records.record import Record, Rival
from lucie._school.chapters import chapter_of
from lucie.cards import PACK, Card, child, parent
from lucie.coach.hint.outlook import Outlook
from lucie.coach.review.analysis import Round
from lucie.coach.words import count
from lucie.game import Move
from lucie.rules import VARIANTS, Position, Rules, Step, rules_for
from lucie.words import label, rules_title, spoken
from lucie.words import together as together

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

# In play.
UNDONE, RESTARTED = "Undone.", "Restarted."
NOTHING_TO_UNDO, NOTHING_TO_REDO = "Nothing to undo.", "Nothing to redo."
NONE_READY = "No card is ready to go home."
ALL_HOME, NO_REDEAL = "Every card is home.", "No redeal is left."
TIME_TO_REDEAL = "No moves are left in this round. Time to redeal."
EARLY_REDEAL = "{cards} can go home this round."
EARLY_REDEAL_UNKNOWN = "More cards can go home this round."
MERCI_WAITS, MERCI_GONE = "The merci waits for the last round.", "The merci is spent."
MERCI_BY_TAP = "The merci is ready: a tap on a buried card lifts it to the top."
MERCI_BY_TOKEN = "The merci is ready: press it, and then a buried card."
MERCI_ARMED = "Choose the buried card to lift."
MERCI_SPENT = "You spent the merci on the {card}."
MERCI_USELESS = "You still have the merci, but it frees nothing."
PAR_LOST = "Par is out of reach."
BACK_AT_SLIP = "Back to before move {move}. This round can still make par."
WON, OVER, NO_MORE = "Bravo, you won!", "Game over: no moves left", "No more cards can reach home"
FIRST_WIN = "Bravo, your first win!"
PERFECT, ALL_AT_PAR = "Perfectly played", "The most from every round"
NO_WIN_NOW, TAKEN_BACK, SEEN_BEFORE = "No win now.", "Taken back.", "Seen before: no score"
NO_QUESTION = "This question can no longer be asked."
NO_PUZZLE_YET = "There is no earlier puzzle."

# As a game comes onto the table.
NEW_DEAL, NEW_TABLE, RESUMED = "Deal {deal}.", "A new table.", "Back to your game."
WELCOME = "Bienvenue!"
GOAL = "Bring all 52 cards home, Ace to King."
FIRST_MOVE = "A card goes on the next one up in its suit: try the {card}."
FIRST_RULE = "A card goes on the next one up in its own suit, and moves only once."
COMPARE = "Play the same cards, and compare."
PRACTICE = "This is practice, and does not count in your statistics."
CAN_BE_WON = "This deal can be won: send home all that you can in each round."
CHAPTER_DEAL = "What you have learnt is sure to win this deal."
ANY_MOVES_WIN = "Make every move that you can, and then redeal. This deal cannot go wrong."
NOT_YET_DAILY = "It is not yet {day}, so this counts as an ordinary deal."
NOT_THE_DAILY = "This is not the daily deal for {day}, so this counts as an ordinary deal."
KEEPS_ITS_RULES = "An exercise keeps its own rules."
NO_DEAL_NUMBER = "That link has no deal number."
NOT_STORED, KEPT_ASIDE = "That game is no longer stored.", "It is kept aside."
REPLAY = "This is a replay."

# The school.
TODAY, TODAY_IS_DONE = "Today", "Today is done"
FIVE_MINUTES, SEE_YOU = "Five minutes, if you like.", "There is more tomorrow."
DONE_TODAY = "Done today. Next: {name}"
CHAPTERS_DONE = "{done} of {of} chapters done"
TEST_OUT = "Test out, with {right} right in a row"
PATH_ENDED = "The method is yours"
AFTER_THE_PATH = (
    "It wins nearly one deal in five, and every daily. From here, hard deals and puzzles "
    "will sharpen it, and Statistics will show your strength rise."
)
PATH_AHEAD = "Five rules take you from one win in fifty to nearly one in five."
WORTH = "1 deal in {before} → 1 in {after}"
WORTH_OF_PLAYING = "Wins 1 deal in {deals}"
WORTH_OF_MERCI = "With the merci, nearly 1 in 2"
PLAY_LIKE, ONE_IN = "You play like someone who wins", "1 deal in {deals}"
NO_STRENGTH_YET = "After three or four games without help, your strength is shown here."
OF_ANY_DEALS = "That is of any deals, not only winnable ones."
CERTAINTY = "It is probably between 1 in {low} and 1 in {high}."
EVIDENCE = "You got the most possible from {at_par} of your last {rounds} rounds."
CURED = "You now keep the rule “{name}”."
NO_FAULT = "Your recent games break no rule often."

# Waiting, and giving up.
THINKING = "Thinking…"
LOOKING_FOR_DEAL = "Looking for a {kind} deal…"
LOOKING_FOR_DAILY = "Looking for the daily deal for {day}…"
TRIED = "Looking for a deal: {deals:,} tried"
LOOKING_FOR_EXERCISE = "Setting the table…"
LOOKING_FOR_SLIP, LOOKING_FOR_SLIPS = "Looking for the next slip…", "Looking for slips…"
TOO_TANGLED = "Unknown: this table is too tangled for the solver. You can still play it."
NO_VERDICT = "This game was too tangled for the solver to judge."
FAULT = "Something went wrong in working that out. Your game is safe."

# Backups.
NOT_IMPORTED = "Nothing was imported."
NO_ROOM = "This browser has no room for the file’s {games}."
FILE_HAS_A_GAME = "The file that you imported has a game in progress."
SETTINGS_TAKEN = "The file’s settings are now yours."
RESET = "Your statistics were reset."


def imported(new: int, known: int) -> str:
    news = f"Imported {count(new, 'game')}."
    if known == 1:
        return together(news, "1 game was here already.")
    return together(news, f"{known:,} games were here already.") if known else news


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def short_date(day: str) -> str:
    """25 Dec"""
    return f"{int(day[8:])} {MONTHS[int(day[5:7]) - 1]}"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def unusual(rules: Rules) -> str:
    """The name of a rule set, unless it is the plain game's."""
    return "" if rules == rules_for() else rules_title(rules)


def daily_name(day: str) -> str:
    return dotted("Daily", short_date(day))


def daily_facts(entry: Entry) -> str:
    late, practice = "late" if entry.record.late else "", "Practice" if entry.practice else ""
    return dotted(unusual(entry.record.rules), entry.grade.title(), late, practice)


def game_title(entry: Entry) -> str:
    """What is special about a game. An ordinary deal has no title."""
    record, grade, name = entry.record, entry.grade.title(), ""
    if record.watched:
        return "Replay"
    if entry.day:
        return dotted(daily_name(entry.day), daily_facts(entry))
    if record.fans:
        name = "Own table"
    elif chapter_of(record):
        name = "Win with it"
    elif entry.chosen:
        name = f"{grade or 'Winnable'} deal"
    return dotted(name, "Practice" if entry.practice else "")


def progress(position: Position, is_layout: bool) -> str:
    rules, stage = position.rules, ""
    if rules.redeals:
        stage = f"Round {position.round_index + 1} of {rules.redeals + 1}"
    elif VARIANTS[rules.variant].redeals and not is_layout:
        stage = "No redeal"
    return dotted(stage, f"{position.home} of 52 home")


def put_aside(record: Record) -> str:
    if record.task:
        return "Your puzzle is put aside."
    if record.fans:
        return "Your own table is put aside."
    return f"Your game of deal {record.deal} is put aside."


def challenge(rival: Rival) -> str:
    home = rival.homes[-1]
    if home == 52:
        return (
            "Your friend won this deal, with help."
            if rival.helped
            else "Your friend won this deal."
        )
    if rival.helped:
        return f"Your friend got {home} cards home, with help."
    return f"Your friend got {home} cards home."


def lead(cards: int) -> str:
    if cards > 0:
        return f"{cards} ahead of your friend"
    return f"{-cards} behind your friend" if cards else "level with your friend"


def against_par(played: Round) -> str:
    """To follow the number of cards home. It needs no knowledge of par."""
    if played.home == played.par:
        return "the most possible"
    return "a wise stop" if played.at_par else f"{played.par} were possible"


def one_in(rate: float) -> int:
    """A win rate as one deal in so many, no more exactly than it is known."""
    deals = 1 / rate
    return round(deals) if deals < 20 else 5 * round(deals / 5)


def move_now(step: Step) -> str:
    if step.kind == "redeal":
        return "Better: redeal."
    sentence = "Better: lift the {card}." if step.kind == "merci" else "Better: move the {card}."
    return sentence.format(card=label(step.card))


def par(position: Position, outlook: Outlook) -> str:
    if outlook.par == 52:
        most = "All 52 cards can be home."
    elif position.redeals:
        most = f"At best, {outlook.par} of the 52 cards can be home this round."
    else:
        most = f"At best, {outlook.par} of the 52 cards can be home."
    if outlook.aim.home < outlook.par:
        return together(most, f"Hint stops at {outlook.aim.home}, for a better redeal.")
    return together(most, "Hint leads there.") if outlook.par > position.home else most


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
    if above is None and (below := child(card)) is not None:
        if position.targets(card):
            return f"{name} can go only to an empty place."
        if position.rules.kings_fill and len(position.fans[source]) > 1:
            return f"{name} needs an empty place."
        return f"{name} can only go home, after the {label(below)}."
    assert above is not None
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


def table_entered(fans: Sequence[Sequence[Card]], is_whole: bool) -> str:
    cards = sum(map(len, fans))
    entered = f"{count(cards, 'card')} in {count(len(fans), 'fan')}."
    return (
        together(entered, f"The other {52 - cards} are home.")
        if is_whole and cards < 52
        else entered
    )


def unlike_a_deal(fans: Sequence[Sequence[Card]], rules: Rules, is_whole: bool) -> str:
    """A table that is nearly a whole pack is more often a deal miscopied than a game begun."""
    missing = [card for card in PACK if not any(card in fan for fan in fans)]
    if len(missing) > 3 or rules.aces_home:
        return ""
    cards = ", ".join(map(label, missing))
    if missing and not is_whole:
        return f"Not entered yet: {cards}. To put one in earlier, tap the card that comes after it."
    if missing and not rules.redeals:
        return f"Not entered, so taken to be home in a last round: {cards}. Is that right?"
    if missing:
        return f"Not entered, so taken to be home: {cards}. Is that right?"
    odd = [number for number, fan in enumerate(fans, 1) if len(fan) != 3]
    if len(fans) == 18 and len(odd) == 1:
        return ""
    return "A fresh deal has 17 fans of three and one single card, and this has not. Is that right?"
