"""The wolf and the lioness, who run beside the hero on one rig."""

from ..toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, sphere, tube
from .parts import fierce_eyes

_HEAD_CENTRE = (0, 0.88, 0.54)
_TAIL_ROOT = (0, 0.64, -0.5)


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.02 * wave(t, 3)),
        "head": BonePose(ry=18 * wave(t), rz=6 * wave(t, lag=0.15)),
        "jaw": BonePose(rx=5 + 5 * wave(t, 6)),
        "tail": BonePose(ry=24 * wave(t, 3)),
    }


def _gallop(t: float) -> Pose:
    return {
        "body": BonePose(
            y=0.06 + 0.07 * wave(t, lag=0.1), rx=8 * wave(t, lag=0.35), stretch_z=0.08 * wave(t)
        ),
        "head": BonePose(rx=4 - 8 * wave(t, lag=0.35), y=-0.05, z=0.04),
        "jaw": BonePose(rx=12),
        "fore_l": BonePose(rx=-12 - 52 * wave(t)),
        "fore_r": BonePose(rx=-12 - 52 * wave(t, lag=0.12)),
        "hind_l": BonePose(rx=12 + 48 * wave(t, lag=0.06)),
        "hind_r": BonePose(rx=12 + 48 * wave(t, lag=-0.06)),
        "tail": BonePose(rx=-14 + 14 * wave(t, lag=0.3), ry=10 * wave(t)),
    }


_CROUCH = {
    "body": BonePose(y=-0.13, z=-0.18, rx=10, stretch_z=-0.12),
    "head": BonePose(rx=-26),
    "jaw": BonePose(rx=48),
    "fore": BonePose(rx=-58),
    "hind": BonePose(rx=-35),
    "tail": BonePose(rx=30),
}
_BITE = {
    "body": BonePose(y=0.1, z=0.38, rx=4, stretch_z=0.16),
    "head": BonePose(rx=14, z=0.08, grow=0.2),
    "fore": BonePose(rx=-55),
    "hind": BonePose(rx=52),
    "tail": BonePose(rx=-20),
}
_REAR = {
    "body": BonePose(y=0.2, z=-0.15, rx=-38),
    "head": BonePose(rx=22),
    "jaw": BonePose(rx=40),
    "fore": BonePose(rx=-65, rz=35, grow=0.1),
    "hind": BonePose(rx=25),
    "tail": BonePose(rx=40),
}
_MAUL = _BITE | {"jaw": BonePose(rx=35), "head": BonePose(), "fore": BonePose(rx=-68, grow=0.3)}


def _legs(swatch: str, r: float) -> Mesh:
    def leg(bend: float, thigh: float) -> Mesh:
        limb = tube(
            4,
            (0, 0.07, 0, r * 0.8),
            (0, 0.28, -bend, r * 0.85),
            (0, 0.52, 0, thigh),
            (-0.06, 0.7, 0, 0),
        )
        paw = lathe(4, (0, 0), (r * 1.35, 0.03), (0, 0.17)).stretch(z=1.35).translate(z=0.03)
        return limb.paint(swatch, 0.4, 0.9) + paw.paint("cyan", 0.4).emissive()

    fore = leg(0, r * 1.35).translate(0.17, 0, 0.25).bind("fore_l")
    return (fore + leg(0.09, r * 1.9).translate(0.16, 0, -0.36).bind("hind_l")).symmetrize()


def _hunter(body: Mesh, head: Mesh, jaw: Mesh, tail: Mesh, attack: Clip) -> Model:
    """Assembles a hunter. The head and the tail are each modelled about their own origin."""
    bones = skeleton(
        body=("root", (0, 0.58, 0)),
        head=("body", (0, 0.75, 0.4)),
        jaw=("head", (0, 0.78, 0.62)),
        tail=("body", _TAIL_ROOT),
        fore_l=("body", (0.17, 0.54, 0.25)),
        hind_l=("body", (0.16, 0.54, -0.36)),
    )
    mesh = body + (head.bind("head") + jaw.bind("jaw")).rotate(rx=-14).translate(*_HEAD_CENTRE)
    mesh += tail.translate(*_TAIL_ROOT).bind("tail")
    clips = {"idle": Clip(2.4, _idle), "move": Clip(0.45, _gallop), "attack": attack}
    return Model(mesh, bones, clips)


def _trunk(chest: float) -> Mesh:
    path = [(0, 0.6, -0.58, 0), (0, 0.6, -0.42, 0.19), (0, 0.6, -0.15, 0.17), (0, 0.58, 0.2, chest)]
    return tube(6, *path, (0, 0.82, 0.5, 0.15))


def _jaw(length: float, r: float) -> Mesh:
    jaw = tube(4, (0, -0.13, 0.08, r), (0, -0.16, length - 0.05, r * 0.6), (0, -0.15, length, 0))
    return jaw.paint("white", 0.6)


def wolf() -> Model:
    body = _trunk(0.25).paint("ghost", 0.9, 0.1).paint_faces("shark", lambda c, n: n.y > 0.6)
    tuft = cone(0.15, 0.42, 3).translate(y=0.08).rotate(rx=-52).paint("white", 0.5, 1.2)
    ruff = join(tuft.rotate(rz=45 * i) for i in range(8)).rotate(rx=-25).translate(0, 0.74, 0.42)
    skull = sphere(0.24, 8, 4).stretch(1.12, 0.95, 1).paint("ghost", 0.8, 0.1)
    snout = tube(5, (0, -0.04, 0.12, 0.14), (0, -0.06, 0.42, 0.075), (0, -0.06, 0.45, 0))
    ear = cone(0.12, 0.3, 3).rotate(ry=60).with_shading("flat").paint("shark", 0.5, 0.1)
    ear = (
        ear.paint_faces("snow", lambda _, n: n.z > 0.5).rotate(rz=-16).translate(0.13, 0.13, -0.05)
    )
    fang = cone(0.028, 0.1, 3).rotate(rx=180).translate(0.055, -0.1, 0.35).paint("snow")
    head = skull + snout.paint("white", 0.7, 1.2) + (ear + fang).symmetrize()
    head += sphere(0.055, 4, 3).translate(0, -0.01, 0.44).paint("ink")
    head += fierce_eyes(skull, (0, 0, 0), 24, 33, 0.075)
    tail = tube(
        5, (0, 0, 0, 0.05), (0, 0.06, -0.22, 0.14), (0, 0.14, -0.42, 0.12), (0, 0.3, -0.64, 0)
    )
    tail = tail.paint("shark", 0.4).paint_faces("cyan", lambda c, _: c.z < -0.42, True)
    body = (body + ruff).bind("body") + _legs("ghost", 0.075)
    return _hunter(body, head, _jaw(0.4, 0.1), tail, Clip(0.5, attack_motion(_CROUCH, _BITE)))


def lioness() -> Model:
    body = _trunk(0.26).stretch(x=1.1).paint("ivory", 0.9, 0.45)
    marks = DecalProjector(body, (0, 0.6, 0), pitch=90)
    for z, r in ((0.1, 0.1), (-0.13, 0.08), (-0.33, 0.065)):
        marks.draw(oval(0, -z, r * 0.8, r * 1.15, 4), "cyan", 0.2, True)
    skull = sphere(0.26, 8, 5).stretch(1.1, 0.95, 1).paint("ivory", 0.9, 0.45)
    muzzle = tube(6, (0, -0.06, 0.14, 0.15), (0, -0.07, 0.33, 0.115), (0, -0.07, 0.37, 0))
    ear = inflate(oval(0.2, 0.23, 0.1, 0.105, 6), 0.05).paint("ivory", 0.4, 0.2)
    ear += inflate(oval(0.2, 0.23, 0.055, 0.06, 4), 0.02).translate(z=0.04).paint("shark", 0.4)
    nose = inflate([(-0.07, 0.035), (0, -0.05), (0.07, 0.035)], 0.035).rotate(rx=-35)
    head = skull + muzzle.paint("snow") + ear.translate(z=-0.04).symmetrize()
    head += nose.translate(0, 0, 0.35).paint("indigo") + fierce_eyes(
        skull, (0, 0, 0), 20, 30, 0.075
    )
    tail = tube(
        3, (0, 0, 0, 0.055), (0, -0.06, -0.26, 0.045), (0, 0.04, -0.48, 0.04), (0, 0.2, -0.56, 0.04)
    )
    tuft = lathe(4, (0, 0), (0.1, 0.1), (0, 0.28)).translate(0, 0.15, -0.56)
    tail = tail.paint("ivory", 0.4, 0.6) + tuft.paint("cyan", 0.2).emissive()
    body = (body + marks.mesh).bind("body") + _legs("ivory", 0.088)
    return _hunter(body, head, _jaw(0.33, 0.11), tail, Clip(0.6, attack_motion(_REAR, _MAUL)))
