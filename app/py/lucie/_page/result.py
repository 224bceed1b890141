"""The sheet that is shown when a game has ended."""

from itertools import zip_longest

from lucie._page.protocol import Offer, Result
from lucie._page.tab import Tab
from lucie._page.view import offer
from lucie._page.words import dotted, duration, game_title
from lucie._records import ledger, statistics
from lucie.coach.review import Round
from lucie.coach.words import count

LEARN_FROM_SLIPS = offer("Learn from your slips", {"do": "learn"})


def result(tab: Tab) -> Result | None:
    if not tab.attempt.ended:
        return None
    record, position, analysis = tab.record, tab.game.position, tab.analysis
    entry = tab.entry(record)
    rounds = analysis.rounds if analysis and analysis.complete else []
    offers = [offer("Review", {"do": "review"})]
    offers += [LEARN_FROM_SLIPS] * bool(rounds and analysis and analysis.slips)
    offers += [Offer(label="Share", opens="share")] * (record.moved > 0)
    if record.moved and not record.won:
        offers += [offer("Undo", {"do": "undo"}), offer("Restart", {"do": "restart"})]
    stuck = "Game over: no moves left" if position.over else "No more cards can reach home"
    return Result(
        title="Bravo, you won!" if position.won else stuck,
        summary=dotted(
            game_title(entry),
            f"{position.home} cards home",
            duration(record.ms),
            count(record.moves, "move"),
            "with help" * (record.won and entry.helped),
            _streak(tab) if entry.day and entry.rated and record.won and not record.late else "",
            _lead(position.home - record.rival[-1]) if record.rival else "",
        ),
        rounds=[_against_par(number, each) for number, each in enumerate(rounds, 1)],
        versus=_versus(rounds, record.rival) if rounds and record.rival else [],
        verdict=analysis.verdict if analysis else "",
        offers=[*offers, Offer(label="New game", opens="new", primary=True)],
    )


def _streak(tab: Tab) -> str:
    days = statistics.dailies(ledger.entries(tab.store.of_kind("daily")))
    streak, _ = statistics.day_streaks(days, tab.exchange.today)
    return f"{streak:,} days in a row" * (streak > 1)


def _lead(cards: int) -> str:
    if not cards:
        return "level with your friend"
    return f"{abs(cards)} {'ahead of' if cards > 0 else 'behind'} your friend"


def _against_par(number: int, played: Round) -> str:
    """In words that explain par to someone who has not met it."""
    if played.home == played.par:
        return f"Round {number}: {played.home} home, the most possible (par)"
    wise = ", a wise stop for a better redeal" * played.at_par
    return f"Round {number}: {played.home} home of a possible {played.par} (par){wise}"


def _versus(rounds: list[Round], rival: tuple[int, ...]) -> list[list[str]]:
    pairs = zip_longest([each.home for each in rounds], rival, fillvalue="–")
    rows = [[f"Round {n}", str(mine), str(theirs)] for n, (mine, theirs) in enumerate(pairs, 1)]
    return [["Cards home", "You", "Friend"], *rows]
