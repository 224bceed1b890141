"""Joining the page's modules."""

import pytest

from lucie_site.script import joined


def test_each_module_comes_once_and_after_those_it_imports():
    modules = {
        "main.js": b'import { a as b } from "./x/a.js";\nimport * as c from "./c.js";\nb(c);\n',
        "x/a.js": b'import {\n  one,\n} from "../c.js";\nexport async function a() {}\n',
        "c.js": b"export const one = 1;\n",
        "unused.js": b"never();\n",
    }
    assert joined(modules, "main.js").decode().split("\n}\n") == [
        'const modules = {};\n{\nconst one = 1;\nmodules["c.js"] = { one };',
        '{\nconst {\n  one,\n} = modules["c.js"];\nasync function a() {}\n'
        'modules["x/a.js"] = { a };',
        '{\nconst { a: b } = modules["x/a.js"];\nconst c = modules["c.js"];\nb(c);\n'
        'modules["main.js"] = {  };',
        "",
    ]


@pytest.mark.parametrize("line", ["export let n = 0;", "export default 1;", 'import "./a.js";'])
def test_any_other_form_stops_the_build(line):
    with pytest.raises(ValueError, match=r"main\.js: the build cannot join"):
        joined({"main.js": line.encode()}, "main.js")
