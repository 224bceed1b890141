"""Follows the recipe in docs/school.md, in a copy of the engine, for a player who has progress."""

import json
import os
import re
import shutil
import subprocess
import sys

from tests.page.test_school import chapters
from tests.support.drills import pass_drill
from tests.support.host import ROOT
from tests.support.page import Browser, open_tab

PARENTS_FIRST = 4  # the chapter that the recipe adds to


def follow_the_recipe(folder):
    doc = (ROOT / "docs/school.md").read_text("utf-8").split("### Adding a drill")[1]
    recipe = r"Save it as `(.*?)`.*?```python\n(.*?)```.*?the line `(.*?)` to `(\w+)` in `(.*?)`"
    file, code, line, name, listing = re.search(recipe, doc, re.S).groups()
    shutil.copytree(ROOT / "app/py/lucie", folder / "app/py/lucie")
    (folder / file).write_text(code, "utf-8")
    text = (folder / listing).read_text("utf-8").replace(line, "")  # someone may have tried it
    added = re.sub(rf"^({name} = \(.*?)^\)", rf"\1    {line}\n)", text, flags=re.S | re.M)
    (folder / listing).write_text(added, "utf-8")


def play_the_new_drill():
    """Runs in the copy. It reads the player's store, and prints what Learn shows."""
    tab = Browser(json.load(sys.stdin), seed=2).open("")  # the same seed would reuse games' ids
    at_first = chapters(tab)
    tab.take(at_first[PARENTS_FIRST]["extras"][0])
    asked = tab.notice
    pass_drill(tab)
    print(json.dumps([at_first, asked, chapters(tab)]))


def test_a_new_drill_can_be_played_and_changes_no_progress(tmp_path):
    tab = open_tab()
    tab.take(chapters(tab)[PARENTS_FIRST]["steps"][1])
    pass_drill(tab)
    before = chapters(tab)
    assert before[PARENTS_FIRST]["steps"][1]["done"]

    follow_the_recipe(tmp_path)
    printed = subprocess.check_output(
        [sys.executable, "-c", f"import {__name__} as test; test.play_the_new_drill()"],
        input=json.dumps(tab.store).encode(),
        env={**os.environ, "PYTHONPATH": str(tmp_path / "app/py")},
        cwd=ROOT,
    )
    at_first, asked, afterwards = json.loads(printed)

    assert re.fullmatch(r"Can the \S+ be covered now\? To pass, get 4 right in a row\.", asked)
    for shown, is_done in (at_first, False), (afterwards, True):
        extra = shown[PARENTS_FIRST]["extras"].pop(0)
        assert (extra["detail"], extra["done"]) == ("Can it be covered?", is_done)
        assert shown == before
