"""The background of a mutation: a cell dividing in four, in the colour of its plan."""

from math import asin, degrees

from ...toolkit.mesh import Mesh, join
from ..parts import arc
from ..relief import layers, patch

# Each plan has a swatch, and the shades at the bottom and the top of the cell.
_COLOURS = {
    "burn": ("fire", -0.2, 0.45),
    "poison": ("leaf", 0.3, 1.1),
    "frost": ("cyan", -0.1, 0.5),
    "shock": ("gold", 0.55, 1.05),
    "companion": ("magenta", 0.4, 1.1),
    "shield": ("blue", -0.1, 0.45),
    "riposte": ("slime", 0.2, 0.7),
    "none": ("stone", 0.2, 0.8),
}
_SUBJECT_SPAN = 2.05


def _quatrefoil(swatch: str, r: float) -> Mesh:
    overhang = degrees(asin(0.5 / r))
    lobe = [(x + 0.5, y + 0.5) for x, y in arc(r, -overhang, 90 + overhang)[:-1]]
    half = [*lobe, *((-y, x) for x, y in lobe)]
    return patch(swatch, *half, *((-x, -y) for x, y in half))


def on_cell(plan: str, *subjects: Mesh) -> Mesh:
    """Scales the subjects together to fill the cell, and layers them from back to front."""
    swatch, low, high = _COLOURS[plan]
    rim = _quatrefoil("ivory", 0.67).paint("ivory", 0.55, 1)
    field = _quatrefoil(swatch, 0.61).translate(z=0.1).paint(swatch, low, high)
    points = [v.position for v in join(subjects).vertices]
    xs, ys = [p.x for p in points], [p.y for p in points]
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    k = _SUBJECT_SPAN / max(max(xs) - min(xs), max(ys) - min(ys))
    return layers((rim + field).emissive(), *(s.translate(-x, -y).scale(k) for s in subjects))
