"""The Drowned: a hunched, pallid fisherman in an ochre sou'wester, with long arms."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import circle, lathe, loft, tube
from .parts import death_clip, hit_clip, sheet


def _torso() -> Mesh:
    rings = [(0.21, 0.0), (0.32, 0.42), (0.36, 0.6), (0.24, 0.74), (0, 0.8)]
    shirt = lathe(5, *rings).paint("navy", 0.2, 1)
    shirt = shirt.paint_faces("white", lambda c, _: 0.42 < c.y < 0.6)
    return shirt.stretch(1.2, 1, 0.9).rotate(rx=20).translate(0, 0.56, -0.2).bind("body")


def _head() -> Mesh:
    skull = lathe(6, (0, -0.26), (0.2, -0.14), (0.25, 0.1), (0, 0.24)).paint("moon", 0.2, 0.8)
    face = DecalProjector(skull, (0, 0, 0), pitch=8)
    for x in (-0.1, 0.1):
        face.draw(oval(x, 0.02, 0.088, 0.088, 5), "ink", 0.2)
        face.draw(oval(x, 0.015, 0.046, 0.046, 4), "acid", 1, emissive=True)
    face.draw([(-0.08, -0.2), (-0.05, -0.1), (0.05, -0.1), (0.08, -0.2)], "ink", 0.2)
    # The brim is short over the face and long over the neck.
    brim = [(x, y + 0.2 * z, z - 0.1) for x, y, z in circle(0.38, 0.12, 7)]
    hat = loft([brim, circle(0.22, 0.2, 7), circle(0, 0.42, 1)]).paint("dune", 0.1, 0.55)
    # The face is tipped up, so that the camera sees it despite the hunch.
    return (
        (skull + face.mesh + hat.with_shading("flat"))
        .rotate(rx=-26)
        .translate(0, 1.34, 0.3)
        .bind("head")
    )


def _limbs() -> Mesh:
    arm = tube(4, (0.27, 1.17, 0, 0.12), (0.5, 0.86, 0.12, 0.09), (0.47, 0.54, 0.42, 0.125))
    fingers = join(
        sheet((x - 0.055, 0.6, 0.44), (x + spread, 0.32, 0.7), (x + 0.055, 0.6, 0.44))
        for x, spread in ((0.39, -0.08), (0.47, 0), (0.55, 0.08))
    )
    palm = tube(4, (0.47, 0.54, 0.42, 0.125), (0.46, 0.45, 0.52, 0))
    reach = (arm + palm + fingers).paint("moon", 0.7, 0).bind("arm_l")
    leg = tube(3, (0.12, 0.66, -0.18, 0.14), (0.19, 0.32, -0.04, 0.12), (0.18, 0.02, -0.14, 0.08))
    foot = sheet((0.1, 0.03, -0.18), (0.21, 0.03, 0.16), (0.28, 0.03, -0.16))
    stance = leg.paint("slate", 0.5, 0.9) + foot.paint("moon", 0, 0)
    return (reach + stance.bind("leg_l")).symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(rx=3 * wave(t), rz=3 * wave(t, lag=0.25)),
        "head": BonePose(rz=10 * wave(t, lag=0.4)),
        "arm": BonePose(rx=-6 * wave(t, lag=0.15)),
    }


def _shamble(t: float) -> Pose:
    step = wave(t)
    return {
        "body": BonePose(y=0.03 * wave(t, 2, 0.25), rx=5, rz=9 * step, ry=9 * step),
        "head": BonePose(rz=-14 * wave(t, lag=0.15)),
        "arm_l": BonePose(rx=-28 + 18 * wave(t, lag=0.1)),
        "arm_r": BonePose(rx=-16 - 18 * wave(t, lag=0.1)),
        "leg_l": BonePose(rx=-32 * step, y=0.07 * max(0, wave(t, lag=-0.25))),
        "leg_r": BonePose(rx=22 * step),
    }


_RAISE = {
    "body": BonePose(rx=-28, stretch_y=0.1),
    "head": BonePose(rx=12),
    "arm": BonePose(rx=-105, ry=25, grow=0.2),
}
_SWIPE = {
    "body": BonePose(rx=32, z=0.2),
    "head": BonePose(rx=-22),
    "arm": BonePose(rx=-58, ry=-32, grow=0.3),
    "leg_l": BonePose(rx=-25, z=0.2),
    "leg_r": BonePose(rx=22, z=0.2),
}
_FLINCH = {"body": BonePose(rx=-20), "head": BonePose(rx=-18), "arm": BonePose(rz=28)}
# It falls on its face in one piece, so that the clip played backwards shows it getting up.
_PRONE = {
    "body": BonePose(rx=66, y=-0.36, z=-0.1),
    "head": BonePose(rx=-20, rz=30),
    "arm": BonePose(rx=-118, rz=35),
    "leg": BonePose(rx=78, y=-0.38, z=-0.1, rz=14),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.6, -0.18)),
        head=("body", (0, 1.22, 0.18)),
        arm_l=("body", (0.3, 1.15, 0)),
        leg_l=("root", (0.12, 0.62, -0.18)),
    )
    clips = {
        "idle": Clip(1.8, _idle),
        "move": Clip(0.9, _shamble),
        "attack": Clip(1.0, attack_motion(_RAISE, _SWIPE)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _PRONE, 0.7),
    }
    return Model(_torso() + _head() + _limbs(), bones, clips)
