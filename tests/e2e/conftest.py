import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from benchmarks.browser import executable
from check import HEADLESS_SHELLS
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.support.host import Host

expect.set_options(timeout=20_000)
# A test's browser would refuse, and the page would say so in the middle of other things.
KEEPS_STORAGE = "if (navigator.storage) navigator.storage.persist = async () => true"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising Pyodide in the background would double the cost of each of several hundred loads.
    args = ["--js-flags=--liftoff-only", "--disable-gpu"]
    path = executable(*HEADLESS_SHELLS)
    return {**browser_type_launch_args, "executable_path": path, "args": args}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """The page follows the browser's language, which would otherwise be the machine's."""
    return {**browser_context_args, "locale": "en-US"}


@pytest.fixture
def host(dist):
    host = Host(dist)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def regulars(browser, dist):
    """Browsers that have visited before, by mouse and by touch: a first visit takes seconds."""
    host = Host(dist)
    contexts = {
        touch: browser.new_context(has_touch=touch, is_mobile=touch, locale="en-US")
        for touch in (False, True)
    }
    yield SimpleNamespace(host=host, contexts=contexts, seated={})
    host.stop()


@pytest.fixture
def sit(request, new_context, regulars):
    """Seats a player with empty storage. A console error, or a request elsewhere, fails the test.

    For German, pass `settings={"language": "de"}`.

    A test that asks for `host` gets a browser that has never been there. Loading is most of a short
    test, so those marked `no_load` take over the page that the last of them left, if they can.
    """
    if "host" in request.fixturenames:
        host, free = request.getfixturevalue("host"), {}
    else:
        host, free = regulars.host, dict(regulars.contexts)
    faults, undo, failed_before = [], ExitStack(), request.session.testsfailed

    def sit(address="?deal=1", size=DESKTOP, settings=None, script="", excused=(), **media):
        touch = size != DESKTOP and min(size) < 800
        regular = free.pop(touch, None)
        context = regular or new_context(has_touch=touch, is_mobile=touch)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        is_marked = request.node.get_closest_marker("no_load") is not None
        no_load = is_marked and regular is not None and not script
        if settings:
            stored = json.dumps(json.dumps({"version": 1, **settings}))
            script += f";try {{ localStorage['lucie.settings'] ??= {stored} }} catch {{}}"

        def fault(text):
            if not any(excuse in text for excuse in excused):
                faults.append(text)

        def fit(page):
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            page.emulate_media(**{"reduced_motion": "reduce", "color_scheme": "light", **media})
            return page

        def new_page():
            page = context.new_page()
            if not no_load:
                undo.callback(page.close)
            page.add_init_script(f"{KEEPS_STORAGE};{script}")
            return fit(page)

        def check_request(sent):
            ours = (host.url, f"blob:{host.origin}", "blob:null", "data:", "file:")
            if not sent.url.startswith(ours):
                fault(sent.url)

        def check_console(message):
            if message.type == "error":
                fault(message.text)

        for event, listener in {
            "request": check_request,
            "console": check_console,
            "weberror": lambda error: fault(str(error.error)),
        }.items():
            context.on(event, listener)
            undo.callback(context.remove_listener, event, listener)
        player = regulars.seated.pop(touch, None) if regular else None
        if player and no_load:
            fit(player.page)
            player.start_over(address, settings or {})
        else:
            if player:
                player.page.close()
            player = Player(new_page, host.url, touch)
            wipe = {"origin": host.origin, "storageTypes": "local_storage,indexeddb"}
            player.devtools.send("Storage.clearDataForOrigin", wipe)
            player.open(address)
        if no_load:
            regulars.seated[touch] = player
        return player

    with undo:
        yield sit
    if request.session.testsfailed > failed_before:  # the next test should not inherit the trouble
        while regulars.seated:
            regulars.seated.popitem()[1].page.close()
    assert not faults


@pytest.fixture(params=[DESKTOP, PHONE], ids=["mouse", "touch"])
def size(request):
    return request.param
