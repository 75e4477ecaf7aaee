"""The mole, the acorn, and what bursts from the ground: spikes, ice crystals and brambles."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import circle, cone, lathe, loft, plume, rock, sphere, tube


def spikes() -> Model:
    """Builds two curved fangs. Their swatch is cool, so that they take the attack's colour."""
    fang = tube(4, (0, -0.1, 0, 0.3), (0, 0.6, 0.06, 0.19), (0, 1.6, 0.36, 0))
    fang = fang.with_shading("flat").paint("steel", -0.1, 1.15)
    small = fang.scale(0.62).rotate(rx=16, ry=150).translate(0.14, 0, -0.24)
    return Model(fang + small)


def ice_crystals() -> Model:
    prism = lathe(4, (0.1, -0.08), (0.17, 0.72), (0, 1.1)).with_shading("flat")
    prism = prism.paint("ghost", 0, 1).paint_faces("snow", lambda _, n: n.y > 0.3)
    leaning = (
        prism.scale(k).rotate(ry=i * 25).rotate(rx=38).rotate(ry=i * 90 + 30)
        for i, k in enumerate((0.7, 0.45, 0.62, 0.5))
    )
    return Model((prism.rotate(rz=6) + join(leaning)).scale(1.5))


def brambles() -> Model:
    path = [(0, -0.05, 0, 0.09), (0, 0.4, 0.1, 0.08), (0, 0.62, 0.38, 0.06), (0, 0.4, 0.66, 0)]
    thorns = join(
        cone(0.055, 0.24, 3).aim(direction).translate(0, y, z)
        for direction, y, z in (((1, 0.3, 0), 0.28, 0.07), ((-1, 0.6, 0), 0.5, 0.2))
    )
    thorns += cone(0.055, 0.26, 3).translate(0, 0.62, 0.38)
    cane = tube(3, *path).paint("bark", 0.3, 1) + thorns.paint("snow")
    return Model(cane.with_shading("flat").radial_array(3))


def _mole_idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.03 * wave(t, 2) - 0.02, ry=12 * wave(t), stretch_y=0.05 * wave(t, 2)),
        "paw": BonePose(rz=18 * wave(t, 2, 0.15)),
    }


def mole() -> Model:
    mound = (
        lathe(8, (0.58, 0), (0.42, 0.19), (0.27, 0.15), notch=0.12)
        .with_shading("flat")
        .paint("soil", 0.3)
    )
    clod = (
        rock((0.1, 0.08, 0.1), 6, 2).paint("soil", 0.5).translate(0.2, 0.12, 0.46).radial_array(3)
    )
    body = lathe(10, (0.3, 0.05), (0.33, 0.4), (0.29, 0.67), (0.17, 0.85), (0, 0.9)).paint(
        "ghost", 0.1, 0.75
    )
    face = DecalProjector(body, (0, 0.52, 0), pitch=32)
    face.draw(oval(0, -0.07, 0.17, 0.125), "snow")
    face.draw(
        [(-0.045, -0.11), (0.045, -0.11), (0.04, -0.22), (-0.04, -0.22)], "snow", emissive=True
    )
    eye = DecalProjector(body, (0, 0.52, 0), pitch=32)
    eye.draw(oval(0.125, 0.1, 0.05, 0.06, 6), "ink", 0)
    eye.draw(oval(0.115, 0.12, 0.02, 0.02, 4), "snow", emissive=True)
    nose = sphere(0.08, 6, 3).stretch(x=1.2).translate(0, 0.69, 0.33).paint("pink", 0.3, 0.8)
    paw = sphere(0.125, 6, 3).stretch(z=0.6).paint("blush", 0.5)
    paw += join(
        cone(0.04, 0.15, 3).paint("snow").translate(y=0.08).rotate(rz=a) for a in (-35, 0, 35)
    )
    paws = paw.rotate(rx=-20, rz=-35).translate(0.36, 0.47, 0.16).bind("paw_l").symmetrize()
    return Model(
        mound + clod + (body + face.mesh + eye.mesh.symmetrize() + nose).bind("body") + paws,
        skeleton(body=("root", (0, 0.1, 0)), paw_l=("body", (0.25, 0.35, 0.1))),
        {"idle": Clip(0.8, _mole_idle)},
    )


def acorn_mesh() -> Mesh:
    """Builds the acorn upright."""
    nut = lathe(12, (0, -0.55), (0.06, -0.46), (0.22, -0.35), (0.32, -0.14), (0.32, 0.12))
    rows = [(0.3, 0.06), (0.4, 0.06), (0.39, 0.19), (0.29, 0.3), (0.15, 0.36), (0, 0.38)]
    # Alternate rings are rotated by half a segment, so the facets interlock like an acorn's cup.
    rings = [
        circle(r, y, 24)[i % 2 :: 2] if r else circle(0, y, 1) for i, (r, y) in enumerate(rows)
    ]
    cap = loft(rings).with_shading("flat").paint("bark", 0.15, 0.9)
    stem = tube(
        5, (0, 0.35, 0, 0.05), (0.02, 0.47, 0, 0.04), (0.09, 0.55, 0, 0.055), (0.1, 0.56, 0, 0)
    )
    shine = DecalProjector(nut, (0, -0.1, 0), yaw=-55)
    shine.draw(oval(0, 0, 0.04, 0.1, 6, 10), "cream", 1)
    return nut.paint("nut", 0.4, 1.1) + cap + stem.paint("bark", 0.5) + shine.mesh


def acorn() -> Model:
    """Lays the acorn along +Z. The game then drops it tip first and side on, not as a ball."""
    nut = acorn_mesh().recolour({"nut": "gold", "bark": "leather"}).rotate(rx=-90)
    sprig = plume(0.6, 0.32, 0.03).paint("lime", 0.55, 0.8, axis=2).rotate(ry=125)
    return Model(nut + sprig.translate(0, 0.1, -0.4))
