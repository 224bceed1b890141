"""Show me: the recommended line, played out with a page for each move."""

from dataclasses import replace

from lucie.coach.hint.recommended import Guide
from lucie.coach.hint.telling import move_page
from lucie.coach.method.pages import Page, Pages, after_line, step_page, with_cascade
from lucie.language import later, say
from lucie.rules import Position, Step
from lucie.words import label
from lucie.words.steps import instruction, step_sentence
from lucie.work import Work


def show_me(coach: Guide, position: Position) -> Work[Pages]:
    """Each page is on the table before its move. The last shows where the line ends."""
    played, end = position.sweep()
    pages = [step_page(instruction(played[0]), played[0])] if played else []
    for move in (yield from coach.line(position)):
        spending = yield from coach.spending(move.table)
        page = move_page(move, spending or (yield from coach.outlook(move.table)))
        pages.append(replace(page, line=played))
        steps, end = with_cascade(end, move.step)
        played += steps
    if end.won:
        ends = say("Every card is home.")
    elif end.redeals:
        ends = say("That makes {home} home. A redeal comes next.", home=end.home)
    else:
        ends = say("That makes {home} home, and no more can get there.", home=end.home)
    return *pages, Page(ends, played)


def play_out(coach: Guide, position: Position, choice: Step, best: Step) -> Work[Pages]:
    """One choice of a fork, the most that can be made of it, and how that compares with `best`."""
    text = step_sentence(choice, build=later("Suppose that the {card} goes on the {target}."))
    steps, after = with_cascade(position, choice)
    *moves, last = after_line(steps, (yield from show_me(coach, after)))
    home, most = (yield from coach.outlook(after)).par, (yield from coach.outlook(position)).par
    if home < most:
        sentence = later("This choice gets only {home} home. Starting with the {best} gets {most}.")
    else:
        sentence = later("This choice gets {home} home, and no other does better.")
    ends = say(sentence, home=home, best=label(best.card), most=most)
    return step_page(text, choice), *moves, replace(last, text=ends)
