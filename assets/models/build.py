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
    # These imports are deferred, because `assets` joins sys.path only when the script starts.
    from models.catalogue import ICONS, MODELS
    from models.toolkit import glb, icon_renderer

    unknown = [name for name in names if name not in MODELS and name not in ICONS]
    if unknown:
        raise ValueError(f"no model or icon is called {', '.join(unknown)}")
    for name, (make, budget) in MODELS.items():
        if name in names or not names:
            model = make()
            triangles = len(list(model.mesh.triangles()))
            if triangles > budget:
                raise ValueError(f"{name} has {triangles} triangles, over its budget of {budget}")
            _write(ROOT / "data" / "models" / f"{name}.glb", glb.encode(model, name))
            print(f"{name}.glb: {triangles} triangles")
    for name, subject in ICONS.items():
        if name in names or not names:
            _write(ROOT / "data" / "icons" / f"{name}.png", icon_renderer.render(subject()))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(ROOT / "assets"))
    # By default Blender exits with status 0 after an exception in a script.
    try:
        main(sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else [])
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        sys.exit(1)
