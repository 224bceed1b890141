"""Builds the site into dist/, and with --serve also serves it. Needs only Python 3.11."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py: Lucie needs Python 3.11 or later.")

ROOT = Path(__file__).resolve().parent


def main() -> int:
    sys.path.insert(0, str(ROOT / "app" / "py"))
    from lucie_site.serve import listen, serve
    from lucie_site.site import build

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument(
        "--port", type=int, default=8000, help="default 8000; 0 takes any free port"
    )
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default dist/")
    parser.add_argument("--url", default="", help="where it will be hosted, for shared links")
    args = parser.parse_args()
    try:
        server = listen(args.out, args.port) if args.serve else None
        build(args.out, args.url)
        print(f"Built {args.out}")
        if server:
            serve(server, open_browser=False)
    except OSError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
