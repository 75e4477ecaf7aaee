"""The Slime's variants. From above, their silhouettes are a dart, a mound and a horned helmet."""

from ...toolkit.animation import BonePose, Clip, Pose, wave
from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import join
from ...toolkit.model import Model
from ...toolkit.outlines import oval
from ...toolkit.primitives import cone, lathe, tube
from . import slime
from .face import scowl, snarl
from .slime_clips import CLIPS, hop


def _darting_move(t: float) -> Pose:
    return {
        "root": BonePose(
            y=0.07 + 0.07 * wave(t, 2), stretch_z=0.12 * wave(t, 2, 0.1), ry=-7 * wave(t)
        ),
        "tip": BonePose(ry=32 * wave(t, lag=0.15)),
    }


def darting() -> Model:
    """Builds the Darting Slime: a light pink drop blown over backward into three points."""
    head = [(0, 0.26, 0.52, 0), (0, 0.28, 0.4, 0.26), (0, 0.33, 0.14, 0.39), (0, 0.36, -0.14, 0.33)]
    body = tube(9, *head, (0, 0.46, -0.38, 0.16), (0, 0.74, -0.58, 0)).paint("pink", -0.1, 0.9)
    fin = tube(4, (0.2, 0.32, 0.06, 0.2), (0.48, 0.44, -0.38, 0)).paint("pink", 0.1, 0.7)
    face = scowl(body, (0, 0.33, 0.12), 0.14, 54) + snarl(body, (0, 0.33, 0.12), 0.13, 16)
    mesh = body.bind_blended(2, (-0.6, "tip"), (-0.15, "body"))
    mesh += (fin.symmetrize() + face).bind("body") + slime.droplets("pink", 0.6).translate(y=0.1)
    return Model(
        mesh, slime.bones(tip=(0, 0.33, -0.2)), CLIPS | {"move": Clip(0.45, _darting_move)}
    )


def great() -> Model:
    """Builds the Great Slime: a violet heap that bulges with the slimes that it splits into."""
    rows = [(0.8, 0), (0.84, 0.3), (0.76, 0.7), (0.56, 1.04), (0.27, 1.26), (0.13, 1.5), (0, 1.74)]
    heap = lathe(12, *rows).warp(lambda p: (p.x - 0.9 * max(0, p.y - 1.15) ** 2, p.y, p.z))
    heap = heap.paint("violet", 0.1, 1.05)
    face = scowl(heap, (0, 0.42, 0), 0.22, 36, 22) + snarl(heap, (0, 0.36, 0), 0.36, 8)
    shine = DecalProjector(heap, (0, 0.4, 0), pitch=42, yaw=205)
    shine.draw(oval(0, 0, 0.22, 0.1, 6), "violet", 1)
    bulge = lathe(6, (0.35, 0), (0.34, 0.26), (0.15, 0.5), (0, 0.74)).paint("orchid", 0.2, 1)
    eye = DecalProjector(bulge, (0, 0.14, 0), pitch=30)
    eye.draw([(0.03, 0.04), (0.06, -0.1), (0.2, -0.08), (0.2, 0.14)], "snow", 1, emissive=True)
    eye.draw([(0.06, 0.05), (0.11, -0.07), (0.16, 0.1)], "ink", 0)
    young = (bulge + eye.mesh.symmetrize()).rotate(rx=14).translate(0, 0.06, 0.7)
    bulges = join(young.rotate(ry=yaw) for yaw in (72, 180, 288))
    mesh = (heap + face + shine.mesh + bulges).bind_blended(1, (1.2, "body"), (1.7, "tip"))
    heave = Clip(0.9, lambda t: hop(t, 0.2))
    bones = slime.bones(tip=(0, 1.2, 0))
    return Model(mesh + slime.droplets("violet", 1.8), bones, CLIPS | {"move": heave})


def _iron_move(t: float) -> Pose:
    rock = wave(t)
    return {"root": BonePose(y=0.1 * abs(rock), rz=10 * rock, ry=9 * wave(t, lag=0.25))}


def iron() -> Model:
    """Builds the Iron Slime: a wine jelly in a horned iron helmet."""
    ooze = lathe(10, (0.6, 0), (0.6, 0.34), (0.4, 0.7), (0.2, 0.84)).paint("claret", 0.35, 0.95)
    band = lathe(10, (0.52, -0.06), (0.48, 0.1)).paint("charcoal", 0.3, 0.6)
    dome = lathe(10, (0.48, 0.1), (0.35, 0.34), (0, 0.48)).paint("charcoal", 0.7, 1.1)
    path = [(0.36, 0.18, 0, 0.14), (0.56, 0.28, 0, 0.12), (0.62, 0.48, 0, 0.08), (0.54, 0.7, 0, 0)]
    helm = band + dome + tube(4, *path).paint("bone", 0.6, 1).symmetrize()
    spike = cone(0.09, 0.26).paint("bone", 0.7).translate(y=0.44).bind("tip")
    # The helmet is pushed far back, or it would hide the eyes from the game's high camera.
    mesh = (helm.bind("body") + spike).scale(0.92).rotate(rx=-30).translate(0, 0.66, -0.16)
    mesh += (ooze + scowl(ooze, (0, 0.24, 0), 0.18, 28, 24)).bind("body") + slime.droplets(
        "claret", 1.2
    )
    return Model(mesh, slime.bones(tip=(0, 0.8, 0)), CLIPS | {"move": Clip(0.8, _iron_move)})
