"""Rebuilds data/models and data/icons.

blender -b --factory-startup -P assets/models/build.py -- [names...]
"""

import sys
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def main(names: list[str]) -> None:
    # Imported late: the package is only on the path once the script has started.
    from models.catalogue import ICONS, MODELS
    from models.kit import glb, studio

    unknown = [name for name in names if name not in MODELS and name not in ICONS]
    if unknown:
        raise ValueError(f"no model or icon is called {', '.join(unknown)}")
    for name, (make, budget) in MODELS.items():
        if name in names or not names:
            model = make()
            triangles = len(list(model.shape.triangles()))
            if triangles > budget:
                raise ValueError(f"{name} has {triangles} triangles, over its budget of {budget}")
            _write(ROOT / "data" / "models" / f"{name}.glb", glb.encode(model, name))
            print(f"{name}.glb: {triangles} triangles")
    for name, subject in ICONS.items():
        if name in names or not names:
            _write(ROOT / "data" / "icons" / f"{name}.png", studio.render(subject()))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(ROOT / "assets"))
    # Left alone, Blender exits with 0 after an exception in a script.
    try:
        main(sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else [])
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        sys.exit(1)
