"""What the school says."""

from lucie.rules import Step
from lucie.words import label

CLEAR = "Clear the table."
GET_HOME = "Get {goal} home."
SOLVED = "Solved."
SOLVED_AFTER = "Solved after {slips}."

OWN_SLIP = "You slipped here in an earlier game."
LEVEL_UP = "On to level {level}."
LEVEL_DOWN = "That takes you back to level {level}."
LEVEL_DOWN_BY_SKIP = "Giving up the last one took you back to level {level}."
COUNTED_ONCE = "Only the first try at a puzzle counts."

PUZZLE_OF, PUZZLE_MISSED = "Puzzle {step} of {of}", "Puzzle {step} of {of} · missed"
MISSED = "Missed, and taken back."
ONLY_CLEAN_COUNTS = "To count, a puzzle must be solved at the first try, with no slip and no help."

NEXT_CHAPTER = "Next: {name}"

RIGHT, WRONG = "Right.", "Not so."
IN_A_SET, IN_A_TEST = "{number} of {of} · {right} right", "Test · {number} of {of}"
SET_PASSED = "{right} of {of}: the drill is done."
SET_FAILED = "{right} of {of}, and it takes {needed}."
TEST_PASSED = "{right} in a row: this chapter is done."
TEST_FAILED = "Not so, and that ends the test."
NO_SUCH_DRILL = "There is no drill {key}."

YOU_SLIPPED = "You slipped here."
REPLAY_SLIPPED = "The replay slips here."
FIND_THE_REDEAL = "Play on to the best place to redeal, and redeal there."
GOT_HOME = "That is {home} home."
GOOD_REDEAL = "That was a good place to redeal."
LAST_SLIP = "That was the last slip."
NO_SLIPS = "This game has no slips."
GAME_GONE = "The game that these slips came from is no longer stored."
NO_SUCH_LESSON = "There is no lesson {key}."


def goal(cards: int) -> str:
    return CLEAR if cards == 52 else GET_HOME.format(goal=cards)


def streak(days: int) -> str:
    if days > 1:
        return f"{days:,} days in a row"
    return "1 day so far" if days else "Same for all"


def slip(step: Step, is_own: bool) -> str:
    if step.kind == "redeal":
        return "You redealt here." if is_own else "The replay redeals here."
    if step.kind == "merci":
        sentence = "You lifted the {card} here." if is_own else "The replay lifts the {card} here."
    else:
        sentence = "You moved the {card} here." if is_own else "The replay moves the {card} here."
    return sentence.format(card=label(step.card))


def together(*sentences: str) -> str:
    return " ".join(sentence for sentence in sentences if sentence)
