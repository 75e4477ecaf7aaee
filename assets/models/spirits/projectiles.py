"""What mutations and masteries throw. Each one travels along +Z."""

from dataclasses import replace
from math import cos, radians, sin

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, Point, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import inflate, lathe, loft, sphere, tube
from .parts import rune

_LOG_RADIUS = 0.3


def icicle() -> Model:
    lance = lathe(5, (0, -0.62), (0.15, -0.36), (0.1, 0.1), (0, 0.72)).paint("ghost", 0, 1.1)
    lance = lance.paint_faces("snow", lambda _, n: n.x > 0.5, True)
    shard = lathe(3, (0, 0), (0.075, 0.2), (0, 0.48)).paint("ghost", 0.6, 0).emissive()
    barbs = shard.rotate(rz=148).translate(y=-0.18).radial_array(4)
    return Model((lance + barbs).with_shading("flat").rotate(rx=90))


def scale() -> Model:
    half = [(0.2, 0.12), (0.27, -0.1), (0.16, -0.28)]
    outline = [(0, 0.38), *half, (0, -0.21), *((-x, y) for x, y in reversed(half))]
    rim = inflate(outline, 0.04).paint("ghost", 0.4, 1).emissive()
    plate = inflate([(x * 0.78, y * 0.78 - 0.02) for x, y in outline], 0.11).paint("honey", 0.1, 1)
    return Model((rim + plate.with_shading("flat")).rotate(rx=90))


def crescent() -> Model:
    def section(degrees: float) -> list[Point]:
        x, z = 0.62 * sin(radians(degrees)), 0.62 * cos(radians(degrees)) - 0.32
        width = 0.3 * cos(radians(degrees * 0.9))
        if abs(degrees) == 100:
            return [(x, 0, z)]
        ridge = x * 0.94, z - width * 0.4
        return [
            (x, 0, z),
            (ridge[0], width / 6, ridge[1]),
            (x * 0.86, 0, z - width),
            (ridge[0], -width / 6, ridge[1]),
        ]

    blade = loft([section(a) for a in range(100, -101, -25)]).paint("mint", 0, 0.35, axis=2)
    edge = tuple(
        replace(f, swatch="snow") if i % 4 in (0, 3) else f for i, f in enumerate(blade.faces)
    )
    return Model(Mesh(blade.vertices, edge).emissive())


def _roll(t: float) -> Pose:
    return {"body": BonePose(rx=360 * t, y=0.02 + 0.02 * wave(t, 2))}


def log() -> Model:
    """Builds a short log along X, with sawn ends, and with runes that show its turning."""
    r = _LOG_RADIUS
    bark = lathe(12, (r, -0.5), (r * 0.98, 0), notch=0.08).paint("leather")
    bark = bark.shade(lambda p: 1 if p.xz.length > r * 0.95 else 0.35)
    rings = [(0, -0.6), (r * 0.36, -0.59), (r * 0.52, -0.58), (r, -0.5)]
    end = lathe(12, *rings, notch=0.08).paint("wood", 0.9, 0.9)
    end = end.paint_faces("nut", lambda c, _: r * 0.33 < c.xz.length < r * 0.5)
    trunk = (bark + end).rotate(rz=90).symmetrize()
    runes = join(rune(trunk, (0, 0, 0), pitch, 0, 0.15) for pitch in (0, 120, 240))
    mesh = (trunk + runes).translate(y=r).bind("body")
    return Model(mesh, skeleton(body=("root", (0, r, 0))), {"idle": Clip(0.6, _roll)})


def _crackle(t: float) -> Pose:
    return {
        "core": BonePose(grow=0.08 * wave(t, 2)),
        "arcs": BonePose(ry=50 * wave(t), rx=20 * wave(t, 3), grow=0.12 * wave(t, 4)),
    }


def spark_orb() -> Model:
    """Builds a white-hot ball in a coloured halo, with jagged arcs that leap round it."""
    # The halo has flipped normals, so only its far side is drawn and the core shows.
    halo = sphere(0.4, 10, 4).flip_normals().paint("cyan", 0, 0.3)
    ball = halo + sphere(0.3, 10, 4).paint("ghost", -0.2, 1)
    path = [(0, 0, 0.22, 0.06), (0.12, 0.1, 0.48, 0.055), (0.26, 0, 0.38, 0.05)]
    arc = tube(3, *path, (0.44, 0.08, 0.54, 0)).paint("butter", 0.3, 1)
    bolt = join(
        arc.scale(k).rotate(rx=pitch, ry=yaw)
        for k, pitch, yaw in ((1, 0, 0), (0.85, -35, 100), (1, -10, 175), (0.9, -25, 275))
    )
    bones = skeleton(core=("root", (0, 0, 0)), arcs=("root", (0, 0, 0)))
    mesh = ball.bind("core") + bolt.bind("arcs")
    return Model(mesh.emissive(), bones, {"idle": Clip(0.8, _crackle)})


def _wobble(t: float) -> Pose:
    return {"body": BonePose(stretch_z=0.14 * wave(t))}


def droplet() -> Model:
    rows = [(0, -0.48), (0.08, -0.22), (0.19, 0), (0.2, 0.12), (0.13, 0.24), (0, 0.29)]
    water = lathe(8, *rows).rotate(rx=90).paint("spirit").shade(lambda p: 0.3 + 2.2 * p.y)
    glint = DecalProjector(water, (0, 0, 0.08), pitch=85)
    glint.draw(oval(-0.06, -0.02, 0.04, 0.075, 6), "snow")
    spray = sphere(0.06, 4, 3).stretch(z=1.6).paint("ghost", 0.3)
    trail = spray.translate(0.14, 0, -0.42) + spray.scale(0.75).translate(-0.11, 0.03, -0.55)
    mesh = (water + glint.mesh + trail).emissive().bind("body")
    return Model(mesh, skeleton(body=("root", (0, 0, 0))), {"idle": Clip(0.3, _wobble)})
