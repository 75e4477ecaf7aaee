"""Models of enemy projectiles and hazards, and of the small objects that the game tints."""

from .toolkit.animation import BonePose, Clip, Pose, wave
from .toolkit.decals import DecalProjector
from .toolkit.mesh import join
from .toolkit.model import Model, skeleton
from .toolkit.outlines import oval
from .toolkit.primitives import circle, cone, lathe, loft, rock, sphere, tongue, tube


def thorn_ball() -> Model:
    core = sphere(0.32, 8, 5).paint("fire", -0.1, 0.7)
    thorn = cone(0.1, 0.27, 4).paint("blaze", -0.1, 1.1).translate(y=0.26)
    tips = rock((1, 1, 1), 14, 0, 1, 0).vertices
    return Model((core + join(thorn.aim(v.position) for v in tips)).emissive())


def boulder() -> Model:
    """Builds a shell of rocks around an emissive core that shows through the gaps."""
    core = sphere(0.72, 6, 4).paint("flame", 0, 0.6).emissive()
    sides = [v.position for v in rock((1, 1, 1), 7, 2, 1, 0.1).vertices]
    lumps = join(
        rock((0.52, 0.34, 0.48), 13, i, 0.8, 0.12).translate(y=0.62).aim(side)
        for i, side in enumerate(sides)
    )
    return Model(core + lumps.paint("slate", 0.1, 1.2))


def _flicker(t: float) -> Pose:
    return {
        "low": BonePose(ry=360 * t, stretch_y=0.06 * wave(t, 2)),
        "mid": BonePose(x=0.1 * wave(t, 2), z=0.1 * wave(t, 2, 0.25), grow=0.1 * wave(t, 3)),
        "top": BonePose(x=0.2 * wave(t, 3, 0.3), stretch_y=0.22 * wave(t, 3, 0.4)),
        "licks": BonePose(ry=-360 * t, stretch_y=0.16 * wave(t, 3, 0.1)),
    }


def flame() -> Model:
    """Builds a pillar of fire in three layers. The outer two show only their far sides."""
    skin = tongue(0.8, 3.3, 8).flip_normals().paint("fire", 0, 0.5)
    body = tongue(0.6, 2.4, 8).flip_normals().paint("blaze", 0, 0.4)
    core = tongue(0.36, 1.4, 6).paint("butter", 0.6, 1)
    column = (skin + body + core).translate(y=0.75)
    lick = tongue(0.24, 1.2, 4).paint("flame", 0, 0.9).rotate(rx=14).translate(0, 0.2, 0.68)
    mesh = column.bind_blended(1, (0.6, "low"), (2.0, "mid"), (3.4, "top"))
    mesh += lick.radial_array(4).bind("licks")
    bones = skeleton(
        low=("root", (0, 0, 0)),
        mid=("low", (0, 1.6, 0)),
        top=("mid", (0, 2.6, 0)),
        licks=("root", (0, 0, 0)),
    )
    return Model(mesh.emissive(), bones, {"idle": Clip(1.0, _flicker)})


def orb() -> Model:
    """Builds a dome that the game turns to the camera, with its highlight off centre."""
    dome = loft([circle(0.22, 0, 16), [(-0.04, 0.2, -0.05)]])
    return Model(dome.paint("chalk", 0.5, 1))


def debris() -> Model:
    return Model(rock((0.52, 0.44, 0.5), 11, 3, 0.7, 0.15).paint("chalk", 0.4))


def roots() -> Model:
    path = [
        (0, -0.1, 0, 0.3),
        (0.08, 0.6, 0.14, 0.24),
        (-0.08, 1.3, 0.1, 0.15),
        (0.05, 2, -0.16, 0),
    ]
    root = (
        tube(5, *path)
        .with_shading("flat")
        .paint("nut", -0.2, 0.9)
        .paint_faces("fire", lambda c, _: c.y > 1.3)
    )
    thorn = cone(0.09, 0.42, 3).paint("cream", 0.4)
    for i, y in enumerate((0.5, 0.8, 1.1)):
        root += thorn.translate(y=0.1).rotate(rx=62, ry=i * 130).translate(0, y, 0.12)
    ring = join(
        root.stretch(0.7, k, 0.7).rotate(rx=20).translate(z=0.5).rotate(ry=72 * i + 20)
        for i, k in enumerate((0.75, 0.58, 0.7, 0.55, 0.8))
    )
    mound = (
        lathe(10, (0.9, 0), (0.6, 0.12), (0, 0.15), notch=0.2)
        .with_shading("flat")
        .paint("soil", 0, 0.1)
    )
    return Model(root + ring + mound)


def seed() -> Model:
    """Builds a fir cone with an emissive core that shows between its scales."""
    core = lathe(6, (0, -0.6), (0.4, -0.35), (0.38, 0.15), (0, 0.75)).paint("flame", 0, 0.9)
    scales = join(
        loft([circle(r * 0.6, y - 0.12, 12), circle(r, y + 0.2, 12, 0.25, -0.18)]).rotate(ry=30 * i)
        for i, (r, y) in enumerate(((0.56, -0.42), (0.62, -0.12), (0.5, 0.2)))
    )
    husk = (
        scales.with_shading("flat").paint("bark", 0.1, 0.9)
        + scales.flip_normals().paint("fire").emissive()
    )
    return Model((core.emissive() + husk).rotate(rx=90))


def eye_bolt() -> Model:
    rows = [(0, -0.75), (0.24, -0.32), (0.38, 0), (0.29, 0.24), (0, 0.36)]
    comet = lathe(8, *rows).rotate(rx=90).paint("fire", 0, 0.7, axis=2)
    eye = DecalProjector(comet, (0, 0, 0), pitch=80)
    eye.draw(oval(0, 0, 0.26, 0.21), "blaze", 0.9)
    eye.draw(oval(0, 0, 0.075, 0.19, 6), "ink", 0)
    # The outline is an inverted hull: with flipped normals, only its far side is drawn.
    halo = comet.scale(1.14).flip_normals().paint("blaze", 0.6, 0.9)
    return Model((comet + eye.mesh + halo).emissive())
