"""The icons of the bosses' kin, posed like those of the bosses that they come from."""

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model
from ..queen_clips import STALKS

_GONE = BonePose(grow=-1)


def golem(model: Model) -> Mesh:
    pose = {
        "head": BonePose(grow=0.18, y=-0.75, z=0.7, rx=15),
        "arm": BonePose(grow=-0.25, x=-0.3),
        "fist": _GONE,
        "missile": _GONE,
    }
    return orient(model.posed_mesh(pose).delete_faces(lambda c, _: c.y < 2.3), -10, 24)


def treant(model: Model, squash: float = 0) -> Mesh:
    """Squashes a tall crown by `squash`, so that the face stays large."""
    crown = BonePose(grow=-0.25, y=0.1, stretch_y=-squash)
    bust = model.posed_mesh({"arm": _GONE, "leg": _GONE, "crown": crown})
    return orient(bust.delete_faces(lambda c, _: c.y < 1.2 and c.z < 1.3), -8, 20)


def queen(model: Model) -> Mesh:
    pose = dict.fromkeys(STALKS, BonePose(grow=-0.25)) | {"skirt": BonePose(grow=-0.2, y=0.2)}
    return orient(model.posed_mesh(pose), -8, 26)
