"""Answering a drill's question through the page, rightly or wrongly."""

from lucie.cards import NAMES
from lucie.coach.pupils.players import choices


def question_on(tab):
    return tab.door.tab.screen.question


def play_out(tab, step):
    """Make this first move, and play on by the first three rules."""
    tab.step(str(step))
    while not tab.record.finished:
        if not (builds := choices("parent", tab.door.tab.context.game.position)):
            break
        tab.step(str(builds[0]))
    return tab


def stray_card(tab, tap):
    cards = [card for fan in tab.view["table"]["fans"] for card in fan]
    return next(card for card in cards if card not in [NAMES[c] for c in tap.cards + tap.lit])


def answer(tab, rightly=True):
    question = question_on(tab)
    for tap in question.taps:
        for _ in range(0 if rightly or question.options else 2):
            tab.do("tap", card=stray_card(tab, tap))
        for card in tap.cards:
            tab.do("tap", card=NAMES[card])
    given, labels = question.right, dict(question.options)
    if not rightly:
        given = sorted({*(labels or (NAMES[c] for c in question.cards))} - question.right)[:1]
    if question.choices:
        return _by_playing(tab, question, min(given))
    for each in given:
        tab.accept(labels[each]) if labels else tab.do("tap", card=each)
    if question.many:
        tab.accept("Done")
    return tab


def _by_playing(tab, question, name):
    """The card to be chosen is tried last, since a line that clears the table is the answer."""
    steps = [step for step in question.choices if question.tries_all or NAMES[step.card] == name]
    for step in sorted(steps, key=lambda step: NAMES[step.card] == name):
        tab.do("come-back")
        play_out(tab, step)
        if tab.record.finished:
            return tab
    tab.do("answer", text=name)
    return tab


def pass_drill(tab):
    """Stops at the last answer."""
    while "Next" in answer(tab).offers:
        tab.accept("Next")
    return tab
