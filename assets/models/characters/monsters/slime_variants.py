"""The Slime's variants. From above, their silhouettes are a dart, a mound and a square."""

from math import atan2, cos

from mathutils import Vector

from ...toolkit.animation import BonePose, Clip, Pose, wave
from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.outlines import clip_top, oval
from ...toolkit.primitives import bevelled_box, cone, lathe, tube
from . import slime
from .slime_clips import CLIPS, hop


def _darting_move(t: float) -> Pose:
    return {
        "root": BonePose(
            y=0.07 + 0.07 * wave(t, 2), stretch_z=0.12 * wave(t, 2, 0.1), ry=-7 * wave(t)
        ),
        "tip": BonePose(ry=32 * wave(t, lag=0.15)),
    }


def _lobed_base(body: Mesh, lobes: int) -> Mesh:
    """Deforms the base of a body into lobes."""

    def spread(p: Vector) -> Point:
        k = 1 + 0.12 * cos(lobes * atan2(p.x, p.z)) * max(0, 1 - 3 * p.y)
        return p.x * k, p.y, p.z * k

    return body.warp(spread)


def darting() -> Model:
    """Builds the Darting Slime: a hot pink tadpole with swept-back fins and a striped tail."""
    head = [(0, 0.2, 0.52, 0), (0, 0.25, 0.36, 0.23), (0, 0.3, 0.1, 0.35), (0, 0.31, -0.16, 0.31)]
    tail = [(0, 0.37, -0.36, 0.2), (0, 0.45, -0.52, 0.13), (0, 0.55, -0.68, 0.085)]
    body = tube(10, *head, *tail, (0, 0.78, -0.95, 0)).paint("candy", 0.3, 0.9)
    body = body.paint_faces("ivory", lambda c, _: -0.54 < c.z < -0.36 or c.z < -0.7, True)
    path = [(0.2, 0.4, 0.06, 0.15), (0.43, 0.48, -0.16, 0.11), (0.52, 0.54, -0.33, 0.07)]
    fin = tube(4, *path, (0.6, 0.62, -0.6, 0)).paint("candy", 0.4, 0.7)
    fin = fin.paint_faces("ivory", lambda c, _: c.z < -0.36, True)
    eye = DecalProjector(body, (0, 0.3, 0.14), pitch=46)
    eye.draw(clip_top(oval(0.14, 0.02, 0.115, 0.13), 0.14, 0.08, 0.7), "ink", 0.3)
    eye.draw(oval(0.15, 0, 0.042, 0.048, 5), "snow", emissive=True)
    eye.draw([(0, -0.17), (0.11, -0.14), (0, -0.26)], "ink", 0.3)
    mesh = (
        body.bind_blended(2, (-0.7, "tip"), (-0.2, "body"))
        + (fin + eye.mesh).bind("body").symmetrize()
    )
    mesh += slime.droplets("candy", 0.6).translate(y=0.06)
    return Model(
        mesh, slime.bones(tip=(0, 0.33, -0.25)), CLIPS | {"move": Clip(0.45, _darting_move)}
    )


def _small_slime() -> Mesh:
    """Builds one of the small slimes that a Great Slime splits into."""
    drop = lathe(7, (0.24, -0.12), (0.29, 0.1), (0.15, 0.34), (0, 0.6)).paint("grape", 0.3, 1.3)
    eye = DecalProjector(drop, (0, 0.12, 0), pitch=34)
    eye.draw(oval(0.1, 0.03, 0.08, 0.095, 5), "snow", emissive=True)
    eye.draw(oval(0.09, 0.02, 0.045, 0.055, 4), "ink", 0.3)
    return drop + eye.mesh.symmetrize()


def great() -> Model:
    """Builds the Great Slime: a dark red mound with a wide mouth and small slimes on its back."""
    profile = [(1.06, 0), (1.0, 0.22), (0.9, 0.6), (0.68, 0.96), (0.34, 1.16), (0, 1.2)]
    mound = _lobed_base(lathe(14, *profile), 7).paint("garnet", 0, 1)
    eye = DecalProjector(mound, (0, 0.35, 0), pitch=34)
    eye.draw(clip_top(oval(0.33, 0.17, 0.2, 0.19), 0.33, 0.25, 0.5), "snow", emissive=True)
    eye.draw(oval(0.29, 0.12, 0.085, 0.095, 5), "ink", 0.3)
    mouth = DecalProjector(mound, (0, 0.35, 0), pitch=34)
    lips = [(-0.6, -0.14), (0, -0.13), (0.6, -0.14), (0.42, -0.52), (0, -0.63), (-0.42, -0.52)]
    mouth.draw(lips, "ink", 0)
    for x in (-0.39, -0.13, 0.13, 0.39):
        mouth.draw([(x - 0.12, -0.135), (x + 0.12, -0.135), (x, -0.36)], "snow", emissive=True)
    shine = slime.highlights(mound, (0, 0.05, -0.05), 1.6)
    young = (
        _small_slime().rotate(rz=-28, ry=35).translate(0.66, 0.88, -0.2).bind("body").symmetrize()
    )
    young += _small_slime().scale(1.15).translate(0, 1.18, -0.16).bind("tip")
    mesh = (
        (mound + eye.mesh.symmetrize() + mouth.mesh + shine).bind("body")
        + young
        + slime.droplets("garnet", 1.8)
    )
    heave = Clip(0.9, lambda t: hop(t, 0.2))
    return Model(mesh, slime.bones(tip=(0, 1.1, -0.16)), CLIPS | {"move": heave})


def _iron_move(t: float) -> Pose:
    rock = wave(t)
    return {"root": BonePose(y=0.1 * abs(rock), rz=10 * rock, ry=9 * wave(t, lag=0.25))}


def iron() -> Model:
    """Builds the Iron Slime, which is squashed under a square iron helmet."""
    ooze = _lobed_base(lathe(18, (0.66, 0), (0.65, 0.14), (0.45, 0.32)), 6).paint("grape", 0, 0.6)
    helm = bevelled_box((0.52, 0.34, 0.52), 0.4)
    helm = helm.warp(lambda p: (p.x * (0.92 - 0.3 * p.y), p.y + 0.5, p.z * (0.9 - 0.45 * p.y)))
    helm = helm.paint("iron", 0, 1)
    visor = DecalProjector(helm, (0, 0.5, 0.45), pitch=24)
    visor.draw([(0, 0.1), (0.39, 0.2), (0.39, -0.1), (0, -0.14)], "ink", 0)
    visor.draw(
        [(0.04, 0.05), (0.35, 0.15), (0.33, -0.06), (0.07, -0.1)], "acid", 0.9, emissive=True
    )
    visor.draw([(0, -0.1), (0.06, -0.1), (0.05, -0.27), (0, -0.27)], "ink", 0)
    hoop = [(0.55, 0.17), (0.52, 0.52), (0.36, 0.83), (0, 0.89)]
    strap = tube(4, *((0, y, -z, 0.075) for z, y in hoop)).stretch(x=1.5)
    straps = (
        strap.radial_array(4)
        .delete_faces(lambda c, _: c.z > 0.4)
        .with_shading("flat")
        .paint("steel", 0.4, 1.1)
    )
    spike = cone(0.13, 0.36).with_shading("flat").paint("ivory", 0.3, 1.2)
    spikes = join(
        spike.rotate(rx=62).translate(0, 0.5, 0.42).rotate(ry=yaw) for yaw in (90, 180, 270)
    )
    mesh = (ooze + helm + visor.mesh.symmetrize() + straps + spikes).bind("body")
    mesh += spike.scale(1.2).translate(y=0.8).bind("tip") + slime.droplets("grape", 1.2)
    return Model(mesh, slime.bones(tip=(0, 0.8, 0)), CLIPS | {"move": Clip(0.8, _iron_move)})
