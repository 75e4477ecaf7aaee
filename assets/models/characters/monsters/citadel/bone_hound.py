"""The Bone Hound: a russet pack hunter with a skull for a face, tall ears and bare ribs."""

from ....toolkit.animation import STRIKE_TIME, BonePose, Clip, Pose, blend, keyframes, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import oval
from ....toolkit.primitives import convex_hull, tube
from .parts import death_clip, hit_clip, spike


def _head() -> Mesh:
    half = [(0.16, 0.15, -0.08), (0.17, 0.15, 0.08), (0.22, -0.06, 0.04), (0.14, -0.08, -0.1)]
    half += [(0.06, 0.01, 0.46), (0.08, -0.08, 0.46)]
    skull = convex_hull((side * x, y, z) for x, y, z in half for side in (-1, 1))
    skull = skull.paint("ivory", 0.4, 0.9)
    # The face is drawn from above, because that is where the camera is.
    eye = DecalProjector(skull, (0, 0.1, 0.14), pitch=65)
    eye.draw([(0.025, -0.03), (0.15, 0.09), (0.145, -0.03), (0.07, -0.095)], "ink", 0)
    eye.draw(oval(0.095, -0.015, 0.03, 0.04, 4), "acid", 1, emissive=True)
    nose = DecalProjector(skull, (0, 0.02, 0.41), pitch=65)
    nose.draw([(0, 0.07), (-0.055, -0.04), (0.055, -0.04)], "ink", 0)
    ear = spike((0.14, 0.1, -0.08), (0.26, 0.44, -0.1), 0.12).paint("bog", 0.2)
    fang = spike((0.08, -0.06, 0.36), (0.09, -0.2, 0.38), 0.04).paint("ivory", 0.8)
    head = (skull + (eye.mesh + ear + fang).symmetrize() + nose.mesh).bind("head")
    jaw = tube(3, (0, -0.12, 0, 0.15), (0, -0.17, 0.38, 0.07), (0, -0.12, 0.43, 0))
    jaw = jaw.paint("ivory", 0.1, 0.4).paint_faces("garnet", lambda _, n: n.y > 0.3)
    return (head + jaw.bind("jaw")).scale(1.4).translate(0, 0.68, 0.36)


def _body() -> Mesh:
    path = [(0, 0.44, -0.62, 0), (0, 0.44, -0.46, 0.23), (0, 0.45, -0.22, 0.14)]
    trunk = tube(6, *path, (0, 0.45, 0.14, 0.29), (0, 0.55, 0.38, 0.22), (0, 0.55, 0.42, 0))
    ribs = join(spike((0, y, z), (0.34, y - 0.14, z), 0.075) for z, y in ((0.1, 0.7), (-0.1, 0.63)))
    trunk = trunk.paint("hair", 0.6, 1.3) + ribs.symmetrize().paint("ivory", 0.6, 1)
    tail = tube(3, (0, 0.48, -0.55, 0.07), (0, 0.78, -0.7, 0.12), (0, 1.08, -0.58, 0))
    return trunk.bind("body") + tail.paint("ivory", 0.2).bind("tail")


def _legs() -> Mesh:
    """Builds the legs in pairs, since a bound moves each pair together and needs only two bones."""
    fore = tube(3, (0.17, 0.48, 0.18, 0.13), (0.3, 0.25, 0.1, 0.1), (0.28, 0.03, 0.2, 0.08))
    fore += spike((0.27, 0.04, 0.14), (0.29, 0.01, 0.38), 0.08)
    hind = tube(3, (0.1, 0.48, -0.45, 0.14), (0.29, 0.27, -0.36, 0.12), (0.25, 0.03, -0.56, 0.08))
    hind += spike((0.24, 0.04, -0.6), (0.26, 0.01, -0.36), 0.08)
    return (fore.bind("fore") + hind.bind("hind")).paint("hair", 0.2, 1).symmetrize()


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.012 * wave(t, 2)),
        "head": BonePose(ry=12 * wave(t)),
        "jaw": BonePose(rx=10 + 8 * wave(t, 3)),
        "tail": BonePose(ry=22 * wave(t, 2)),
    }


def _bound(t: float) -> Pose:
    return {
        "body": BonePose(y=0.07 + 0.07 * wave(t), rx=-9 * wave(t, lag=-0.25)),
        "head": BonePose(rx=9 * wave(t, lag=-0.2)),
        "jaw": BonePose(rx=14 + 10 * wave(t)),
        "fore": BonePose(rx=-52 * wave(t)),
        "hind": BonePose(rx=48 * wave(t, lag=-0.08)),
        "tail": BonePose(rx=24 * wave(t, lag=0.2)),
    }


_CROUCH = {
    "body": BonePose(z=-0.3, y=-0.1, rx=12, stretch_z=-0.25),
    "head": BonePose(rx=-42, grow=0.25),
    "jaw": BonePose(rx=48),
    "fore": BonePose(rx=-62),
    "hind": BonePose(rx=-15),
    "tail": BonePose(rx=50, grow=0.3),
}
_LEAP = {
    "body": BonePose(z=0.25, y=0.42, rx=-18, stretch_z=0.15),
    "head": BonePose(rx=-15, grow=0.3),
    "jaw": BonePose(rx=60),
    "fore": BonePose(rx=-70),
    "hind": BonePose(rx=65),
}
_BITE = {
    "body": BonePose(z=0.6, y=0.15, rx=12, stretch_z=0.1),
    "head": BonePose(rx=8, grow=0.35),
    "fore": BonePose(rx=-45),
    "hind": BonePose(rx=55),
}
_ATTACK = keyframes(
    (0, {}),
    (0.3, _CROUCH),
    (0.45, blend((1.08, _CROUCH))),
    (0.54, _LEAP),
    (STRIKE_TIME, _BITE),
    (0.74, {"body": BonePose(z=0.55), "head": BonePose(ry=22, grow=0.2)}),
    (1, {}),
)
_FLINCH = {
    "body": BonePose(z=-0.12, stretch_z=-0.18),
    "head": BonePose(rx=-20, ry=25),
    "jaw": BonePose(rx=30),
}
_JOLT = {"body": BonePose(y=0.25, rx=-25), "head": BonePose(rx=-25), "jaw": BonePose(rx=45)}
_FALLEN = {
    "body": BonePose(y=-0.22, rz=88),
    "head": BonePose(z=0.2, rz=-50),
    "jaw": BonePose(rx=35),
    "fore": BonePose(rx=-30),
    "hind": BonePose(rx=30),
}

CLIPS = {
    "idle": Clip(1.4, _idle),
    "move": Clip(0.42, _bound),
    "attack": Clip(0.9, _ATTACK, grounded=True),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _FALLEN),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.45, 0)),
        head=("body", (0, 0.54, 0.34)),
        jaw=("head", (0, 0.44, 0.42)),
        fore=("body", (0, 0.45, 0.18)),
        hind=("body", (0, 0.45, -0.45)),
        tail=("body", (0, 0.48, -0.55)),
    )
    return Model(_head() + _body() + _legs(), bones, CLIPS)
