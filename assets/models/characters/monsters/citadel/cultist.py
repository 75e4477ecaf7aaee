"""The Cultist: a healer in a tall wine hood and a bone mask, who swings a censer of green fire."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, layered, shake, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import circle, lathe, loft, tube
from .parts import death_clip, hit_clip, spike

_HAND = (-0.6, 1.0, 0.3)


def _hood() -> Mesh:
    path = [(0, -0.26, 0, 0.22), (0, -0.04, 0, 0.37), (0, 0.28, -0.04, 0.26)]
    hood = tube(8, *path, (0, 0.5, -0.02, 0.1), (0, 0.8, 0.1, 0)).paint("garnet", 0.5, 0.9)
    mask = DecalProjector(hood, (0, 0.04, 0), pitch=8)
    mask.draw([(0, 0.27), (-0.26, 0.03), (-0.15, -0.22), (0.15, -0.22), (0.26, 0.03)], "bone", 0.9)
    for side in (-1, 1):
        eye = [(0.03, 0.02), (0.2, 0.09), (0.18, -0.06), (0.06, -0.08)]
        mask.draw([(side * x, y) for x, y in eye], "ink", 0)
    # The mask is tipped up, so that the camera sees it.
    return (hood + mask.mesh).rotate(rx=-24).translate(0, 1.32, 0.04).bind("head")


def _robe() -> Mesh:
    robe = lathe(10, (0.52, 0.02), (0.46, 0.15), (0.32, 0.6), (0.24, 1.05), notch=0.1)
    robe = robe.paint("garnet", 0.55, 0.25).paint_faces("iron", lambda c, _: c.y < 0.12)
    stole = DecalProjector(robe, (0, 0, 0))
    stole.draw([(-0.08, 0.9), (-0.09, 0.55), (0.09, 0.55), (0.08, 0.9)], "cream", 0.3)
    stole.draw([(-0.09, 0.6), (-0.13, 0.26), (0, 0.12), (0.13, 0.26), (0.09, 0.6)], "cream", 0.3)
    # The pale mantle rings the hood from above, so that the two do not merge into one dark cone.
    mantle = loft([circle(0.47, 0.88, 10, 0.2, 0.08), circle(0.16, 1.15, 10)])
    mantle = mantle.stretch(z=0.9).paint("cream", 0, 0.4)
    return (robe + stole.mesh).bind_blended(1, (0.1, "root"), (0.7, "body")) + mantle.bind("body")


def _arms() -> Mesh:
    path = [(0.22, 0.98, 0, 0.1), (0.42, 0.88, 0.08, 0.12), (0.55, 0.92, 0.24, 0.18)]
    sleeve = tube(5, *path, (0.555, 0.922, 0.246, 0)).paint("garnet", 0.4, 0.7)
    hand = tube(4, (0.53, 0.93, 0.2, 0.05), (0.6, 1.0, 0.3, 0.08), (0.66, 1.08, 0.42, 0))
    return (sleeve + hand.paint("mole", 0.6)).bind("arm_l").symmetrize()


def _censer() -> Mesh:
    chain = tube(3, (0, -0.36, 0, 0.025), (0, 0, 0, 0.025)).paint("iron")
    pot = lathe(6, (0, -0.2), (0.18, -0.09), (0.21, 0), (0.11, 0.13), (0, 0.22))
    pot = pot.paint("iron", 0.3, 0.7).paint_faces("acid", lambda c, _: 0 < c.y < 0.1, True)
    flame = spike((0, 0.04, 0.14), (0, 0.32, 0.23), 0.07).paint("acid", 0, 0.7).emissive()
    pot += flame.radial_array(3)
    return (chain + pot.with_shading("flat").translate(y=-0.52)).translate(*_HAND).bind("censer")


def _glide(t: float, sway: float, lean: float) -> Pose:
    return {
        "body": BonePose(rx=lean, rz=0.1 * sway * wave(t), y=0.001 * sway * wave(t, 2)),
        "head": BonePose(rx=-lean, rz=0.14 * sway * wave(t, lag=0.2)),
        "arm_r": BonePose(rx=0.3 * sway * wave(t, lag=-0.1)),
        "arm_l": BonePose(rx=-0.3 * sway * wave(t)),
        "censer": BonePose(rx=sway * wave(t), rz=-16),
    }


_INVOKE = {
    "body": BonePose(rx=-12, y=0.16, stretch_y=0.12),
    "head": BonePose(grow=0.15),
    "arm": BonePose(rz=25, ry=30, x=0.1, grow=0.25),
    "censer": BonePose(rz=-25, rx=20),
}
_CURSE = {
    "body": BonePose(rx=28, z=0.12, stretch_y=-0.15),
    "head": BonePose(rx=-28),
    "arm": BonePose(ry=-42, rx=-10, z=0.14, grow=0.4),
    "censer": BonePose(rx=-60),
}
_ATTACK = layered(attack_motion(_INVOKE, _CURSE), shake("censer", BonePose(rx=22), 0.2, 0.55, 6))
_FLINCH = {
    "body": BonePose(rx=-16, stretch_y=-0.1),
    "head": BonePose(rx=-14),
    "censer": BonePose(rx=-45),
}
_JOLT = {"body": BonePose(y=0.15, stretch_y=0.15), "arm": BonePose(rz=55)}
_EMPTY_ROBE = {
    "root": BonePose(stretch_y=-0.65, grow=-0.3),
    "body": BonePose(ry=25, y=-0.15),
    "head": BonePose(rx=-40, rz=30),
    "censer": BonePose(rz=-70),
}

CLIPS = {
    "idle": Clip(1.8, lambda t: _glide(t, 25, 0)),
    "move": Clip(0.9, lambda t: _glide(t, 48, 8)),
    "attack": Clip(1.3, _ATTACK),
    "hit": hit_clip(_FLINCH),
    "death": death_clip(_JOLT, _EMPTY_ROBE),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.45, 0)),
        head=("body", (0, 1.1, 0)),
        arm_l=("body", (0.22, 0.98, 0)),
        censer=("arm_r", _HAND),
    )
    return Model(_hood() + _robe() + _arms() + _censer(), bones, CLIPS)
