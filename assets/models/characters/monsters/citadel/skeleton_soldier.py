"""The Skeleton: a big skull under a plumed iron cap, with bare ribs, purple rags and a sword."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, blend, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, inflate, lathe, loft, tube
from .parts import death_clip, hit_clip, spike, stride


def _head() -> Mesh:
    skull = lathe(8, (0.16, -0.3), (0.2, -0.15), (0.3, -0.06), (0.28, 0.17), (0, 0.3))
    skull = skull.paint("ivory", 0.4, 0.85)
    eye = DecalProjector(skull, (0, 0, 0))
    eye.draw([(0.035, 0.06), (0.21, 0.13), (0.23, 0), (0.16, -0.07), (0.05, -0.04)], "ink", 0)
    eye.draw(oval(0.125, 0.02, 0.04, 0.045, 4), "magenta", 1, emissive=True)
    mouth = DecalProjector(skull, (0, 0, 0))
    mouth.draw([(0, -0.04), (-0.04, -0.11), (0.04, -0.11)], "ink", 0)
    for x in (-0.08, 0, 0.08):
        mouth.draw([(x - 0.022, -0.17), (x + 0.022, -0.17), (x, -0.28)], "ink", 0)
    cap = lathe(6, (0.23, 0), (0.17, 0.14), (0, 0.3)).paint("iron", 0.35, 1).with_shading("flat")
    crest = inflate([(0, 0.2), (-0.04, 0.42), (0.2, 0.48), (0.5, 0.16), (0.2, 0.24)], 0.08)
    # The cap is small, so that bone shows all round it from above.
    cap = (cap + crest.rotate(ry=90).paint("grape", 0.25, 0.55)).rotate(rx=14, rz=10)
    head = skull + eye.mesh.symmetrize() + mouth.mesh + cap.translate(-0.02, 0.2, 0.02)
    # The head looks up, or the camera would not see the face.
    return head.scale(0.92).rotate(rx=-24).translate(0, 1.06, 0.14).bind("head")


def _body() -> Mesh:
    """Builds a stooped ribcage over a ragged kilt, so that the camera sees ribs from behind."""
    kilt = loft([circle(0.4, 0.14, 8, 0.28, 0.14), circle(0.14, 0.5, 8)]).translate(z=-0.1)
    chest = lathe(4, (0.17, 0), (0.3, 0.4), (0, 0.5)).paint("grape", 0.1, 0.2)
    ribs = join(
        lathe(4, (0.2 + 0.33 * y, y), (0.22 + 0.33 * y, y + 0.075)) for y in (0.06, 0.2, 0.34)
    )
    ribs = ribs.warp(lambda p: (p.x, p.y - 0.3 * abs(p.x) + 0.04, p.z))
    corners = [(0.045, 0, -0.23), (-0.045, 0, -0.23), (-0.06, 0.46, -0.37), (0.06, 0.46, -0.37)]
    spine = Mesh.from_polygons(corners, [range(4)])
    cage = (chest + (ribs + spine).paint("ivory", 0.4, 0.8)).stretch(z=0.7).rotate(rx=26)
    return (kilt.paint("grape", 0.6, 0.15) + cage.translate(0, 0.42, -0.14)).bind("body")


def _limbs() -> Mesh:
    arm = tube(3, (0.2, 0.7, 0, 0.055), (0.4, 0.55, 0.03, 0.05), (0.43, 0.52, 0.2, 0.1))
    leg = tube(3, (0.14, 0.42, 0, 0.06), (0.16, 0.03, 0, 0.055))
    leg += spike((0.16, 0.08, -0.05), (0.2, 0.02, 0.3), 0.1)
    return (arm.bind("arm_l") + leg.bind("leg_l")).paint("ivory", 0.2, 0.6).symmetrize()


def _sword() -> Mesh:
    edge = [(-0.07, 0.1), (0.07, 0.1), (0.12, 0.6), (0, 0.82), (-0.12, 0.62), (-0.05, 0.5)]
    blade = inflate([*edge, (-0.1, 0.42)], 0.06).paint("steel", 0.5, 1)
    blade = blade.paint_faces("hair", lambda c, _: c.x > 0.01 and c.y < 0.4)
    guard = inflate(oval(0, 0.1, 0.2, 0.055, 4), 0.06).paint("iron", 0.4)
    sword = (blade + guard).with_shading("flat").rotate(rx=-5, rz=24)
    return sword.translate(-0.43, 0.52, 0.22).bind("arm_r")


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.03 * wave(t), rz=2 * wave(t, lag=0.25)),
        "head": BonePose(rz=7 * wave(t, lag=0.4), ry=8 * wave(t)),
        "arm": BonePose(rx=7 * wave(t, lag=0.15)),
    }


def _move(t: float) -> Pose:
    rattle = {
        "body": BonePose(rx=6, ry=10 * wave(t)),
        "head": BonePose(rz=11 * wave(t), y=0.025 * wave(t, 2)),
        "arm_l": BonePose(rx=40 * wave(t)),
        "arm_r": BonePose(rx=-22 * wave(t)),
    }
    return blend((1, stride(t, 42, 0.06, 6)), (1, rattle))


_WIND_UP = {
    "body": BonePose(rx=-18, ry=-45, z=-0.1, stretch_y=0.1),
    "head": BonePose(ry=35, rx=10),
    "arm_r": BonePose(rx=-40, rz=-40, x=-0.08, y=0.15, grow=0.4),
    "arm_l": BonePose(rx=-40),
    "leg_l": BonePose(rx=-40),
}
_SLASH = {
    "body": BonePose(rx=20, ry=55, z=0.28, stretch_y=-0.08),
    "head": BonePose(ry=-35, rx=-15),
    "arm_r": BonePose(rx=55, ry=10, z=0.3, y=0.25, grow=0.4),
    "arm_l": BonePose(rx=50),
    "leg_r": BonePose(z=0.32),
    "leg_l": BonePose(rx=35, z=0.15),
}
_FLINCH = {"body": BonePose(rx=-18), "head": BonePose(y=0.14, rz=18), "arm": BonePose(rz=35)}
_JOLT = {"head": BonePose(y=0.5, ry=60), "arm": BonePose(rz=60, x=0.12)}
_HEAP = {
    "body": BonePose(y=-0.18),
    "head": BonePose(x=0.3, y=-0.3, z=0.45, rx=-30, rz=-50),
    "arm": BonePose(x=0.2, y=-0.25, rx=30, ry=50),
    "leg": BonePose(y=-0.26, x=0.1, rx=-85, ry=40),
}

CLIPS = {
    "idle": Clip(1.4, _idle),
    "move": Clip(0.6, _move),
    "attack": Clip(0.9, attack_motion(_WIND_UP, _SLASH)),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _HEAP),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.4, 0)),
        head=("body", (0, 0.78, 0.05)),
        arm_l=("body", (0.2, 0.7, 0)),
        leg_l=("root", (0.14, 0.4, 0)),
    )
    return Model(_head() + _body() + _limbs() + _sword(), bones, CLIPS)
