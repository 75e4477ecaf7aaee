"""The background of a mastery: a crest with three points.

An artifact's two masteries take one field each, so that they differ at a glance. The rim is silver,
or gold for the mastery of a combo.
"""

from ...toolkit.mesh import Mesh
from ..relief import layers, mirrored, patch

_OUTLINE = mirrored(
    (0, 1.25), (0.5, 0.92), (1.15, 1.18), (1.1, -0.2), (0.98, -0.55), (0.66, -0.9), (0, -1.25)
)
_FIELDS = {"wine": ("garnet", 0.35, 0.75), "night": ("navy", -0.1, 0.7)}


def on_crest(field: str, *subjects: Mesh, combo: bool = False) -> Mesh:
    """Layers the subjects on the crest from back to front. They may overhang its rim."""
    rim = patch("white", *_OUTLINE).scale(0.88).paint("gold" if combo else "white", 0.2, 1)
    inside = rim.scale(0.88).translate(z=0.1).paint(*_FIELDS[field])
    return layers((rim + inside).emissive(), *subjects)
