"""Builds and serves the static site, with nothing but the standard library."""

from pathlib import Path

import lucie

ENGINE = Path(lucie.__file__).parent
# An installed package carries the page's sources inside it; a checkout has them beside it.
_HERE = Path(__file__).parent
APP = _HERE / "app" if (_HERE / "app").is_dir() else _HERE.parent / "app"
LICENCE = APP.parent / "LICENSE"
