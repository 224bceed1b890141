"""What the coach says. Each sentence is whole, and `say` fills its slots."""
# ruff: noqa: E501

from lucie.words import label


class _Slot(int):
    def __format__(self, form: str) -> str:
        return format(int(self), form) if form else label(self)


def say(sentence: str, **slots: int | float | str | None) -> str:
    """A whole number in a plain slot, `{card}`, is a card. One in `{home:d}` is a number."""
    filled = {name: _Slot(it) if isinstance(it, int) else it for name, it in slots.items()}
    return sentence.format_map(filled)


# One move, and why it is good.
SEND_HOME = "Send the {card} home."
FREE = {
    "king": "The {target} can never be built, so the {card} costs nothing there.",
    "alone": "The {target} is alone and need not move, so the {card} costs nothing there.",
    "seated": "The {target} is already on its parent, so the {card} costs nothing there.",
}
STUCK = "The {target} is stuck: the {needs} lies under the {under}. So the {card} is safe on it."
STUCK_UNDER_IT = (
    "The {target} is stuck while the {card} covers the {needs}. So put the {card} on it."
)
STUCK_OVER_IT = (
    "The {target} is stuck: it covers its own parent, the {needs}. So the {card} is safe on it."
)
STUCK_BUT_FOR_MERCI = "The {target} is stuck but for the merci, and the {card} loses nothing on it."
BUILD = "Put the {card} on the {target}, which need not move."
BUILD_THEN_LIFT = "Put the {card} on the {target}, which the merci will lift out again."
BUILD_FOR_A_PLACE = "Put the {card} on the {target}, to empty a place for a King."
KING_MOVES = "Move the {card} to an empty place, to uncover the {under}."
LIFT_HOME = "Lift the {card} with the merci, and it goes home."
LIFT_FOR_HOME = "Lift the {card} with the merci, so that it can go home in its turn."
LIFT_TO_MOVE = "Lift the {card} with the merci, so that it can move."
LIFT_AS_TARGET = "Lift the {card} with the merci, so that the {child} can go on it."
FREES = "It frees the {card}."
SENDS_HOME = "Then {count:d} cards go home."
UNCOVERS = "It uncovers the {card}."

# Hint.
ALL_HOME = "Every card is home."
A_FREE_BUILD = "A free build."
A_FORK = "A fork: no build is safe, so stop and think."
FORK_BEST = "The {card} on the {target} gets {home:d} home."
FORK_EVEN = "As it turns out, each gets {home:d} home. Put the {card} on the {target}."
FORK_SHORT = "For the best redeal, put the {card} on the {target}."
DIG_FOR = "Dig for the {card}."
AIM_SHORT = "Aim for {home:d} home, not {par:d}."
SPENT = "The round is spent: no more cards can go home, so redeal. Out of reach: {cards}."
FINISHED = "No more cards can reach home. This game is finished."
STOP = "Redeal now: {left:d} cards left win more often than {fewer:d} would ({now:.0%} against {later:.0%})."
STOP_AT_ONE = (
    "Redeal now: the cards left win {now:.0%} of the time, and playing on only {later:.0%}."
)
LOST_DEAD = "This game cannot be won: the {card} is dead."
LOST = "This game cannot be won by any order of moves."
LOST_MERCI = "This game cannot be won, even with the merci."
FOR_THE_MOST = {
    "build": "For {par:d} home, put the {card} on the {target}.",
    "king": "For {par:d} home, move the {card} to an empty place.",
    "home": "For {par:d} home, start with the {card}, which is ready.",
    "merci": "For {par:d} home, lift the {card} with the merci.",
}
NUDGES = {
    "home": "A card is ready to go home.",
    "free": "There is a free build. Look for a target that has no need to move.",
    "stuck": "Look for a target that is stuck anyway: its parent is out of reach.",
    "fork": "A fork: no build is safe. Play each choice on in your head, and count.",
    "spent": "Can any suit still get its next card?",
    "stop": "More cards home is not always better. Think of what would be redealt.",
    "merci": "It is time for the merci. Which buried card holds up the most?",
    "place": "Think of the Kings: which needs a place, and where can it get one?",
    "dig": "No rule settles this one. Dig for the {card}.",
}

# The pages behind a safe build.
A_BUILD_PINS = "A build pins its target: under the {card}, the {target} can leave only for home."
WHY_FREE = {
    "king": "But the {target} is a King, and has nothing to be built on. It loses no move.",
    "alone": "But the {target} covers no card, so moving it would uncover nothing.",
    "seated": "But the {target} lies on the {parent}, the only card that it could be built on.",
}
FREE_HELPS = "And the {under} is uncovered. A free build can only help, so make those first."
FREE_HELPS_HOME = "And the {under} goes home. A free build can only help, so make those first."
STUCK_ENDS = "So until the {card} moves, the {target} never can. Pinning it costs nothing."
STUCK_ENDS_MERCI = "So until the {card} moves, only the merci could let the {target} be built."
CONFIRMED_MERCI = "With the merci in hand that is a rule of thumb, but here the solver agrees."
CONFIRMED_FAN = "In The Fan that is a rule of thumb, but here the solver agrees."
WHY_HOME = "Nothing can be built on the {card} any more, so sending it home never costs a card."

# The links of a trace.
TARGET_NEEDS = "To move, the {card} needs the {needs}, which lies under the {under}."
NEEDS_PARENT = "The {card} can only be built on the {needs}, which lies under the {under}."
NEEDS_HELD = "The {card} needs the {needs}, which lies under the {under}, the card to be moved."
NEEDS_TARGET = "The {card} needs the {needs}, which lies under the {under} itself."
OWN_PARENT = "The {card} cannot be built: its parent, the {needs}, lies under it."
NOR_HOME = "Nor can the {card} go home before the {needs}, which lies under the {under}."
NOR_HOME_KNOT = "Nor can the {card} go home before the {needs}, which lies under it: a knot."
NOR_HOME_HELD = "Nor can the {card} go home while the {needs} stays where it is."
KING_WAITS = "The {card} can leave only for home, after the {needs}, which lies under the {under}."
KING_KNOT = "The {card} can leave only for home, after the {needs}, which lies under it: a knot."
KING_HELD = "The {card} can leave only for home, and not while the {needs} stays where it is."
LIES_UNDER = "The {card} lies under the {under}."
AFTER_LOWER = "The {card} cannot go home before the {needs}, which lies under the {under}."
AFTER_KNOT = "The {card} cannot go home before the {needs}, which lies under it: a knot."
DEAD_ENDS = "None of these can be the first to leave, so the {card} is dead this round."
DEAD_ENDS_ONE = "So the {under} can never leave, and the {card} is dead this round."
DEAD_ENDS_MERCI = "So nothing but the merci could get the {card} home."

# A round that is spent, a game that is lost, a stop short of par, and the merci.
SUIT_WAITS = (
    "Clubs wait for the {card}, which lies under the {under}.",
    "Diamonds wait for the {card}, which lies under the {under}.",
    "Hearts wait for the {card}, which lies under the {under}.",
    "Spades wait for the {card}, which lies under the {under}.",
)
NO_DIG = "No order of moves digs the {card} out."
NO_DIG_MERCI = "Not even the merci gets the {card} home."
SPENT_ENDS = "So no suit can go on, whatever is built. Only a redeal will help."
FINISHED_ENDS = "So no suit can go on, and no redeal is left."
NO_REDEAL_LEFT = "With no redeal left, one dead card loses the game."
DIGS_CLASH = "It would clear if builds covered nothing. But one dig pins a card that another needs."
LEAVES_BEHIND = "No order of moves clears the table. The best stops at the {card}."
LEAVES_BEHIND_MERCI = (
    "But it lifts just one card, and no lift clears the table. The best stops at the {card}."
)
LEAVES_BEHIND_ANY_LIFT = "No lift of the merci clears the table. The best line stops at the {card}."
PAR_IS_MORE = (
    "This round could end with {par:d} home. A redeal from there wins {later:.0%} of the time."
)
SHORT_IS_BETTER = (
    "A redeal with {home:d} home wins {now:.0%}: which cards are left counts, not just how many."
)
MERCI_GAINS = "Without the merci, {without:d} home is the most. With it on the {card}, {par:d}."
MERCI_SPARE = "This round could reach {par:d} without the merci, but it is no use saving it."
A_LINE = "No rule is sure here, so this line was found by search. It gets the {card} home."

# A fork.
FORK_OPENS = "Each of these builds pins a card that might have to move. So play each one on."
CHOICE_GOOD = "The {card} gets {home:d} home: the {target} need not move."
CHOICE_BAD = "The {card} gets only {home:d} home: it pins the {target}, which has to move first."
FORK_NO_MATTER = "Here no choice loses a card: after each, {home:d} can still get home."
SUPPOSE = "Suppose that the {bad} is played. The table would then look like this."
DECIDES_ALL = "The {card} decides: it gets home after the {good}. Each worse choice kills it, as the {bad} does."
DECIDES = "The {card} decides: it gets home after the {good}, but not after the {bad}."
DECIDES_PINNED = "The {target} decides: it must get off the {under} before the {bad} covers it."

# Any card, when it is asked.
IS_HOME = "The {card} is home."
IS_READY = "The {card} can go home now."
LONE = "The {card} can go on the {target}, but it is alone, so that uncovers nothing."
LONE_FAN = "The {card} can go on the {target}. It is alone, so that only empties a place."
RISKY = "The {card} can go on the {target}, but that is risky: the {target} may have to move."
RISKY_NOW = (
    "The {card} can go on the {target}, but that is risky: the {target} can itself be built now."
)
RISKY_MERCI = "The {card} on the {target} looks safe, but with the merci in hand it loses cards."
RISKY_FAN = "The {card} on the {target} looks safe, but in The Fan it loses cards here."
KING_CAN_MOVE = "The {card} can take an empty place, though another King may need it."
KING_CAN_MOVE_LAST = "The {card} can take an empty place."
KING_WANTS_PLACE = "The {card} is waiting for an empty place."
KING_HAS_PLACE = "The {card} has a place of its own, and can only go home."
WAITS_FOR_PARENT = "The {card} is waiting for the {needs}, which lies under the {under}."
WAITS_FOR_LOWER = (
    "The {card} is waiting to go home. The {needs} goes first, and lies under the {under}."
)
WAITS_FOR_READY = "The {card} is waiting to go home, and its suit goes on with the {needs}."
GETS_HOME = "With the right play, the {card} gets home this round."
NEVER_HOME = "But one dig pins what another needs: no play gets the {card} home this round."
LEFT_BEHIND = "The line that Hint follows leaves the {card} on the table this round."

# Show me, and the goal of a retry.
ENDS_REDEAL = "That makes {home:d} home. Now redeal."
ENDS_LAST = "That makes {home:d} home, the most that there can be."
GOAL_CLEAR = "Clear the table."
GOAL_ONE = "Get one card home."
GOAL_COUNT = "Get {home:d} cards home."
GOAL_EXACT = "Send home up to the {cards}, and nothing else: {home:d} in all. Then redeal."
GOAL_STAY = "Send no more cards home: redeal with the table as it is."

# A slip: what it did, as Review says it, and then in brief for a page.
PINS = {
    "": "Too soon: the {moved} pins the {card}, which must first go on the {parent}.",
    "frees": "Too soon: the {moved} pins the {card}, which must first go on the {parent} to free the {frees}.",
    "target": "Too soon: the {moved} pins the {card}, which must first go on the {parent}, so that the {frees} can take the {child}.",
    "takes": "Too soon: the {moved} pins the {card}, which must first go on the {parent}, so that the {frees} can take the {child} off the {takes}.",
}
PINS_KING = {
    "": "Too soon: the {moved} pins the {card}, which must first take an empty place.",
    "frees": "Too soon: the {moved} pins the {card}, which must first take an empty place to free the {frees}.",
    "target": "Too soon: the {moved} pins the {card}, which must first take an empty place, so that the {frees} can take the {child}.",
    "takes": "Too soon: the {moved} pins the {card}, which must first take an empty place, so that the {frees} can take the {child} off the {takes}.",
}
TAKES_A_PLACE = {
    "": "Too soon: the {moved} takes an empty place. The {card} should have one first.",
    "frees": "Too soon: the {moved} takes an empty place. The {card} should have one first to free the {frees}.",
    "target": "Too soon: the {moved} takes an empty place. The {card} should have one first, so that the {frees} can take the {child}.",
    "takes": "Too soon: the {moved} takes an empty place. The {card} should have one first, so that the {frees} can take the {child} off the {takes}.",
}
OTHER_REASONS = {
    "uncovers": "The {moved} uncovers the {card}, but a better redeal keeps that card back.",
    "blocks the merci": "Too soon: the {moved} is in the way of the merci, which should lift the {card}.",
    "wastes the merci": "The merci was wasted on the {moved}: it does more on the {card}.",
    "covers": "Lifting the {moved} covers the {card}, which is needed first.",
    "redeals early": "Too soon to redeal: the {card} could still be dug out.",
}
COST_WIN = "That cost the win."
COST_SURE_WIN = "That cost a sure win."
COST_ONE = "That cost 1 card."
COST_CARDS = "That cost {count:d} cards."
COST_CHANCE = "The win chance fell from {before:.0%} to {after:.0%}."
COST_CHANCE_AT_PAR = "Par holds, but the win chance fell from {before:.0%} to {after:.0%}."
NOW_DEAD = "Now the {card} is dead."
MISSED = {
    "lone": "The {moved} was alone, so moving it gained nothing. Leave a lone card where it is.",
    "free": "A free build was waiting. Make those first.",
    "parent": "The {card} could itself move. Do not build on a card that can move now.",
    "stuck": "A build on a stuck card was waiting. Make those before a risky one.",
    "fork": "This was a fork. Play each choice on in your head, and take the one that gets most home.",
    "redeal": "The round was not spent. Before a redeal, see whether any suit can get its next card.",
    "stop": "More cards home is not always better. Think of what would be redealt.",
    "merci": "The merci works only once. Plan the whole line round it before using or blocking it.",
    "place": "Empty places are few. Give one first to the King that holds up the most.",
    "dig": "No rule settled this one. Before covering a card, ask whether it has to move.",
}
INSTEAD = {
    "build": "Instead, put the {card} on the {target}.",
    "king": "Instead, move the {card} to an empty place.",
    "home": "Instead, start by sending the {card} home.",
    "merci": "Instead, lift the {card} with the merci.",
    "redeal": "Instead, redeal with the cards that are left.",
}

# What was done well.
CREDIT_FORK = "A fork, got right: the {card} keeps {home:d} in reach, and the {bad} only {worse:d}."
CREDIT_STOP = "A wise stop: {home:d} home makes a better redeal than par, {par:d}."
CREDIT_MERCI = (
    "The merci well spent: the {card} keeps {par:d} in reach, against {without:d} without it."
)
CREDIT_PAR = "Round {number:d} made par: {home:d} home, the most possible."

# A round, the verdict, and what to take away. They are true of anyone's game, however it was made.
ROUND = "{home:d} home, par {par:d}"
ROUND_STOPPED = "{home:d} home, par {par:d} (a wise stop)"
ROUND_OPEN = "{home:d} home so far, par {par:d}"
WON = "Won without a slip."
WON_HELPED = "No slips, with help."
WON_ONE_SLIP = "Won in spite of 1 slip."
WON_SLIPS = "Won in spite of {count:d} slips."
NO_SLIPS = "No slips, just unlucky cards."
NO_PLAY_WINS = "No play wins this {cards}."
STILL_WINS = "This game is not over, and sound play still wins it."
LOST_BY = {  # whether sound play wins from the start, and whether the slip was a redeal
    (True, False): "Sound play wins this {cards}: the slip at move {move:d} lost it.",
    (True, True): "Sound play wins this {cards}: the early redeal at move {move:d} lost it.",
    (False, False): "A win was in reach: the slip at move {move:d} lost it.",
    (False, True): "A win was in reach: the early redeal at move {move:d} lost it.",
}
NOT_AFTER = {
    (True, False): "Sound play wins this {cards}, but not after the slip at move {move:d}.",
    (True, True): "Sound play wins this {cards}, but not after the early redeal at move {move:d}.",
    (False, False): "Sound play had a win in reach, but not after the slip at move {move:d}.",
    (
        False,
        True,
    ): "Sound play had a win in reach, but not after the early redeal at move {move:d}.",
}
NO_ONE_SLIP = "Sound play wins this {cards}, though no one slip lost it."
LUCKY_CHOICE = "Sound play can win this {cards}, but only by a lucky choice of where to redeal."
LUCKY_GUESS = "Sound play loses this {cards} too, so the loss is no fault. Only a lucky guess at a redeal would have won it."
LUCKY_GUESS_OPEN = "Even sound play loses this {cards}, so a loss is no fault. Only a lucky guess at a redeal wins it."
TAKE_AWAY = {
    "lone": "The rule to work on: leave a lone card where it is.",
    "free": "The rule to work on: make the free builds first.",
    "parent": "The rule to work on: do not build on a card that can itself be built now.",
    "stuck": "The rule to work on: with no free build left, build on a card that is stuck anyway.",
    "fork": "The rule to work on: at a fork, play each choice on before taking one.",
    "redeal": "The habit to work on: check every suit before a redeal.",
    "stop": "The habit to work on: with few cards left, think of what would be redealt.",
    "merci": "The habit to work on: plan the whole line round the merci.",
    "place": "The habit to work on: ask which King needs an empty place most.",
    "dig": "The habit to work on: before covering a card, ask whether it has to move.",
}
NOTHING_TO_MEND = "No move gave anything away, so there is nothing to mend."
