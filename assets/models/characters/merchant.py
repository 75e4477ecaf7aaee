"""The merchant: a raccoon with a huge backpack, who holds out a lantern and waves."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import bevelled_box, inflate, lathe, sphere, tube


def head() -> Mesh:
    """Builds the head at the origin, facing +Z."""
    skull = sphere(0.44, 10, 6).stretch(1.2, 0.92, 1).paint("stone", 0.3, 0.85)
    face = DecalProjector(skull, (0, 0, 0))
    face.line([(0.06, 0.19), (0.22, 0.24), (0.41, 0.1)], 0.1, "snow")
    face.draw([(0, 0.08), (0.2, 0.19), (0.36, 0.1), (0.47, -0.1), (0.24, -0.14), (0, -0.03)], "ink")
    face.draw(oval(0.21, 0.03, 0.085, 0.095, 6), "snow", emissive=True)
    face.draw(oval(0.2, 0.03, 0.05, 0.065, 5), "ink", 0)
    muzzle = lathe(6, (0.22, 0), (0.15, 0.16), (0, 0.23)).rotate(rx=90).stretch(y=0.68)
    muzzle = muzzle.translate(0, -0.15, 0.34).paint("white", 0.8)
    smile = DecalProjector(muzzle, (0, -0.15, 0))
    smile.draw([(-0.09, -0.045), (0.09, -0.045), (0.04, -0.1), (-0.04, -0.1)], "red", 0.1)
    nose = sphere(0.07, 5, 2).stretch(x=1.3).translate(0, -0.11, 0.56).paint("ink")
    outline = [(-0.15, -0.1), (0.15, -0.1), (0.12, 0.13), (0, 0.24), (-0.12, 0.13)]
    ear = inflate(outline, 0.07).paint("white", 0.6)
    ear += inflate(outline, 0.07).scale(0.65).translate(z=0.04).paint("slate", 0, 0.3)
    ruff = (
        inflate([(0.38, 0.06), (0.3, -0.28), (0.68, -0.18)], 0.16)
        .translate(z=0.06)
        .paint("white", 0.7)
    )
    sides = face.mesh + ear.rotate(rz=-28).translate(0.33, 0.37) + ruff
    return skull + sides.symmetrize() + muzzle + smile.mesh + nose


def _pack() -> Mesh:
    sack = (
        bevelled_box((0.66, 0.72, 0.36), 0.5).translate(0, 1.28, -0.62).paint("leather", 0.2, 1.1)
    )
    pocket = lathe(4, (0.24, 0), (0.27, 0.42), (0, 0.5)).with_shading("flat").paint("nut", 0.1, 0.7)
    rows = [(0, -0.76), (0.23, -0.8), (0.23, -0.45), (0.23, -0.3)]
    roll = lathe(6, *rows, *((r, -y) for r, y in reversed(rows))).rotate(rz=90)
    roll = roll.paint("berry", 0.1, 0.8).paint_faces("cream", lambda c, _: 0.3 < abs(c.x) < 0.45)
    bottle = lathe(5, (0.14, 0), (0.14, 0.12), (0.05, 0.22), (0, 0.4)).paint("cyan", 0.3)
    scroll = lathe(4, (0.08, 0), (0.09, 0.6), (0, 0.58)).paint("cream", 0.6)
    wares = bottle.translate(0.76, 1.42, -0.5) + scroll.rotate(rz=16).translate(-0.74, 1.35, -0.5)
    return (
        sack + pocket.translate(0.7, 1, -0.55).symmetrize() + roll.translate(0, 2.19, -0.62) + wares
    )


def _lantern() -> Mesh:
    light = lathe(5, (0.14, -0.5), (0.2, -0.2)).paint("butter", 0, 0.9).emissive()
    frame = lathe(5, (0.22, -0.2), (0.04, -0.08), (0, 0.06)) + lathe(5, (0.2, -0.56), (0.14, -0.48))
    return light + frame.with_shading("flat").paint("gold", 0, 0.5)


def _idle(t: float) -> Pose:
    return {
        "body": BonePose(rz=2.5 * wave(t), stretch_y=0.02 * wave(t, 2)),
        "head": BonePose(rz=6 * wave(t, 1, 0.15), rx=3 * wave(t, 2, 0.1)),
        "pack": BonePose(rx=2 * wave(t, 2, 0.2)),
        "arm_r": BonePose(rz=18 * wave(t, 3)),
        "lantern": BonePose(rz=13 * wave(t, 1, 0.3)),
        "tail": BonePose(ry=14 * wave(t, 2, 0.3)),
    }


def build() -> Model:
    coat = lathe(8, (0.5, 0.16), (0.52, 0.55), (0.3, 1.1)).translate(z=0.1).paint("blue", 0.1, 0.9)
    coat = coat.paint_faces("cream", lambda _, n: n.z > 0.75)
    foot = lathe(5, (0.19, 0), (0.14, 0.14), (0, 0.2)).stretch(z=1.4).translate(0.24, 0, 0.44)
    sleeve = tube(5, (0.28, 0.85, 0.2, 0.17), (0.72, 1.08, 0.45, 0.13)).paint("blue", 0.5, 0.9)
    paw = sphere(0.15, 5, 3).translate(0.78, 1.14, 0.48).paint("slate", 0, 0.6)
    radii = (0.1, 0.19, 0.23, 0.23, 0.17, 0)
    tail = Mesh()
    for i in range(5):
        band = lathe(6, (radii[i], 0.18 * i), (radii[i + 1], 0.18 * (i + 1)))
        tail += band.paint("ink", 1) if i % 2 == 0 else band.paint("stone", 0.8, 0.8)
    mesh = (
        coat.bind("body")
        + foot.paint("slate", 0, 0.5).symmetrize()
        + (sleeve + paw).bind("arm_l").symmetrize()
        # The head is tilted back so that the overhead camera sees the face.
        + head().rotate(rx=-28).translate(0, 1.36, 0.22).bind("head")
        + _pack().bind("pack")
        + _lantern().scale(1.15).translate(0.86, 1.06, 0.6).bind("lantern")
        + tail.aim((-1, 0.2, 0)).translate(-0.4, 0.22, 0.2).bind("tail")
    )
    bones = skeleton(
        body=("root", (0, 0.16, 0)),
        head=("body", (0, 1.05, 0.15)),
        pack=("body", (0, 1, -0.3)),
        arm_l=("body", (0.28, 0.85, 0.2)),
        lantern=("body", (0.86, 1.1, 0.6)),
        tail=("body", (-0.4, 0.22, 0.2)),
    )
    return Model(mesh, bones, {"idle": Clip(2.4, _idle)})
