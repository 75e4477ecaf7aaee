"""The notices of MinGW-w64's runtime, which is linked into every Windows program."""

import re
from pathlib import Path

from licences import PackagingError

SOURCE_URL = "https://www.mingw-w64.org"
_COPYRIGHT_FILE = Path("/usr/share/doc/mingw-w64-common/copyright")
# The C runtime without its profiler, and the threads library that GCC's unwinder may use.
_LINKED = re.compile(
    r"Files: (\*\n|mingw-w64-crt/(?!profile/)|mingw-w64-libraries/winpthreads/(?!tests))"
)


def linked_terms(copyright_file: str) -> str:
    """Returns what a file in Debian's copyright format says about the parts that are linked."""
    paragraphs = re.split(r"\n\s*\n", copyright_file.strip())
    linked = [paragraph for paragraph in paragraphs if _LINKED.match(paragraph)]
    if not linked:
        raise PackagingError(f"{_COPYRIGHT_FILE} says nothing of MinGW-w64's runtime")
    # A paragraph that ends in its licence's name leaves the text to a paragraph of its own.
    lines = (re.search(r"\nLicense: (.*)\Z", paragraph) for paragraph in linked)
    cited = {f"License: {name}" for line in lines if line for name in line[1].split(" and ")}
    texts = [paragraph for paragraph in paragraphs if paragraph.split("\n")[0] in cited]
    return "\n\n".join(linked + texts)


def terms() -> str:
    return linked_terms(_COPYRIGHT_FILE.read_text(encoding="utf-8"))
