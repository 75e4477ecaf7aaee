"""The Mosquito: a thin, pale flier with a long proboscis and splayed legs."""

from ....toolkit.animation import BonePose, Clip, Pose, attack_motion, layered, wave
from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import plume, sphere, tube
from .parts import death_clip, hit_clip, spike

_HOVER = 1.1


def _body() -> Mesh:
    path = [(0, 0, -0.12, 0.05), (0, 0.05, 0.02, 0.14), (0, 0.02, 0.2, 0.09), (0, 0, 0.32, 0)]
    thorax = tube(5, *path).paint("cream", 0.2, 1)
    eyes = sphere(0.085, 4, 3).paint("garnet", 0.4, 1).translate(0.085, 0.07, 0.22).symmetrize()
    proboscis = spike(0.055, 0.56, (0, 0.01, 0.26), (0, -0.15, 1)).paint("cream", 0.9, 0.9)
    path = [(0, 0, -0.08, 0.05), (0, 0.02, -0.22, 0.11), (0, 0.03, -0.32, 0.12)]
    abdomen = tube(5, *path, (0, 0.03, -0.43, 0.1), (0, 0.02, -0.52, 0.07), (0, 0, -0.68, 0))
    abdomen = abdomen.paint("cream", 0.3, 0.9).paint_faces(
        "wine", lambda c, _: -0.32 < c.z < -0.22 or -0.52 < c.z < -0.43
    )
    return (thorax + eyes + proboscis + abdomen).bind("body")


def _limbs() -> Mesh:
    # The legs are far thicker than life, so that they are still a pixel wide in the game.
    leg = tube(3, (0.06, -0.03, 0, 0.025), (0.32, 0.02, 0, 0.04), (0.5, -0.34, 0, 0))
    legs = join(leg.rotate(ry=yaw).translate(z=0.04) for yaw in (-48, -8, 52))
    wing = plume(0.62, 0.26, 0.02).paint("moon", 0.1, 0.8, axis=2)
    wing = wing.rotate(rx=-18, ry=112).translate(0.05, 0.15, 0.03)
    return (legs.paint("cream", 0, 0.3).bind("legs") + wing.bind("wing_l")).symmetrize()


def _flap(t: float, beats: int) -> Pose:
    return {"wing": BonePose(rz=24 * wave(t, beats))}


def _hover(t: float, beats: int, lean: float) -> Pose:
    return _flap(t, beats) | {
        "body": BonePose(y=0.06 * wave(t), x=0.05 * wave(t, lag=0.25), rz=7 * wave(t), rx=lean),
        "legs": BonePose(rx=1.5 * lean + 7 * wave(t, lag=0.2)),
    }


_DRAW_BACK = {
    "body": BonePose(z=-0.55, y=0.4, rx=-22, stretch_z=-0.15, grow=0.2),
    "wing": BonePose(ry=-30, grow=0.25),
    "legs": BonePose(rx=-15, grow=0.25),
}
_DART = {
    "body": BonePose(z=0.55, y=-0.25, rx=16, stretch_z=0.35),
    "wing": BonePose(ry=42),
    "legs": BonePose(rx=50, grow=-0.2),
}
_FLINCH = {"body": BonePose(z=-0.18, rx=-25, rz=20), "legs": BonePose(grow=-0.25)}
_SWATTED = {
    "body": BonePose(y=0.18 - _HOVER, rz=180, ry=70),
    "wing": BonePose(rz=-18),
    "legs": BonePose(stretch_y=0.4, grow=-0.2),
}


def build() -> Model:
    bones = skeleton(
        body=("root", (0, _HOVER, 0)),
        wing_l=("body", (0.05, _HOVER + 0.15, 0.03)),
        legs=("body", (0, _HOVER, 0.04)),
    )
    clips = {
        "idle": Clip(1.0, lambda t: _hover(t, 10, 0)),
        "move": Clip(0.5, lambda t: _hover(t, 5, 10)),
        "attack": Clip(0.75, layered(attack_motion(_DRAW_BACK, _DART, 0.7), lambda t: _flap(t, 7))),
        "hit": hit_clip(_FLINCH),
        "death": death_clip(_FLINCH, _SWATTED, 0.5),
    }
    return Model((_body() + _limbs()).translate(y=_HOVER), bones, clips)
