import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lucie import from_link
from lucie.cli import main
from lucie.game import Game
from lucie.rules import read_step, rules_for
from tests.support.tables import cases, drawn

ROOT = Path(__file__).parents[2]
LAYOUT = "TH QS JH\nKS JS\nQH KH\n"


@pytest.fixture
def lucie(capsys):
    def run(*args, status=0):
        assert main(list(map(str, args))) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return run


@pytest.fixture
def solve(lucie, tmp_path):
    def run(data, status=0):
        (tmp_path / "layout").write_bytes(data if isinstance(data, bytes) else data.encode())
        return lucie("solve", tmp_path / "layout", "--json", "--merci", status=status)

    return run


def worker_of(pid):
    return int(Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[-1])


def test_deal(lucie):
    for row in cases("deals"):
        out = lucie("deal", row["deal"], "--variant", row["variant"])
        assert " / ".join(out.splitlines()) == row["layout"]


@pytest.mark.parametrize("variant", ["classic", "trefoil", "fan"])
def test_solve_writes_out_a_legal_game(lucie, variant):
    for deal in range(1, 6):
        found = json.loads(
            lucie("solve", "--deal", deal, "--variant", variant, "--merci", "--json")
        )
        game = Game.start(rules_for(variant, True), deal, auto_play=False)
        for step in found["moves"]:
            game = game.play(read_step(step), auto_play=False)
        assert list(map(str, game.steps)) == found["moves"]
        assert (game.position.home, game.position.won) == (found["home"], found["won"])


def test_every_command_with_a_merci_takes_the_early_one(lucie):
    played = json.loads(lucie("solve", "--deal", 1, "--early-merci", "--json"))
    assert played["won"]
    assert "R" not in played["moves"]
    assert "early merci" in lucie("odds", "--deals", "1-5", "--early-merci", "--workers", 1)
    assert "&merci=any" in lucie("find", "--grade", "fair", "--seed", 1, "--early-merci")
    named = "--variant", "Three Shuffles and a Draw"
    assert "--early-merci" in lucie("solve", "--deal", 1, *named, status=2)


def test_solve_for_people(lucie):
    out = lucie("solve", "--deal", 1, "--redeals", 1)
    assert re.findall(r"Round \d", out) == ["Round 1", "Round 2"]
    assert " J♦  K♠  4♠" in out
    assert "   1. " in out


@pytest.mark.parametrize(
    "data",
    [
        "10H QS JH / KS JS / QH KH",
        "th,qs,jh\r\nks;js\r\n\r\nqh\tkh",
        "10♥ Q♠ J♥\nK♠ J♠\nQ♥ K♥",
        "10♥\ufe0f Q♠\ufe0f J♥\ufe0f\nK ♠ J ♠\nQ♡ K♡",
        "# as I left it\nTH QS JH # stuck\nKS JS\nQH KH",
        "Layout as of Friday\n\n" + LAYOUT,
        "Deal 617\n" + LAYOUT,
        '"TH","QS","JH"\n"KS","JS",""\n"QH","KH",',
        "1. TH QS JH\nFan 2: KS JS\n3) QH KH",
        "TH-QS-JH\n[KS, JS]\nQHKH",
        "Foundations: H-9 C-K D-K S-T\nFreecells:\n: TH QS JH\n: KS JS\n:\n: QH KH",
        "[ 0] 10♥  Q♠  J♥\n[ 1]  K♠  J♠\n[ 2]  Q♥  K♥",
        '{"tableau piles": [["10H", "QS", "JH"], ["KS", "JS"], [], ["QH", "KH"]]}',
        '// saved today\n```json\n[\n["10H",\n"QS", "JH"], ["KS", "JS"], ["QH", "KH"]]\n```',
        "Pile A: TH QS JH\nPile B: KS JS\nPile C: QH KH",
        "[['TH', 'QS', 'JH'], ['KS', 'JS'],\n ['QH', 'KH']]",
        "[TH QS JH] [KS JS] [QH KH]",
        "TH QS JH; KS JS; QH KH",
        "TH QS JH, KS JS, QH KH.",
        "1: TH, QS, JH; 2: KS, JS; 3: QH, KH",
        "THQSJH.KSJS.QHKH",
        "TH/QS/JH\nKS/JS\nQH/KH",
        "|Fan|1st|2nd|3rd|\n|-|-|-|-|\n| 1 | TH | QS | JH |\n|2|KS|JS| |\n|3|QH|KH| |",
        "Fan 1\nTH QS JH\nFan 2\nKS JS\nFan 3\nQH KH",
        "♥10 ♠Q ♥J\n♠K ♠J\n♥Q ♥K",
        "Home: 9H TS, KC KD\n" + LAYOUT,
        "Fan,Bottom,Middle,Top\n1,TH,QS,JH\n2,KS,JS,\n3,QH,KH,",
        ("Données\n" + LAYOUT).encode("cp1252"),
        *(LAYOUT.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
    ],
)
def test_layouts_as_people_type_them(solve, data):
    assert solve(data) == solve(LAYOUT)
    assert json.loads(solve(data))["won"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (LAYOUT + "QS", "Line 4: QS is doubled; it is also on line 1"),
        (LAYOUT + "banana", "Line 4: “banana” is not a card"),
        ("TH QX JH\nKS JS", "Line 1: “QX” is not a card"),
        ("Foundations: H-9 C-K D-K S-9\n" + LAYOUT, "Line 1: the foundations say 10S is not home"),
        ("Freecells: KH\nTH QS JH\nKS JS\nQH", "Line 1: “KH” is in “Freecells”"),
        ("1H\nKS", "Line 1: “1H” is not a card"),
        ("KS\n9H JH QH KH", "Line 2: 10H is missing"),
        ("", "no cards"),
        ("https://example.com/?fans=JSTS.KSQS&merci=1", "That is a link"),
        (" " * 70_000, "over 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_layouts(solve, data, message):
    assert message in solve(data, status=2)


def test_suits_become_letters_where_the_output_cannot_hold_them(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["solve", "--deal", "1"]) == 0
    assert b"To reach the AH, put the 7D on the 8D." in sys.stdout.buffer.getvalue()


def test_odds_on_one_deal_says_so(lucie):
    assert "Deal 1000 alone" in lucie("odds", "--deals", 1000)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("", "required"),
        ("deal 0", "no deal “0”"),
        ("deal 1 --variant spider", "no variant “spider”"),
        ("solve", "--deal"),
        ("solve nowhere.txt", "nowhere.txt"),
        ("odds --deals 9-3", "backwards"),
        ("odds --deals 1-5 --policy lifts", "Add --merci"),
        ("odds --deals 1-5 --workers 0", "“0”"),
        ("play --port 99999", "“99999”"),
    ],
)
def test_errors_are_one_line(lucie, args, message):
    assert message in lucie(*args.split(), status=2)


@pytest.mark.parametrize("policy", ["par", "chance"])
def test_odds_are_the_same_for_any_number_of_workers(lucie, policy):
    args = ("odds", "--deals", "1-230", "--policy", policy, "--json", "--workers")
    found = json.loads(lucie(*args, 1))
    assert found == json.loads(lucie(*args, 3))
    assert found["games"] == 230
    assert 0.1 < found["low"] < found["rate"] == found["wins"] / 230 < found["high"] < 0.3


def test_foresight_wins_about_three_deals_in_five(lucie):
    found = json.loads(lucie("odds", "--deals", "1-400", "--policy", "foresight", "--json"))
    assert found["low"] < 0.6086 < found["high"]


def test_review(lucie):
    link = "https://example.com/?deal=800277966&moves=ADf.ASf.2Sf.3D"
    found = json.loads(lucie("review", link, "--json"))
    (slip,) = found["slips"]
    assert (found["rounds"], found["could_win"]) == ([{"home": 7, "par": 19}], False)
    assert (slip["step"], slip["move"], slip["cost"], slip["first"]) == (4, "3D", 9, "4D")
    assert slip["line"][-1] == "4D"
    assert all(text in lucie("review", link) for text in (slip["text"], found["verdict"]))


def test_find_and_puzzle_are_fixed_by_their_seed(lucie):
    find = ("find", "--grade", "hard", "--seed", 3, "--variant", "trefoil", "--json")
    assert lucie(*find) == lucie(*find)
    puzzle = json.loads(lucie("puzzle", "--level", 2, "--seed", 3, "--json"))
    game = from_link(f"{puzzle['link']}&moves={'.'.join(puzzle['moves'])}")
    assert (game.position.won, drawn(game.positions[0])) == (True, puzzle["layout"])


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_stream_is_named(stream, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert main(["solve", "-"]) == 2
    assert "is closed" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="needs a pseudo-terminal and /proc")
@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), 130, b"stopped"),
        (lambda pid: os.killpg(pid, signal.SIGTERM), 143, b"stopped"),
        (lambda pid: os.kill(worker_of(pid), signal.SIGKILL), 2, b"worker process died"),
    ],
    ids=["ctrl-c", "sigterm", "a worker dies"],
)
def test_odds_show_progress_on_a_terminal_and_stop_cleanly(stop, status, message):
    ours, theirs = os.openpty()
    process = subprocess.Popen(
        [sys.executable, "-m", "lucie", "odds", "--deals", "1-2147483647"],
        cwd=ROOT / "app/py",
        stderr=theirs,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    seen = b""
    while seen.count(b"%") < 5:
        seen += os.read(ours, 4096)
    stop(process.pid)
    while message not in seen:
        seen += os.read(ours, 4096)
    assert process.wait(30) == status
    assert b"Traceback" not in seen


def test_the_examples_in_the_manual(lucie):
    """Each `$ lucie` line prints what follows it, where `…` stands for anything."""
    pages = "README.md", "docs/cli.md", "docs/coach.md"
    text = "".join((ROOT / name).read_text("utf-8") for name in pages)
    examples = re.findall(r"^\$ lucie (.*)\n((?:(?!\$|```).*\n)*)", text, re.M)
    assert len(examples) >= 4
    for command, shown in examples:
        pattern = ".*".join(re.escape(part.strip()) for part in shown.split("…"))
        assert re.fullmatch(pattern, lucie(*shlex.split(command)).strip(), re.S), command


def test_explain(lucie):
    found = json.loads(lucie("explain", "https://example.org/?deal=1", "--json"))
    assert {build["move"]: build["kind"] for build in found["builds"]} == dict.fromkeys(
        ["TH", "7D", "6D", "8C", "9C"], "risky"
    )
    assert (found["fork"], found["hint"]["step"], found["hint"]["rule"]) == (True, "7D", "fork")
    found = json.loads(lucie("explain", "deal=6&moves=ASf.AHf.9D", "--json"))
    assert [each["card"] for each in found["dead"]] == ["AC", "AD", "5H", "2S"]
    assert (found["fork"], found["hint"]["step"], found["hint"]["rule"]) == (True, "R", "spent")
    assert found["hint"]["for"] is None
    assert json.loads(lucie("explain", "?deal=1", "--json"))["hint"]["for"] == "AH"
    assert "The A♣ lies under the 6♣." in lucie("explain", "?deal=6&moves=ASf.AHf.9D")
    won = json.loads(lucie("explain", "?fans=KS&moves=KSf", "--json"))
    assert (won["builds"], won["dead"], won["hint"]["step"]) == ([], [], None)
    assert "no deal number" in lucie("explain", "nonsense", status=2)


def test_review_names_the_rule_and_the_move_to_make(lucie):
    link = "?deal=1&moves=7D.AHf.2Hf.TH"
    found = json.loads(lucie("review", link, "--json"))
    assert [(slip["rule"], slip["move_now"]) for slip in found["slips"]] == [("free", "6D")]
    assert [(credit["move"], credit["kind"]) for credit in found["credits"]] == [(1, "fork")]
    assert found["main_slip"] == found["slips"][0]["step"] == 4
    assert "A free build was waiting. Make those first." in lucie("review", link)
    assert "wise" not in lucie("review", "?deal=1")


def test_odds_of_pupils(lucie):
    def wins(pupil):
        found = lucie("odds", "--deals", "1-100", "--policy", pupil, "--workers", 1, "--json")
        return json.loads(found)["wins"]

    assert wins("careless") < wins("free") < wins("fork")


@pytest.mark.parametrize(("policy", "uses"), [("fork", False), ("lowest", True), ("par", True)])
def test_odds_say_when_a_pupil_never_uses_the_merci(lucie, policy, uses):
    args = ("odds", "--deals", "1-3", "--merci", "--policy", policy)
    assert json.loads(lucie(*args, "--json"))["uses_merci"] == uses
    assert ("never uses the merci" in lucie(*args)) != uses


@pytest.mark.parametrize(("flag", "waits"), [("--early-merci", True), ("--merci", False)])
def test_odds_say_when_a_pupil_never_spends_the_merci_early(lucie, flag, waits):
    report = lucie("odds", "--deals", "1", flag, "--policy", "lowest")
    assert ("keeps the merci for the last round" in report) == waits


def test_find_gives_no_link_that_cannot_be_opened(lucie):
    assert "from 0 to 3" in lucie("find", "--grade", "fair", "--redeals", 4, status=2)
    found = json.loads(lucie("find", "--grade", "fair", "--redeals", 3, "--seed", 1, "--json"))
    assert from_link(found["link"]).rules.redeals == 3
