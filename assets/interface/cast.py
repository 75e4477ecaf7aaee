"""Pictures of the game's own models: each hero's figure, and the two sides of the title."""

from models.catalogue import MODELS

from . import foliage
from .sheet import Sheet
from .studio import photograph

HEROES = ("ranger", "guardian", "dancer")
# The models look up at the game's camera, so they are seen a little from above.
_PITCH = 26


def _stand(s: Sheet, name: str, yaw: float, left: float, foot: float, side: float) -> None:
    """Fits a model into a square, so that a change to it leaves the group as it was."""
    shape = MODELS[name][0]().still("idle", 0.2).turn(ry=yaw).turn(rx=_PITCH)
    s.stamp(photograph(shape, side, side, s.density), left, foot - side)


def figure(hero: str) -> Sheet:
    s = Sheet.blank(230, 230, 2.5)
    _stand(s, hero, 20, 0, 230, 230)
    return s


def fallen_figure(hero: str) -> Sheet:
    """The last frame of the hero's death. One who ends lying down is seen from the side."""
    s = Sheet.blank(230, 230, 2.5)
    yaw = -20 if hero == "dancer" else -68
    shape = MODELS[hero][0]().still("death", 1).turn(ry=yaw).turn(rx=_PITCH)
    s.stamp(photograph(shape, 230, 180, s.density), 0, 50)
    return s


def friends() -> Sheet:
    s = Sheet.blank(440, 440, 2)
    foliage.thicket(s, 300, 250)
    _stand(s, "guardian", 22, 10, 258, 240)
    _stand(s, "dancer", 18, 0, 384, 206)
    _stand(s, "ranger", 26, 128, 408, 280)
    foliage.hedge(s, 390, 62)
    return s


def foes() -> Sheet:
    s = Sheet.blank(440, 520, 2)
    foliage.thicket(foliage.mirrored(s), 300, 230)
    _stand(s, "golem", -22, 90, 432, 350)
    _stand(s, "beholder", -26, 44, 196, 116)
    _stand(s, "cactus", -24, 262, 472, 178)
    _stand(s, "slime", -22, 84, 484, 150)
    foliage.hedge(foliage.mirrored(s), 390, 62)
    return s
