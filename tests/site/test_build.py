"""The build and the installed package, as someone outside the checkout meets them."""

import json
import os
import platform
import re
import shutil
import signal
import ssl
import subprocess
import sys
import urllib.error
import urllib.request
import venv

import pytest

import lucie
from lucie.cli import main
from lucie.coach.deals import is_winnable
from lucie.coach.pupils.grades import grade
from lucie.rules import rules_for
from lucie.work import finish
from lucie_site import pins
from lucie_site.facts import FIRST_DEALS
from lucie_site.files import read, write
from lucie_site.serve import listen
from lucie_site.site import build, site
from tests.support.host import ROOT, Host, copy_of_sources
from tests.support.host import build as build_from

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, **options):
    return subprocess.run(
        command, check=True, env=OUTSIDE, stdout=subprocess.PIPE, **options
    ).stdout


@pytest.fixture
def no_network(monkeypatch):
    def refuse(*args, **options):
        raise OSError("Network is unreachable")

    monkeypatch.setattr(urllib.request, "urlopen", refuse)
    pins.contents.cache_clear()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_solves_and_serves(source, tmp_path, dist):
    copy, scripts = tmp_path / "copy", tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "dist", "__pycache__")
    )
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, copy)
        package = next(tmp_path.glob("*.whl"))
    else:
        git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com")
        for command in "init -q", "add .", "commit -qm copy":
            run(*git, *command.split(), cwd=copy)
        package = f"git+{copy.as_uri()}"
    venv.create(scripts.parent, symlinks=os.name != "nt")
    run(sys.executable, "-m", "pip", "--python", scripts.parent, "install", "-q", package)
    solved = json.loads(run(scripts / "lucie", "solve", "--deal", "1", "--json", cwd=scripts))
    assert solved["moves"]
    command = [scripts / "lucie", "play", "--port", "0", "--no-browser"]
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        command,
        cwd=scripts,
        env=OUTSIDE | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        text=True,
        # Under nohup it would inherit a deafness to the signal that stops it.
        preexec_fn=None
        if os.name == "nt"
        else lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            # The page names its files by their contents, so the same page means the same game.
            assert urllib.request.urlopen(address).read() == (dist / "index.html").read_bytes()
        finally:
            server.send_signal(getattr(signal, "SIGHUP", signal.SIGTERM))
    assert os.name == "nt" or not list(scratch.iterdir())


def test_a_second_build_needs_no_network(dist, no_network):
    assert site("")["index.html"] == (dist / "index.html").read_bytes()


def test_a_first_use_with_no_network_says_what_failed(no_network, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("LUCIE_CACHE", str(tmp_path))
    assert main(["play", "--port", "0", "--no-browser"]) == 2
    assert re.fullmatch(
        r"lucie: Could not download \S+pyodide\S+ \(Network .*\n", capsys.readouterr().err
    )


def test_a_download_with_the_wrong_hash_is_neither_used_nor_kept(dist, monkeypatch, tmp_path):
    monkeypatch.setenv("LUCIE_CACHE", str(tmp_path))
    host = Host(dist)
    with pytest.raises(OSError, match="pinned SHA-256"):
        pins.fetch(pins.Pin(host.url + "licences.txt", "0" * 64))
    host.stop()
    assert not list(tmp_path.iterdir())


def test_a_busy_port_is_named(tmp_path, capsys):
    with listen(tmp_path, 0) as taken:
        assert main(["play", "--port", str(taken.server_port)]) == 2
    assert f"Port {taken.server_port} is already in use" in capsys.readouterr().err


def test_a_build_never_empties_someone_elses_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert subprocess.run([sys.executable, ROOT / "build.py", "--out", tmp_path]).returncode == 2
    assert (tmp_path / "notes.txt").exists()


def test_a_build_into_a_pages_checkout_removes_only_its_own_files(tmp_path):
    checkout = {".git/HEAD": b"ref", "CNAME": b"example.com"}
    write(tmp_path, checkout)
    build(tmp_path)
    old = next(tmp_path.glob("app-*")).name
    similar = [f"{old}/mine.js", "app-0123456789ab/main.js", "icons/mine.png", "runtime-notes"]
    theirs = checkout | dict.fromkeys(similar, b"mine")
    write(tmp_path, theirs)
    build(tmp_path, "https://example.com")
    assert read(tmp_path) == site("https://example.com/") | theirs


def test_another_projects_service_worker_is_not_taken_for_ours(tmp_path):
    (tmp_path / "service-worker.js").write_text("// mine")
    with pytest.raises(OSError, match="left alone"):
        build(tmp_path)


@pytest.mark.parametrize(
    ("system", "cure"), [("Darwin", "Install Certificates.command"), ("Linux", "SSL_CERT_FILE")]
)
def test_missing_certificates_are_named_with_their_cure(monkeypatch, tmp_path, system, cure):
    def distrust(*args, **options):
        raise urllib.error.URLError(ssl.SSLCertVerificationError(1, "no local issuer"))

    monkeypatch.setenv("LUCIE_CACHE", str(tmp_path))
    monkeypatch.setattr(urllib.request, "urlopen", distrust)
    monkeypatch.setattr(platform, "system", lambda: system)
    with pytest.raises(OSError, match=f"certificate .no local issuer.*{cure}") as raised:
        pins.fetch(pins.PYODIDE)
    assert "network" not in str(raised.value)


def test_files_left_about_by_a_system_or_an_editor_change_nothing(dist, tmp_path):
    strays = ["icons/.DS_Store", "icons/Thumbs.db", "icons/._icon.svg", "js/.#main.js"]
    strays += ["js/main copy.js", "parts/desktop.ini", "py/lucie/._rules.py", "css/base.css~"]
    write(copy_of_sources(tmp_path) / "app", dict.fromkeys(strays, b"\0\5\26\7"))
    assert read(build_from(tmp_path / "dist", tmp_path)) == read(dist)


def test_no_text_in_the_build_has_a_windows_line_end(dist):
    texts = {name: data for name, data in read(dist).items() if b"\0" not in data}
    assert {"licences.txt", "index.html", "service-worker.js"} <= texts.keys()
    assert [name for name, data in texts.items() if b"\r" in data] == []


@pytest.mark.parametrize("deal", FIRST_DEALS)
def test_a_first_visit_gets_a_gentle_deal(deal):
    assert finish(is_winnable(rules_for(), deal))
    assert finish(grade(rules_for(), deal)) == "gentle"
    game = lucie.deal(deal)
    assert lucie.par(game) - game.position.home >= 8


def test_the_workflow_uses_no_action_that_runs_on_a_retired_node():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "configure-pages": 6}
    first_on_node_24 |= {"upload-pages-artifact": 5, "deploy-pages": 5}
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", workflow)
    assert len(used) == workflow.count("uses:")
    assert [name for name, major in used if int(major) < first_on_node_24[name]] == []


def test_the_manifest_has_an_id_and_the_colour_of_the_page(dist):
    manifest = json.loads((dist / "manifest.webmanifest").read_bytes())
    colour = re.search(
        r'name="theme-color" content="(.*?)"', (dist / "index.html").read_text("utf-8")
    )
    assert colour[1] == manifest["theme_color"] == manifest["background_color"]
    hosted = json.loads(site("https://example.com/games/patience/")["manifest.webmanifest"])
    assert (manifest["id"], hosted["id"]) == ("lucie", "/games/patience/")
