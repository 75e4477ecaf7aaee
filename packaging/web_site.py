"""Lays out the browser build as a static site, from the compiled game, its page and `data/`.

python3 packaging/web_site.py BINDINGS CACHE SITE

All but `index.html` goes into a folder that is named after its contents, so that no browser or proxy
mixes the files of two versions.
"""

import hashlib
import json
import lzma
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

from crates import ROOT
from licences import PackagingError
from notices import render_notices

DATA = ROOT / "data"
PAGE = ROOT / "game/web/page"
# All that is downloaded before the title screen must fit in this.
MAX_BYTES_BEFORE_TITLE = 15_000_000
# Smaller pictures stay lossless. They are mostly gradients, which would band.
_MIN_LOSSY_BYTES = 12_000
# Colours are kept under transparent pixels too, since filtering blends them into the edges.
_WEBP = ["cwebp", "-quiet", "-q", "85", "-sharp_yuv", "-exact"]

Files = dict[str, bytes]


def _webp(picture: Path, cache: Path) -> bytes:
    key = hashlib.sha256(" ".join(_WEBP).encode() + picture.read_bytes()).hexdigest()
    converted = cache / f"{key}.webp"
    if not converted.exists():
        partial = cache / f"{key}-{picture.name}.tmp"
        subprocess.run([*_WEBP, picture, "-o", partial], check=True)
        partial.replace(converted)
    return converted.read_bytes()


def _data(cache: Path) -> Files:
    """Returns the files that the desktop game has built in, with the interface's pictures as WebP.

    A picture keeps its path, by which content and mods name it.
    """

    def read(path: str) -> bytes:
        file = DATA / path
        is_picture = path.startswith(("ui/", "icons/")) and path.endswith(".png")
        is_lossy = is_picture and file.stat().st_size >= _MIN_LOSSY_BYTES
        return _webp(file, cache) if is_lossy else file.read_bytes()

    found = (file.relative_to(DATA).as_posix() for file in DATA.rglob("*") if file.is_file())
    paths = sorted(it for it in found if "/." not in f"/{it}" and it != "resources.registry")
    with ThreadPoolExecutor() as pool:
        return dict(zip(paths, pool.map(read, paths), strict=True))


def is_music(path: str) -> bool:
    return path.startswith("sounds/music")


def pack(program: bytes, data: Files) -> Files:
    """Returns the parts that the page downloads, and the manifest that lists them."""
    packs = {
        "data": {path: file for path, file in data.items() if not is_music(path)},
        "music": {path: file for path, file in data.items() if is_music(path)},
    }
    contents = {"program": program} | {name: b"".join(it.values()) for name, it in packs.items()}
    with ThreadPoolExecutor() as pool:
        packed = pool.map(lzma.compress, contents.values())
    # No host takes a file that ends in `.bin` for one that it should unpack.
    parts = {f"{name}.bin": it for name, it in zip(contents, packed, strict=True)}
    manifest = {
        name: {
            "file": f"{name}.bin",
            "size": len(parts[f"{name}.bin"]),
            "files": {path: len(file) for path, file in packs.get(name, {}).items()},
        }
        for name in contents
    }
    return parts | {"manifest.js": f"export default {json.dumps(manifest)};\n".encode()}


def lay_out(index: str, files: Files) -> Files:
    """Returns the site's files by their paths."""
    contents = b"".join(name.encode() + file for name, file in sorted(files.items()))
    folder = f"game-{hashlib.sha256(contents).hexdigest()[:12]}"
    page = Template(index).substitute(folder=folder).encode()
    return {"index.html": page} | {f"{folder}/{name}": file for name, file in files.items()}


def bytes_before_title(site: Files) -> int:
    return sum(len(file) for path, file in site.items() if not path.endswith("/music.bin"))


def main(bindings: Path, cache: Path, out: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    data = _data(cache)
    files = {file.name: file.read_bytes() for file in [*PAGE.iterdir(), *bindings.iterdir()]}
    index = files.pop("index.html").decode()
    files["icon.png"] = (ROOT / "packaging/project-gv.png").read_bytes()
    files["logo.webp"] = data["ui/skin/logo.png"]
    program = files.pop("game_bg.wasm")
    site = lay_out(index, files | pack(program, data))
    programs = {"gv-web": program, "gv-unpack": files["unpack_bg.wasm"]}
    papers = {
        "LICENSE.txt": (ROOT / "LICENSE").read_bytes(),
        "THIRD-PARTY-NOTICES.txt": render_notices(programs).encode(),
    }
    for path, file in (site | papers).items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(file)
    size = bytes_before_title(site)
    print(f"{size / 1e6:.2f} MB are downloaded before the title.", file=sys.stderr)
    if size > MAX_BYTES_BEFORE_TITLE:
        raise PackagingError(f"that is past the limit of {MAX_BYTES_BEFORE_TITLE / 1e6:g} MB")


if __name__ == "__main__":
    try:
        main(*map(Path, sys.argv[1:]))
    except PackagingError as cause:
        sys.exit(f"error: {cause}")
