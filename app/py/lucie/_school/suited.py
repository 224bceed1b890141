"""The kind of deal that suits a player."""

from lucie._records.store import Store
from lucie._school.standing import standing
from lucie.coach.pupils.grades import GRADES
from lucie.coach.pupils.offered import offered_kind
from lucie.rules import Rules

# The win rates below which a grade suits: up to the free builds, and up to the forks.
GENTLE_BELOW, FAIR_BELOW = 0.06, 0.15
HABIT = 3  # ordinary deals in a row, which show that the player prefers them


def suited_grade(store: Store) -> str:
    """The grade for the player's strength, or a harder one if that is what they have just won."""
    last = next(store.played(), None)
    is_own_win = last and last.won and not (last.day or last.by_link)
    earned = _for_strength(store)
    return max(earned, last.grade or earned, key=GRADES.index) if last and is_own_win else earned


def _for_strength(store: Store) -> str:
    found = standing(store)
    if found is None or found.win_rate < GENTLE_BELOW:
        return "gentle"
    return "fair" if found.win_rate < FAIR_BELOW else "hard"


def prefers_any_deal(store: Store) -> bool:
    """Whether the last few deals that the player chose in New game were all ordinary deals."""
    played = (record for record in store.recent() if record.moved and not record.restart_of)
    own = [r for r in played if not (r.by_link or r.fans or r.practice or r.day)][:HABIT]
    return len(own) == HABIT and not any(record.chosen for record in own)


def suited_kind(store: Store, rules: Rules) -> str:
    """The kind of deal that Play gives under these rules."""
    return "any" if prefers_any_deal(store) else offered_kind(rules, suited_grade(store))
