import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from benchmarks.browser import executable
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.host import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising Pyodide in the background would double the cost of each of several hundred loads.
    args = ["--js-flags=--liftoff-only"]
    return {**browser_type_launch_args, "executable_path": executable(), "args": args}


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
        touch: browser.new_context(has_touch=touch, is_mobile=touch) for touch in (False, True)
    }
    yield host, contexts
    host.stop()


@pytest.fixture
def sit(request, new_context, regulars):
    """Seats a player with empty storage. A console error, or a request elsewhere, fails the test.

    A test that asks for `host` gets a browser that has never been there.
    """
    fresh = "host" in request.fixturenames
    host = request.getfixturevalue("host") if fresh else regulars[0]
    spare, faults, undo = {} if fresh else dict(regulars[1]), [], ExitStack()

    def sit(address="?deal=1", size=DESKTOP, settings=None, script="", excused=(), **media):
        touch = size != DESKTOP and min(size) < 800
        context = spare.pop(touch, None) or new_context(has_touch=touch, is_mobile=touch)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        if settings:
            stored = json.dumps(json.dumps({"version": 1, **settings}))
            script += f";try {{ localStorage['lucie.settings'] ??= {stored} }} catch {{}}"

        def fault(text):
            if not any(excuse in text for excuse in excused):
                faults.append(text)

        def new_page():
            page = context.new_page()
            undo.callback(page.close)
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            page.emulate_media(**{"reduced_motion": "reduce", **media})
            page.add_init_script(script or ";")
            return page

        ours = (host.url, f"blob:{host.origin}", "blob:null", "data:", "file:")
        for event, listener in {
            "request": lambda sent: sent.url.startswith(ours) or fault(sent.url),
            "console": lambda message: message.type == "error" and fault(message.text),
            "weberror": lambda error: fault(str(error.error)),
        }.items():
            context.on(event, listener)
            undo.callback(context.remove_listener, event, listener)
        player = Player(new_page, host.url, touch)
        wipe = {"origin": host.origin, "storageTypes": "local_storage"}
        player.devtools.send("Storage.clearDataForOrigin", wipe)
        return player.open(address)

    with undo:
        yield sit
    assert not faults


@pytest.fixture(params=[DESKTOP, PHONE], ids=["mouse", "touch"])
def size(request):
    return request.param
