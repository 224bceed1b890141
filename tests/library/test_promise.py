"""Every name, signature and field in the tables of docs/library.md is really there."""

import inspect
import re
from functools import cache
from pkgutil import resolve_name

import pytest

import lucie
import lucie.coach
from lucie.solver import solve
from lucie.work import finish
from lucie.written import Reading
from tests.support.host import ROOT

DOC = (ROOT / "docs/library.md").read_text("utf-8")
NAMES = re.findall(r"^\| `(lucie\.[\w.]+)(?:\((.*?)\))?` \|", DOC, re.M)
TYPES = re.findall(r"^\| `(.+?)` \| (.+?) \|", DOC.split("## Types")[1].split("\n## ")[0], re.M)


@cache
def examples():
    """A real value for each row of the table of types."""
    game = lucie.from_link("?deal=96&moves=5S")
    review, table = lucie.review_game(game), lucie.explain(lucie.deal(2))
    values = [
        game, game.position, game.rules, game.steps[0], lucie.hint(game),
        table, table.hint, table.hint.pages[0],
        review, review.rounds[0], review.slips[0], review.corrections[1],
        lucie.rule_puzzle("free", step=1), lucie.strength([game.play("R")]), lucie.win_rate([1]),
        finish(solve(game.position)), Reading().add_text("KS"),
    ]  # fmt: skip
    parts = {"Explanation.builds[0]": table.builds[0], "Explanation.dead[0]": table.dead[0]}
    return {type(value): value for value in values} | parts


def check_signature(function, shown):
    """It can be called with just the arguments shown, by position or by name."""
    real = inspect.signature(function).parameters
    real = [each for each in real.values() if each.name != "self"]
    written = [
        each.name if each.default is each.empty else f"{each.name}={each.default!r}"
        for each in real
    ]
    promised = shown.replace('"', "'").split(", ") if shown else []
    assert written[: len(promised)] == promised
    assert all(each.default is not each.empty for each in real[len(promised) :])


@pytest.mark.parametrize(("name", "arguments"), NAMES)
def test_a_promised_name_can_be_imported_and_called_as_shown(name, arguments):
    found = resolve_name(name)
    if f"`{name}({arguments})`" in DOC:
        check_signature(found, arguments)


@pytest.mark.parametrize(("name", "fields"), TYPES, ids=[name for name, _ in TYPES])
def test_a_promised_type_has_its_fields(name, fields):
    value = examples()[resolve_name(name) if name.startswith("lucie.") else name]
    for field, call, arguments in re.findall(r"`(\w+)(\((.*?)\))?`", fields):
        found = getattr(value, field)
        if call:
            check_signature(found, arguments)


@pytest.mark.parametrize("package", [lucie, lucie.coach])
def test_nothing_is_exported_without_being_promised(package):
    exported = {f"{package.__name__}.{name}" for name in package.__all__}
    assert exported <= {name for name, _ in NAMES}
