"""The Wisp: a little indigo ghost with outstretched arms, which carries a lantern."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, layered, shake, wave
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import clip_top, oval
from ....toolkit.primitives import circle, lathe, loft, tube
from .parts import death_clip, hit_clip

_HOVER = 1.2


def _ghost() -> Mesh:
    rows = ((0.31, -0.18), (0.33, 0.12), (0.25, 0.35), (0, 0.47))
    sheet = loft([circle(0.47, -0.66, 12, 0.22, 0.22), *(circle(r, y, 12) for r, y in rows)])
    body = sheet.warp(lambda p: (p.x, p.y, p.z - 0.5 * min(0, p.y) ** 2))
    arm = tube(4, (0.2, -0.14, 0.04, 0.13), (0.44, -0.02, 0.12, 0.1), (0.62, -0.1, 0.24, 0))
    ghost = (body + arm.symmetrize()).paint("raven").emissive()
    # Glowing faces are unlit, so the gradient alone gives the ghost its form.
    ghost = ghost.shade(lambda p: 0.7 + 0.95 * p.y + 0.8 * p.x**2)
    face = DecalProjector(body, (0, 0.12, 0.03), pitch=30)
    for side in (-1, 1):
        x = side * 0.135
        face.draw(clip_top(oval(x, 0.05, 0.1, 0.125, 6), x, 0.115, side * 0.6), "ink", 0, True)
        face.draw(oval(x, 0.02, 0.04, 0.05, 4), "butter", 0.8, True)
    face.draw(oval(0, -0.16, 0.07, 0.085, 6), "ink", 0, True)
    return (ghost + face.mesh).bind_blended(1, (-0.66, "tip"), (-0.2, "body"))


def _lantern() -> Mesh:
    light = lathe(4, (0, -0.16), (0.1, -0.14), (0.13, 0.06)).paint("acid", 0.5).emissive()
    roof = lathe(4, (0.15, 0.06), (0.03, 0.15), (0, 0.3)).paint("iron", 0.4)
    return (light + roof).with_shading("flat").translate(0.55, -0.38, 0.22).bind("hover")


def _hover(t: float, lean: float) -> Pose:
    return {
        "hover": BonePose(y=0.08 * wave(t), rx=lean, rz=7 * wave(t, lag=0.3)),
        "body": BonePose(stretch_y=0.07 * wave(t, 2)),
        "tip": BonePose(x=0.09 * wave(t, 2, 0.2), y=0.05 * wave(t, 3), z=-0.008 * lean),
    }


_SWELL = {
    "hover": BonePose(z=-0.22, y=0.12, rx=-14),
    "body": BonePose(grow=0.5, y=0.18),
    "tip": BonePose(y=0.1),
}
_SPIT = {
    "hover": BonePose(z=0.2, rx=20),
    "body": BonePose(z=0.14, grow=-0.1, stretch_z=0.55),
    "tip": BonePose(z=-0.2, y=-0.1),
}
_FLINCH = {"hover": BonePose(z=-0.15, rx=-25), "body": BonePose(grow=-0.3)}
_FLARE = {"hover": BonePose(y=0.12), "body": BonePose(grow=0.4, y=0.2, stretch_y=0.3)}
_SNUFFED = {"hover": BonePose(y=0.36 - _HOVER, rz=75), "body": BonePose(grow=-1)}


def build() -> Model:
    bones = skeleton(
        hover=("root", (0, _HOVER, 0)),
        body=("hover", (0, _HOVER, 0)),
        tip=("body", (0, _HOVER - 0.4, 0)),
    )
    attack = layered(
        attack_motion(_SWELL, _SPIT, 0.7), shake("hover", BonePose(rz=8), 0.15, 0.55, 10)
    )
    clips = {
        "idle": Clip(1.6, lambda t: _hover(t, 0)),
        "move": Clip(0.9, lambda t: _hover(t, 12)),
        "attack": Clip(1.1, attack),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLARE, _SNUFFED),
    }
    return Model((_ghost() + _lantern()).translate(y=_HOVER), bones, clips)
