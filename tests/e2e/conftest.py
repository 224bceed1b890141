import json

import pytest
from playwright.sync_api import expect

from benchmarks.browser import executable
from tests.e2e.player import DESKTOP, PHONE, Player
from tests.host import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": executable()}


@pytest.fixture
def host(dist):
    host = Host(dist)
    yield host
    host.stop()


@pytest.fixture
def sit(new_context, host):
    """Seats a new player. Any console error, or request to another host, fails the test."""
    faults = []

    def sit(address="?deal=1", size=DESKTOP, settings=None, script="", excused=(), **options):
        options = {"reduced_motion": "reduce", **options}
        touch = size != DESKTOP and min(size) < 800
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = new_context(viewport=viewport, has_touch=touch, is_mobile=touch, **options)
        context.set_default_timeout(30_000)

        def fault(text):
            if not any(excuse in text for excuse in excused):
                faults.append(text)

        ours = (host.url, "data:", "blob:", "file:")
        context.on("request", lambda request: request.url.startswith(ours) or fault(request.url))
        context.on("console", lambda message: message.type == "error" and fault(message.text))
        context.on("weberror", lambda error: fault(str(error.error)))
        if settings:
            stored = json.dumps(json.dumps({"version": 1, **settings}))
            script += f";try {{ localStorage['lucie.settings'] ??= {stored} }} catch {{}}"
        if script:
            context.add_init_script(script)
        player = Player(context.new_page(), host.url, touch)
        return player if address is None else player.open(address)

    yield sit
    assert not faults


@pytest.fixture(params=[DESKTOP, PHONE], ids=["mouse", "touch"])
def size(request):
    return request.param
