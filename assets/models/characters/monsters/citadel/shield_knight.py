"""The Shield Knight: an empty suit of dark armour, horned and cloaked, behind a tower shield."""

from math import cos, radians, sin

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, blend, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, Point
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import lathe, loft, tube
from .parts import death_clip, hit_clip, stride


def _shield() -> Mesh:
    """Builds a wall that wraps the front. From above, its thick rim draws the arc that it blocks."""

    def section(angle: float) -> list[Point]:
        top = 1.24 - 0.13 * abs(angle) / 60
        # The shield leans back, so that the camera sees its face from the sides too.
        profile = [(0.68, 0.1), (0.82, 0.1), (0.8, 0.22), (0.7, top - 0.1), (0.7, top), (0.54, top)]
        return [(r * sin(radians(angle)), y, r * cos(radians(angle)) - 0.04) for r, y in profile]

    sections = [section(angle) for angle in (-60, -30, 0, 30, 60)]
    wall = loft(sections).flip_normals().paint("jade", 0.08, 0.32)
    wall = wall.paint_faces("iron", lambda c, n: n.x * c.x + n.z * c.z < -0.3)
    rim = wall.delete_faces(lambda c, _: 0.3 < c.y < 1).paint("nut", 0.1, 0.45)
    wall = wall.delete_faces(lambda c, _: not 0.3 < c.y < 1)
    edge = Mesh.from_polygons(sections[-1], [(0, 5, 4, 3, 2, 1)]).paint("nut", 0, 0.3)
    tower = DecalProjector(wall, (0, 0, 0))
    tower.draw([(0, 0.32), (0.24, 0.32), (0.17, 0.78), (0, 0.78)], "cream", 0.6)
    tower.draw([(0, 0.78), (0.28, 0.78), (0.28, 0.9), (0, 0.9)], "cream", 0.6)
    tower.draw([(0.16, 0.9), (0.28, 0.9), (0.28, 1.02), (0.16, 1.02)], "cream", 0.6)
    tower.draw([(0, 0.9), (0.06, 0.9), (0.06, 1.02), (0, 1.02)], "cream", 0.6)
    tower.draw([(0, 0.32), (0.08, 0.32), (0.08, 0.52), (0, 0.6)], "ink", 0.5)
    return (wall + rim + (edge + tower.mesh).symmetrize()).with_shading("flat").bind("shield")


def _helm() -> Mesh:
    helm = lathe(6, (0.29, 0), (0.28, 0.36), (0, 0.44))
    helm = helm.paint("iron", 0.4, 1).with_shading("flat")
    visor = DecalProjector(helm, (0, 0, 0))
    visor.draw([(0, 0.09), (0.22, 0.17), (0.22, 0.3), (0, 0.24)], "ink", 0)
    visor.draw([(0.04, 0.15), (0.18, 0.2), (0.18, 0.265), (0.04, 0.21)], "magenta", 1, True)
    horn = tube(3, (0.2, 0.26, 0, 0.12), (0.5, 0.4, 0, 0.1), (0.5, 0.82, 0.06, 0))
    head = helm + (visor.mesh + horn.paint("ivory", 0.1, 0.9)).symmetrize()
    # The helm floats clear of the collar, which shows that nobody is inside.
    return head.rotate(rx=-16).translate(0, 1.24, 0.02).bind("head")


def _cloak() -> Mesh:
    """Builds a pleated cloak with a pale hem, which flares so that the camera sees it."""

    def row(width: float, y: float, z: float, pleat: float) -> list[Point]:
        return [(width * i / 2, y, z + pleat * (i % 2) + 0.03 * i * i) for i in range(2, -3, -1)]

    hem, knee = row(0.56, 0.22, -0.8, 0.1), row(0.52, 0.38, -0.73, 0.09)
    cloth = loft([knee, row(0.3, 1.16, -0.36, 0)]).paint("jade", 0.5, 0.2)
    cloak = cloth + loft([hem, knee]).paint("cream", 0.3, 0.6)
    return cloak.delete_faces(lambda c, _: abs(c.x) < 0.01).with_shading("flat").bind("body")


def _armour() -> Mesh:
    torso = lathe(6, (0.26, 0.42), (0.42, 1.02), (0.22, 1.17), (0, 1.1))
    torso = torso.stretch(z=0.85).paint("iron", 0.3, 0.9)
    torso = torso.paint_faces("magenta", lambda c, _: c.y > 1.13, emissive=True)
    pauldron = lathe(5, (0.27, 0), (0.2, 0.16), (0, 0.23)).paint("slate", 0, 0.6)
    pauldron = pauldron.rotate(rz=-32).translate(0.4, 1.02, -0.04)
    arm = tube(4, (0.44, 1.04, -0.04, 0.11), (0.5, 0.76, 0.02, 0.12), (0.26, 0.76, 0.5, 0.12))
    arm = arm.paint("iron", 0.4).bind_blended(2, (0.1, "body"), (0.4, "shield"))
    leg = lathe(4, (0.2, 0), (0.12, 0.17), (0.16, 0.52)).stretch(z=1.3).translate(0.2)
    side = pauldron.bind("body") + arm + leg.paint("iron", 0.3, 0.8).bind("leg_l")
    return (torso.bind("body") + side.symmetrize()).translate(z=-0.06).with_shading("flat")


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
    "shield": BonePose(y=0.2, rx=-8, grow=0.12),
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
    return Model(_shield() + _helm() + _armour() + _cloak(), bones, CLIPS)
