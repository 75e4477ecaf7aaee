"""The Thornhound: a russet wolf with tall ears, a brush of a tail and a ruff of thorny leaves."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, wave
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import star
from ....toolkit.primitives import loft, tube
from .parts import barrel, death_clip, glare, hit_clip, resized, spike


def _ruff(r: float, leaves: int) -> Mesh:
    """Builds a shallow cup of leaves that opens upward, in two triangles a leaf."""
    rim = [(x, r * 0.2, z) for x, z in star(r, r * 0.55, leaves)]
    return loft([rim, [(0, 0, 0)]]).paint("pine", 0, 0.8).with_shading("sky")


def _body() -> Mesh:
    path = [(0, 0.55, -0.52, 0), (0, 0.56, -0.38, 0.27), (0, 0.58, -0.16, 0.2)]
    trunk = tube(5, *path, (0, 0.55, 0.12, 0.33), (0, 0.74, 0.38, 0.16)).paint("hair", 0.5, 1.3)
    spine = [(0.75, 0.04, 0.28), (0.66, -0.14, 0.26)]
    thorns = join(spike((0, y, z), (0, y + h, z - 0.17), 0.075) for y, z, h in spine)
    ruff = _ruff(0.54, 7).two_sided().rotate(rx=36).translate(0, 0.72, 0.32)
    parts = trunk + thorns.paint("pine", 0, 0.6) + ruff
    return parts.bind("body")


def _head() -> Mesh:
    skull = barrel(6, (0, -0.16), (0.22, 0), (0.12, 0.17), (0.07, 0.36), (0, 0.4)).stretch(y=0.75)
    skull = skull.paint("hair", 0.5, 1.1).paint_faces("cream", lambda c, _: c.z > 0.17)
    skull = skull.paint_faces("ink", lambda c, _: c.z > 0.36)
    ear = spike((0.11, 0.05, -0.02), (0.24, 0.38, -0.04), 0.115).paint("hair", 0.9, -0.4)
    fang = spike((0.055, -0.01, 0.22), (0.08, -0.13, 0.27), 0.03).paint("ivory", 0.8)
    eyes = glare(skull, (0, 0, 0.02), 42, 44, 0.06, "butter", None)
    jaw = spike((0, -0.1, 0), (0, -0.11, 0.38), 0.09).paint("wine", 0.1, 0.8).bind("jaw")
    head = (skull + (ear + fang).symmetrize() + eyes).bind("head") + jaw
    return head.scale(1.65).translate(0, 0.9, 0.48)


def _limbs() -> Mesh:
    fore = tube(3, (0.33, -0.04, 0.28, 0), (0.31, 0.16, 0.18, 0.12), (0.12, 0.58, 0.16, 0.13))
    hind = tube(3, (0.33, -0.04, -0.42, 0), (0.31, 0.16, -0.48, 0.12), (0.12, 0.55, -0.38, 0.14))
    legs = (fore.bind("fore_l") + hind.bind("hind_l")).paint("hair", -0.4, 0.6).symmetrize()
    tail = tube(3, (0, 0.6, -0.44, 0.06), (0, 0.92, -0.64, 0.2), (0, 1.3, -0.56, 0))
    return legs + tail.paint("hair", 0.4).paint_faces("cream", lambda c, _: c.y > 0.95).bind("tail")


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(stretch_y=0.025 * wave(t, 2)),
        "head": BonePose(ry=16 * wave(t)),
        "jaw": BonePose(rx=8 + 6 * wave(t, 4)),
        "tail": BonePose(ry=20 * wave(t, 2)),
    }


def _gallop(t: float) -> Pose:
    return {
        "body": BonePose(
            y=0.05 + 0.07 * wave(t, lag=0.1), rx=9 * wave(t, lag=0.35), stretch_z=0.1 * wave(t)
        ),
        "head": BonePose(rx=-9 * wave(t, lag=0.35)),
        "jaw": BonePose(rx=16),
        "fore_l": BonePose(rx=-10 - 50 * wave(t)),
        "fore_r": BonePose(rx=-10 - 50 * wave(t, lag=0.12)),
        "hind_l": BonePose(rx=8 + 46 * wave(t, lag=0.06)),
        "hind_r": BonePose(rx=8 + 46 * wave(t, lag=-0.06)),
        "tail": BonePose(rx=-15 + 16 * wave(t, lag=0.3)),
    }


_CROUCH = {
    "body": BonePose(y=-0.16, z=-0.3, rx=16, stretch_z=-0.22),
    "head": BonePose(rx=-48, grow=0.25),
    "jaw": BonePose(rx=58),
    "fore": BonePose(rx=-70, rz=30),
    "hind": BonePose(rx=-45, rz=22),
    "tail": BonePose(rx=35, grow=0.3),
}
_LEAP = {
    "body": BonePose(y=0.35, z=0.45, rx=-8, stretch_z=0.25),
    "head": BonePose(rx=20, grow=0.35),
    "fore": BonePose(rx=-70, rz=15),
    "hind": BonePose(rx=65),
    "tail": BonePose(rx=-30),
}
_FLINCH = {"body": BonePose(z=-0.1, stretch_z=-0.18), "head": BonePose(rx=-22, ry=20)}
_HOWL = {"body": BonePose(rx=-30, y=0.15), "head": BonePose(rx=-35), "jaw": BonePose(rx=45)}
_KINDLING = {
    "body": BonePose(y=-0.35, rz=20),
    "head": BonePose(z=0.2, y=-0.2, rz=60),
    "fore": BonePose(x=0.12, rz=85),
    "hind": BonePose(x=0.12, rz=85),
    "tail": BonePose(z=-0.12, rz=80),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, 0.55, 0)),
        head=("body", (0, 0.72, 0.38)),
        jaw=("head", (0, 0.68, 0.52)),
        tail=("body", (0, 0.55, -0.48)),
        fore_l=("body", (0.12, 0.53, 0.18)),
        hind_l=("body", (0.08, 0.52, -0.4)),
    )
    clips = {
        "idle": Clip(1.6, _idle),
        "move": Clip(0.45, _gallop),
        "attack": Clip(0.9, attack_motion(_CROUCH, _LEAP, 0.68)),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_HOWL, _KINDLING, 0.6),
    }
    return resized(Model(_body() + _head() + _limbs(), bones, clips), 0.88)
