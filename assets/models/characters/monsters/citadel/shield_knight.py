"""The Shield Knight: a bright, plumed helm over a wine surcoat, behind a great shield."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, blend, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, Point
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import lathe, loft, tube
from .parts import death_clip, hit_clip, stride


def _shield() -> Mesh:
    """Builds a heater shield that leans back, so that the camera sees its face from the sides too."""
    half = [(0.6, 0.46), (0.6, -0.02), (0.38, -0.4)]
    outline = [(0, -0.64), *reversed(half), (0, 0.54), *((-x, y) for x, y in half)]

    def ring(k: float, z: float) -> list[Point]:
        return [(x * k, y * k, z - 0.3 * abs(x * k)) for x, y in outline]

    back = loft([[(0, 0, -0.06)], ring(1, -0.1)]).paint("charcoal", 0.5, 0.8)
    rim = loft([ring(1, -0.1), ring(1, 0.02), ring(0.8, 0.03)]).paint("bone", 0.7, 1)
    field = loft([ring(0.8, 0.03), [(0, 0, 0.04)]]).paint("claret", 0.45, 0.75)
    cross = DecalProjector(field, (0, 0, 0))
    cross.draw([(0, -0.36), (0.08, -0.3), (0.08, 0.34), (0, 0.34)], "bone", 1)
    cross.draw([(0, 0.02), (0.32, 0.02), (0.32, 0.18), (0, 0.18)], "bone", 1)
    shield = back + rim + field + cross.mesh.symmetrize()
    return shield.rotate(rx=-24).translate(0, 0.64, 0.66).bind("shield")


def _helm() -> Mesh:
    helm = lathe(8, (0.36, 0), (0.38, 0.36), (0.26, 0.56), (0, 0.64)).paint("chalk", 0, 1)
    visor = DecalProjector(helm, (0, 0, 0))
    visor.draw([(0, 0.08), (0.26, 0.13), (0.28, 0.38), (0, 0.32)], "ink", 0)
    visor.draw([(0.05, 0.15), (0.2, 0.18), (0.23, 0.32), (0.05, 0.24)], "snow", 1, True)
    plume = tube(4, (0, 0.56, 0.04, 0.08), (0, 0.8, -0.06, 0.16), (0, 0.72, -0.5, 0))
    head = helm + visor.mesh.symmetrize() + plume.paint("rose", 0.3, 0.7)
    # The helm is tipped up, so that the camera sees the eyes over the shield.
    return head.rotate(rx=-24).translate(0, 1.2, 0.04).bind("head")


def _armour() -> Mesh:
    coat = (
        lathe(8, (0.52, 0.26), (0.38, 1.02), (0.16, 1.24)).stretch(z=0.9).paint("claret", 0.3, 0.7)
    )
    pauldron = lathe(5, (0.25, 0), (0.19, 0.15), (0, 0.22)).paint("chalk", 0, 0.7)
    pauldron = pauldron.rotate(rz=-32).translate(0.42, 0.98, -0.04)
    arm = tube(3, (0.44, 1.0, -0.04, 0.12), (0.5, 0.76, 0.02, 0.13), (0.26, 0.72, 0.54, 0.12))
    arm = arm.paint("charcoal", 0.7).bind_blended(2, (0.1, "body"), (0.4, "shield"))
    leg = lathe(4, (0.2, 0), (0.13, 0.5)).stretch(z=1.3).translate(0.2)
    side = pauldron.bind("body") + arm + leg.paint("charcoal", 0.6, 0.9).bind("leg_l")
    return (coat.bind("body") + side.symmetrize()).translate(z=-0.06)


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.015 * wave(t)),
        "head": BonePose(y=0.035 * wave(t, lag=0.2), ry=12 * wave(t, lag=0.4)),
    }


def _move(t: float) -> Pose:
    # The shield hardly turns, so that it always shows which side is guarded.
    clank = {
        "head": BonePose(y=0.04 * wave(t, 2), rz=6 * wave(t)),
        "shield": BonePose(y=0.05 + 0.03 * wave(t, 2), rz=3 * wave(t)),
    }
    return blend((1, stride(t, 32, 0.05, 4)), (1, clank))


_WIND_UP = {
    "body": BonePose(z=-0.35, rx=-20, ry=-22, y=-0.05),
    "head": BonePose(ry=22, rx=10),
    "shield": BonePose(y=-0.04, z=0.1, rx=14, grow=0.08),
    "leg_l": BonePose(z=-0.2, rx=-35),
    "leg_r": BonePose(z=-0.4),
}
_BASH = {
    "body": BonePose(z=0.42, rx=20),
    "head": BonePose(rx=-10),
    "shield": BonePose(z=0.25, y=0.3, rx=-14, grow=0.25),
    "leg_l": BonePose(z=0.5),
    "leg_r": BonePose(z=0.3, rx=40),
}
_FLINCH = {"body": BonePose(rx=-9, z=-0.08), "head": BonePose(y=0.16, ry=30)}
_JOLT = {"head": BonePose(y=0.55, ry=70), "shield": BonePose(y=0.1, rx=-10)}
_SCRAP = {
    "body": BonePose(y=-0.35),
    "head": BonePose(x=0.55, y=-0.55, z=-0.4, rz=-80, ry=40),
    "shield": BonePose(y=0.05, z=0.4, rx=-68),
    "leg": BonePose(y=-0.25, x=0.1, rz=85),
}

CLIPS = {
    "idle": Clip(2.0, _idle),
    "move": Clip(0.9, _move),
    "attack": Clip(1.2, attack_motion(_WIND_UP, _BASH)),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _SCRAP, 0.8),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.5, -0.06)),
        head=("body", (0, 1.26, 0)),
        shield=("body", (0, 0.7, 0.55)),
        leg_l=("root", (0.2, 0.5, -0.06)),
    )
    return Model(_shield() + _helm() + _armour(), bones, CLIPS)
