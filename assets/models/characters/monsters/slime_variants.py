"""The Slime's variants. From above, their silhouettes are a tadpole, a mound and a horned helmet."""

from ...toolkit.animation import BonePose, Clip, Pose, wave
from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh
from ...toolkit.model import Model
from ...toolkit.outlines import clip_top, oval
from ...toolkit.primitives import cone, lathe, sphere, tube
from . import slime
from .slime_clips import CLIPS, hop


def _darting_move(t: float) -> Pose:
    return {
        "root": BonePose(
            y=0.07 + 0.07 * wave(t, 2), stretch_z=0.12 * wave(t, 2, 0.1), ry=-7 * wave(t)
        ),
        "tip": BonePose(ry=32 * wave(t, lag=0.15)),
    }


def darting() -> Model:
    """Builds the Darting Slime: a pink drop blown over backward, which sheds drops as it goes."""
    head = [(0, 0.26, 0.5, 0), (0, 0.28, 0.38, 0.26), (0, 0.33, 0.12, 0.39), (0, 0.36, -0.16, 0.34)]
    tail = [(0, 0.44, -0.38, 0.19), (0, 0.58, -0.56, 0.09)]
    body = tube(10, *head, *tail, (0, 0.84, -0.66, 0)).paint("magenta", 0.4, 1.2)
    drop = sphere(0.1, 4, 3).stretch(z=1.5).translate(0.26, 0.4, -0.66).paint("magenta", 0.8)
    eye = DecalProjector(body, (0, 0.33, 0.12), pitch=50)
    eye.draw(clip_top(oval(0.16, 0.04, 0.14, 0.16), 0.16, 0.14, 0.55), "snow", emissive=True)
    eye.draw(oval(0.14, 0.01, 0.07, 0.09, 5), "ink", 0.3)
    eye.draw([(0, -0.17), (0.13, -0.15), (0, -0.27)], "ink", 0.3)
    mesh = body.bind_blended(2, (-0.7, "tip"), (-0.2, "body"))
    mesh += (drop.bind("tip") + eye.mesh.bind("body")).symmetrize()
    mesh += slime.droplets("magenta", 0.6).translate(y=0.06)
    return Model(
        mesh, slime.bones(tip=(0, 0.33, -0.25)), CLIPS | {"move": Clip(0.45, _darting_move)}
    )


def _small_slime() -> Mesh:
    """Builds one of the small slimes that a Great Slime splits into. It looks both ways."""
    drop = lathe(8, (0.3, -0.14), (0.38, 0.12), (0.24, 0.38), (0, 0.66)).paint("grape", 0.4, 1.2)
    eyes = Mesh()
    for yaw in (0, 180):
        eye = DecalProjector(drop, (0, 0.1, 0), pitch=30, yaw=yaw)
        eye.draw(oval(0.13, 0.03, 0.105, 0.12, 5), "snow", emissive=True)
        eye.draw(oval(0.12, 0.02, 0.055, 0.07, 4), "ink", 0.3)
        eyes += eye.mesh
    return drop + eyes.symmetrize()


def great() -> Model:
    """Builds the Great Slime: a raspberry jelly with a wide mouth and a small slime on top."""
    profile = [(0.9, 0), (1.03, 0.22), (0.93, 0.62), (0.68, 0.96), (0.34, 1.16), (0, 1.2)]
    mound = lathe(16, *profile).paint("candy", -0.15, 0.8)
    eye = DecalProjector(mound, (0, 0.35, 0), pitch=34)
    eye.draw(clip_top(oval(0.33, 0.17, 0.2, 0.19), 0.33, 0.25, 0.5), "snow", emissive=True)
    eye.draw(oval(0.29, 0.12, 0.085, 0.095, 5), "ink", 0.3)
    mouth = DecalProjector(mound, (0, 0.35, 0), pitch=34)
    lips = [(-0.6, -0.14), (0, -0.13), (0.6, -0.14), (0.42, -0.52), (0, -0.63), (-0.42, -0.52)]
    mouth.draw(lips, "ink", 0)
    for x in (-0.39, -0.13, 0.13, 0.39):
        mouth.draw([(x - 0.12, -0.135), (x + 0.12, -0.135), (x, -0.36)], "snow", emissive=True)
    shine = slime.highlights(mound, (0, 0.05, -0.05), 1.6)
    bubbles = DecalProjector(mound, (0, 0.2, 0), pitch=22, yaw=180)
    for x, y, r in ((0.42, 0.05, 0.17), (0.04, -0.14, 0.11), (-0.4, -0.04, 0.14)):
        bubbles.draw(oval(x, y, r, r, 7), "candy", 0.8)
    young = _small_slime().scale(1.1).translate(0, 1.26, -0.12).bind("tip")
    mesh = (
        (mound + eye.mesh.symmetrize() + mouth.mesh + shine + bubbles.mesh).bind("body")
        + young
        + slime.droplets("candy", 1.8)
    )
    heave = Clip(0.9, lambda t: hop(t, 0.2))
    return Model(mesh, slime.bones(tip=(0, 1.1, -0.16)), CLIPS | {"move": heave})


def _iron_move(t: float) -> Pose:
    rock = wave(t)
    return {"root": BonePose(y=0.1 * abs(rock), rz=10 * rock, ry=9 * wave(t, lag=0.25))}


def iron() -> Model:
    """Builds the Iron Slime: a sea-green jelly that glares from under a horned helmet."""
    ooze = lathe(12, (0.52, 0), (0.64, 0.16), (0.57, 0.4), (0.42, 0.66)).paint("teal", -0.1, 0.45)
    eye = DecalProjector(ooze, (0, 0.25, 0), pitch=20)
    eye.draw(clip_top(oval(0.21, -0.02, 0.16, 0.15, 6), 0.21, 0.08, 0.45), "snow", emissive=True)
    eye.draw(oval(0.18, -0.04, 0.07, 0.08, 4), "ink", 0.3)
    band = lathe(10, (0.52, -0.06), (0.48, 0.1)).paint("iron", 0.2, 0.7)
    dome = lathe(10, (0.48, 0.1), (0.35, 0.34), (0, 0.48)).paint("steel", 0.55, 1.1)
    path = [(0.36, 0.18, 0, 0.14), (0.66, 0.3, 0, 0.12), (0.74, 0.54, 0, 0.08), (0.62, 0.8, 0, 0)]
    helm = band + dome + tube(4, *path).paint("ivory", 0.3, 1).symmetrize()
    spike = cone(0.09, 0.26).paint("iron", 0.5).translate(y=0.44).bind("tip")
    mesh = (helm.bind("body") + spike).rotate(rx=-14).translate(0, 0.58, -0.06)
    mesh += (ooze + eye.mesh.symmetrize()).bind("body") + slime.droplets("teal", 1.2)
    return Model(mesh, slime.bones(tip=(0, 0.8, 0)), CLIPS | {"move": Clip(0.8, _iron_move)})
