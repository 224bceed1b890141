"""Sets up whatever the tests need, a browser included, and runs them. Needs only Python 3.11.

python check.py             linters, type checkers, the import check and every test
python check.py browsers    a whole game, a reload and offline play in Firefox and WebKit
python check.py ARGS...     pytest alone, with these arguments
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# Chromium without its windows, in which a first visit costs about half as much.
HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
NPM = (
    "https://registry.npmjs.org/npm/-/npm-10.9.3.tgz",
    "7df781ff358e20e79cd9a51907bc4dacc9238f149a936d997bbb34d4dc0ac002",
)
CHECKS = (
    "python -m ruff check",
    "python -m ruff format --check",
    "python -m mypy --platform linux",
    "python -m mypy --platform darwin --cache-dir .mypy_cache/darwin",
    "python -m mypy --platform win32 --cache-dir .mypy_cache/win32",
    "lint-imports --no-cache layers.toml",
    "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings",
    "node node_modules/typescript/bin/tsc -p tsconfig.json",
    "node node_modules/typescript/bin/tsc -p tsconfig.workers.json",
)
# One more than the cores, because a browser test spends some of its time waiting for the page.
WORKERS = min(4, (os.cpu_count() or 1) + 1)
EVERY_TEST = f"-q -n {WORKERS} --dist worksteal --durations 15"


def run(program: str, *args: str) -> None:
    print("$", program, *args, flush=True)
    subprocess.run([shutil.which(program) or program, *args], cwd=ROOT, check=True)


def lint() -> list[str]:
    """What each check that failed has to say. The tests have the screen meanwhile."""
    complaints = []
    for check in CHECKS:
        program, *args = check.split()
        command = [shutil.which(program) or program, *args]
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
        if done.returncode:
            complaints.append(f"$ {check}\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return complaints


def add_to_path(folder: Path | str) -> None:
    os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


def install_checkers(group: str) -> None:
    from lucie_site.files import write
    from lucie_site.pins import Pin, contents

    if not (BIN / "pip").exists() and not (BIN / "pip.exe").exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    add_to_path(BIN)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    packages = sorted({*groups["dev"], *groups[group]})
    run("python", "-m", "pip", "install", "--quiet", "--no-compile", *packages)
    # Playwright brings its own Node, so the JavaScript checkers need none installed.
    add_to_path(next(VENV.glob("[Ll]ib/**/site-packages/playwright/driver")))
    write(VENV / "npm", contents(Pin(*NPM)))
    run("node", str(VENV / "npm/bin/npm-cli.js"), "ci", "--silent", "--no-audit", "--no-fund")


def apt_install(*packages: str) -> bool:
    """On Debian, as root, its own packages are the surest way to a browser."""
    release = Path("/etc/os-release")
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if not (is_root and release.exists() and "\nID=debian" in release.read_text()):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    return True


def system_has_chromium() -> bool:
    """The tests use the system's own Chromium, which is installed if it can be."""
    if any(map(shutil.which, CHROMIUMS)):
        return True
    return apt_install("chromium", "chromium-headless-shell", "fonts-dejavu-core")


def install_other_browsers() -> None:
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "xvfb-run"))):
        apt_install("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
    add_to_path(VENV / "gecko/bin")
    # Without micromamba, Selenium fetches the driver itself.
    if not shutil.which("geckodriver") and shutil.which("micromamba"):
        run("micromamba", "create", "-qyp", str(VENV / "gecko"), "-c", "conda-forge", "geckodriver")


def main(args: list[str]) -> None:
    os.environ["PYTHONPATH"] = str(ROOT / "app/py")
    sys.path.insert(0, os.environ["PYTHONPATH"])
    if args == ["browsers"]:
        install_checkers("browsers")
        install_other_browsers()
        run("xvfb-run", "-a", "python", "-m", "pytest", "-o", "addopts=", "-v", "tests/browsers")
        return
    with ThreadPoolExecutor() as meanwhile:
        has_chromium = meanwhile.submit(system_has_chromium)
        install_checkers("dev")
        linting = None if args else meanwhile.submit(lint)
        if not has_chromium.result():
            run("python", "-m", "playwright", "install", "--with-deps", "chromium")
        try:
            run("python", "-m", "pytest", *(args or EVERY_TEST.split()))
        finally:
            if linting:
                report(linting.result())


def report(complaints: list[str]) -> None:
    print(*complaints, f"{len(CHECKS) - len(complaints)} of {len(CHECKS)} checks passed.", sep="\n")
    if complaints:
        sys.exit(1)


if __name__ == "__main__":
    if sys.argv[1:] in (["-h"], ["--help"]):
        print(__doc__)
        sys.exit()
    try:
        main(sys.argv[1:])
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"check.py: {error}")
