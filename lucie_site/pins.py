"""Everything that is not ours: pinned by hash, fetched once, and kept in the user's cache."""

import hashlib
import http.client
import io
import platform
import ssl
import sys
import tarfile
import urllib.request
from functools import cache
from typing import NamedTuple

from lucie_site.cache import cache_folder, keep
from lucie_site.files import Files, unzip

NPM = "https://registry.npmjs.org"
PYPI = "https://files.pythonhosted.org/packages"


class Pin(NamedTuple):
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


# This line of Pyodide keeps a workaround for iOS, and is nearly 1 MB lighter than the next.
PYODIDE = Pin(
    f"{NPM}/pyodide/-/pyodide-0.29.5.tgz",
    "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
)
MICROPIP = Pin(
    f"{PYPI}/17/54/d737f98fe5da2fd3375de34e9231c56550eefdd33ae9b671a25070792430"
    "/micropip-0.11.1-py3-none-any.whl",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
)
COURTS = Pin(
    f"{NPM}/@letele/playing-cards/-/playing-cards-0.1.0.tgz",
    "578a8fbdb70f03128b79d31482b7485a4462b71e9777ef6c5c305674da6e6156",
)
BITTER = Pin(
    f"{NPM}/@fontsource/bitter/-/bitter-5.3.0.tgz",
    "f907568dce71e70601cc2ef3ecd4f72d7721a12dad358d8fb4b58ffb55a72efb",
)
BODONI = Pin(
    f"{NPM}/@fontsource/libre-bodoni/-/libre-bodoni-5.3.0.tgz",
    "c6d73b176b40e91262733eefba8cba769cfa1fd2ebaeed26b821b6e3dff46569",
)
FIGTREE = Pin(
    f"{NPM}/@fontsource-variable/figtree/-/figtree-5.3.0.tgz",
    "745eb850be26774948b5aa9342b7182660ed3a48ac40509c7babcfdcd90c39d7",
)
# Pyodide's package has no copy of Python's licence. This small one, by Python's own team, does.
PSF_LICENCE = Pin(
    f"{PYPI}/26/9f/ad63fc0248c5379346306f8668cda6e2e2e9c95e01216d2b8ffd9ff037d0"
    "/typing_extensions-4.12.2-py3-none-any.whl",
    "04e5ca0351e0f3f85c6853954072df659d0d13fac324d0072316b67d7794700d",
)
# It reads the translations. Nothing of it is shipped.
POLIB = Pin(
    f"{PYPI}/6b/99/45bb1f9926efe370c6dbe324741c749658e44cb060124f28dad201202274"
    "/polib-1.2.0-py2.py3-none-any.whl",
    "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d",
)
ESBUILD = {
    system: Pin(f"{NPM}/@esbuild/{system}/-/{system}-0.28.2.tgz", sha256)
    for system, sha256 in {
        "darwin-arm64": "1980cde09749094452b20d36ff267585ccb3f72749c7bc97291cd9996ccf5a2a",
        "darwin-x64": "abb6a7a895aaf2cc0df36fecc3bf0042479ffec51a643a056d54e9109f27db55",
        "linux-arm64": "a96dbfa41d3ef5dbd1ef22b1c10d5187be9267e86093a870f06402a7ec931596",
        "linux-x64": "9573bb2233aab0f9ea7647d5cca9726113cc1768de61d66b17267f4db84488f6",
        "win32-arm64": "b3cffeaa165134f7da679c8619266953afd5f41641a254615a57e757f67c7336",
        "win32-x64": "7286c3611b6f1f4c4d9ec90adcbc478407ff0d28ead96567f361d53e67613e19",
    }.items()
}

OFFLINE = (
    "Could not download {url} ({reason}). The network is needed once; "
    "after that the file is kept in {cache}."
)
NO_CERTIFICATES_ON_A_MAC = (
    "Could not download {url}, because Python could not check the site’s certificate ({reason}). "
    "The Python from python.org has no certificates until you run “Install Certificates.command” "
    "in /Applications/Python {python}. Do that, and try again."
)
NO_CERTIFICATES = (
    "Could not download {url}, because Python could not check the site’s certificate ({reason}). "
    "Install your system’s root certificates, or name a file of them in SSL_CERT_FILE, "
    "and try again."
)


def fetch(pin: Pin) -> bytes:
    path = cache_folder() / pin.name
    if path.is_file() and hashlib.sha256(data := path.read_bytes()).hexdigest() == pin.sha256:
        return data
    data = _download(pin)
    if hashlib.sha256(data).hexdigest() != pin.sha256:
        raise OSError(f"{pin.url} does not match its pinned SHA-256 hash, so it was not used.")
    keep(path, data)
    return data


@cache
def contents(pin: Pin) -> Files:
    """The files of an npm package or a wheel."""
    if pin.name.endswith(".whl"):
        return unzip(fetch(pin))
    with tarfile.open(fileobj=io.BytesIO(fetch(pin))) as archive:
        found = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in found if file}


def _download(pin: Pin) -> bytes:
    data, live = bytearray(), sys.stderr.isatty()
    try:
        with urllib.request.urlopen(pin.url, timeout=60) as response:
            total = int(response.headers.get("Content-Length") or 0)
            print(f"Fetching {pin.name}", end=" ", file=sys.stderr, flush=True)
            try:
                while part := response.read(1 << 18):
                    data += part
                    share = f"{len(data) / total:4.0%}" if total else f"{len(data) >> 10} KB"
                    text = f"\rFetching {pin.name} {share}" if live else "."
                    print(text, end="", file=sys.stderr, flush=True)
            finally:
                print(file=sys.stderr)
    except (OSError, http.client.HTTPException) as error:
        raise OSError(_explain(pin, getattr(error, "reason", error))) from None
    return bytes(data)


def _explain(pin: Pin, reason: object) -> str:
    text = OFFLINE
    if isinstance(reason, ssl.SSLCertVerificationError):
        text = NO_CERTIFICATES_ON_A_MAC if platform.system() == "Darwin" else NO_CERTIFICATES
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return text.format(url=pin.url, reason=reason, cache=cache_folder(), python=python)
