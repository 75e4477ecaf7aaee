"""The Wisp: a violet ghost-flame that has burst the top of its lantern."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, layered, shake, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import clip_top, oval
from ....toolkit.primitives import lathe, tube
from .parts import death_clip, hit_clip

_HOVER = 1.2


def _flame() -> Mesh:
    path = [(0.0, -0.28, 0, 0.0), (0, -0.19, 0, 0.22), (0, 0, 0, 0.31), (0, 0.2, -0.04, 0.25)]
    path += [(0.05, 0.4, -0.12, 0.14), (-0.05, 0.58, -0.2, 0.07), (0.06, 0.8, -0.26, 0)]
    core = tube(7, *path)
    tongue = tube(4, (0.15, 0.08, -0.08, 0.12), (0.29, 0.3, -0.14, 0.08), (0.27, 0.56, -0.2, 0))
    flame = (core + tongue + tongue.mirror().translate(y=-0.07)).paint("grape").emissive()
    # Glowing faces are unlit, so the gradient alone gives the flame its form and lights its face.
    flame = flame.shade(lambda p: 0.8 + 0.6 * p.z - 0.3 * abs(p.x) - 0.15 * p.y)
    face = DecalProjector(core, (0, 0.03, 0), pitch=32)
    for side in (-1, 1):
        x = side * 0.125
        face.draw(clip_top(oval(x, 0.06, 0.085, 0.115, 6), x, 0.115, side * 0.6), "ink", 0, True)
    face.draw(oval(0, -0.13, 0.06, 0.085, 6), "ink", 0, True)
    return (flame + face.mesh).bind_blended(1, (0.22, "flame"), (0.7, "tip"))


def _cage() -> Mesh:
    dish = lathe(6, (0, -0.56), (0.1, -0.42), (0.36, -0.32), (0.36, -0.26), (0, -0.28))
    foot, belly = (0, -0.28, 0.32, 0.04), (0, 0, 0.43, 0.04)
    whole = tube(3, foot, belly, (0, 0.3, 0.36, 0.035), (0, 0.42, 0.26, 0))
    snapped = tube(3, foot, (0, -0.06, 0.42, 0.04), (0, 0.12, 0.56, 0))
    # No bar crosses the face.
    bars = join(whole.rotate(ry=yaw) for yaw in (60, 120, 180, 240)) + snapped.rotate(ry=300)
    lid = lathe(6, (0, 0), (0.23, 0), (0.07, 0.13), (0, 0.14))
    loop = [(-0.04, -0.09), (-0.09, 0.02), (0, 0.09), (0.09, 0.02), (0.04, -0.09)]
    handle = tube(3, *((x, 0.2 + y, 0, 0.022) for x, y in loop))
    # The lid hangs off one side, because it would hide the flame from the camera if it sat on top.
    roof = (lid + handle).rotate(rz=-48).translate(0.36, 0.33, -0.06)
    return (dish + bars + roof).paint("steel", 0.35, 0.85).with_shading("flat").bind("cage")


def _hover(t: float, lean: float) -> Pose:
    return {
        "cage": BonePose(y=0.08 * wave(t), rx=lean, rz=7 * wave(t, lag=0.3)),
        "flame": BonePose(stretch_y=0.07 * wave(t, 2)),
        "tip": BonePose(x=0.09 * wave(t, 2, 0.2), y=0.05 * wave(t, 3), z=-0.018 * lean),
    }


_SWELL = {
    "cage": BonePose(z=-0.22, y=0.12, rx=-14),
    "flame": BonePose(grow=0.7, y=0.18),
    "tip": BonePose(y=0.1),
}
_SPIT = {
    "cage": BonePose(z=0.2, rx=20),
    "flame": BonePose(z=0.14, grow=-0.1, stretch_z=0.55),
    "tip": BonePose(z=-0.2, y=-0.1),
}
_FLINCH = {"cage": BonePose(z=-0.15, rx=-25), "flame": BonePose(grow=-0.3)}
_FLARE = {"cage": BonePose(y=0.12), "flame": BonePose(grow=0.4, y=0.2, stretch_y=0.3)}
_SNUFFED = {"cage": BonePose(y=0.36 - _HOVER, rz=75), "flame": BonePose(grow=-1)}


def build() -> Model:
    bones = skeleton(
        cage=("root", (0, _HOVER, 0)),
        flame=("cage", (0, _HOVER, 0)),
        tip=("flame", (0, _HOVER + 0.4, -0.12)),
    )
    attack = layered(
        attack_motion(_SWELL, _SPIT, 0.7), shake("cage", BonePose(rz=8), 0.15, 0.55, 10)
    )
    clips = {
        "idle": Clip(1.6, lambda t: _hover(t, 0)),
        "move": Clip(0.9, lambda t: _hover(t, 12)),
        "attack": Clip(1.1, attack),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLARE, _SNUFFED),
    }
    return Model((_flame() + _cage()).translate(y=_HOVER), bones, clips)
