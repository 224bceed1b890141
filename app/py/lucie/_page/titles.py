"""What a stored game is called, where it is found, and other words that several screens share."""

from dataclasses import replace

from lucie._page.context import Context
from lucie._records.ledger import Entry
from lucie._records.record import Record, Rival
from lucie._school.chapters import CHAPTERS, chapter_of
from lucie._school.series import exercise_of
from lucie.language import plural, say
from lucie.rules import Rules, rules_for
from lucie.words import dotted, short_date
from lucie.words.grades import deal_name, grade_name
from lucie.words.names import merci_label
from lucie.written.links import Link


def link_to(record: Record) -> Link:
    """For a friend, who starts from the beginning."""
    return Link(record.rules, record.start, daily=record.day)


def address_of(context: Context, record: Record) -> str:
    """Practice is marked, so that a plain link is never taken to mean it."""
    if record.task:
        return exercise_of(record, context.store).address
    return replace(link_to(record), practice=record.practice).query


def game_title(entry: Entry) -> str:
    """What is special about a game. An ordinary deal has no title."""
    record, name = entry.record, ""
    if record.watched:
        return say("Replay")
    if entry.day:
        return dotted(daily_name(entry.day), daily_facts(entry))
    if record.fans:
        name = say("Own table")
    elif chapter_of(record):
        name = say("A whole deal")
    elif entry.chosen:
        name = deal_name(entry.grade)
    return dotted(name, say("Practice") if entry.practice else "")


def rules_labels(rules: Rules) -> str:
    """How the rules differ from the plain game's, briefly enough for a phone's subtitle."""
    game = "" if rules.variant == rules_for().variant else say(rules.title)
    redeals = ""
    if rules.redeals != rules_for(rules.variant).redeals:
        some = plural("{n} redeal", "{n} redeals", rules.redeals)
        redeals = some if rules.redeals else say("no redeal")
    return dotted(game, merci_label(rules), redeals)


def daily_name(day: str) -> str:
    return dotted(say("Daily"), short_date(day))


def daily_facts(entry: Entry) -> str:
    late = say("late") if entry.record.late else ""
    practice = say("Practice") if entry.practice else ""
    return dotted(rules_labels(entry.record.rules), grade_name(entry.grade), late, practice)


def challenge(rival: Rival) -> str:
    home = rival.homes[-1]
    if home == 52 and rival.helped:
        return say("Your friend won this deal, with help.")
    if home == 52:
        return say("Your friend won this deal.")
    if rival.helped:
        return plural(
            "Your friend got {n} card home, with help.",
            "Your friend got {n} cards home, with help.",
            home,
        )
    return plural("Your friend got {n} card home.", "Your friend got {n} cards home.", home)


def chapters_done(done: int) -> str:
    return say("{n} of {all} chapters done", n=done, all=len(CHAPTERS))


def after_the_path() -> str:
    return say(
        "With the five rules you win nearly one random deal in five, up from one in fifty. "
        "Of the daily deals, you win over nine in ten."
    )
