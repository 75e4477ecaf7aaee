"""Rebuilds data/ui/skin, data/ui/figures and data/ui/arenas.

blender -b --factory-startup --python-exit-code 1 -P assets/interface/build.py -- [names...]
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def main(names: list[str]) -> None:
    # These imports are deferred, because `assets` joins sys.path only when the script starts.
    from interface.catalogue import PICTURES
    from interface.painting.model_renderer import save

    unknown = set(names) - {Path(path).name for path in PICTURES}
    if unknown:
        raise ValueError(f"no picture is called {', '.join(sorted(unknown))}")
    for path, paint in PICTURES.items():
        if Path(path).name in names or not names:
            save(paint().unpremultiplied(), ROOT / "data" / "ui" / f"{path}.png")


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(ROOT / "assets"))
    main(sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else [])
