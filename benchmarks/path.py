"""How long the school's path is: `python -m benchmarks.path`.

A scripted pupil takes the whole path by its main button, and gets every fourth question wrong. The
taps and the words of each new notice are counted. The minutes are an estimate made from those.
"""

from collections import Counter
from itertools import cycle
from typing import Any

from lucie._school.chapters import CHAPTERS
from tests.page.test_path import take_step
from tests.page.test_school import chapter, go_on
from tests.support.drills import answer
from tests.support.page import SETTINGS, Browser, Tab

SECONDS_A_TAP, WORDS_A_MINUTE = 3, 200


class CountingTab(Tab):
    def __init__(self) -> None:
        self.key, self.last = "", ""
        self.taps: Counter[str] = Counter()
        self.words: Counter[str] = Counter()
        super().__init__(Browser(), "", {"deal": 6132931}, SETTINGS)  # type: ignore[no-untyped-call]

    def do(self, verb: str, **details: Any) -> Any:
        replies = super().do(verb, **details)  # type: ignore[no-untyped-call]
        if verb != "school":
            self.taps[self.key] += 1
            self.words[self.key] += len(self.notice.split()) if self.notice != self.last else 0
            self.last = self.notice
        return replies


def main() -> None:
    tab, is_right = CountingTab(), cycle([True, True, True, False])
    print("| chapter | taps | words | minutes |\n|---|--:|--:|--:|")
    for tab.key in CHAPTERS:
        while chapter(tab, tab.key)["state"] != "done":
            go_on(tab)
            if tab.record.task and tab.record.task.series == "drill":
                answer(tab, next(is_right))
            else:
                take_step(tab, tab.key)
        _row(f"`{tab.key}`", tab.taps[tab.key], tab.words[tab.key])
    _row("all", sum(tab.taps[key] for key in CHAPTERS), sum(tab.words[key] for key in CHAPTERS))


def _row(name: str, taps: int, words: int) -> None:
    minutes = taps * SECONDS_A_TAP / 60 + words / WORDS_A_MINUTE
    print(f"| {name} | {taps} | {words} | {minutes:.1f} |", flush=True)


if __name__ == "__main__":
    main()
