"""The Cactus: a grumpy walking saguaro, magenta but for its green arms and its flower."""

from dataclasses import replace

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Bone, Model, skeleton
from ...toolkit.outlines import clip_top, oval
from ...toolkit.primitives import cone, lathe, leaf, tube
from .cactus_clips import CLIPS


def ribbed(mesh: Mesh, swatch: str) -> Mesh:
    """Alternates light and dark vertex shades, which draws ribs without adding triangles."""
    painted = mesh.paint(swatch)
    vertices = (
        replace(v, shade=0.15 + v.shade * 0.3 if i % 2 else 0.6 + v.shade * 0.5)
        for i, v in enumerate(painted.vertices)
    )
    return Mesh(tuple(vertices), painted.faces)


def face(trunk: Mesh, y: float) -> Mesh:
    eye = DecalProjector(trunk, (0, y, 0), pitch=28)
    eye.draw(clip_top(oval(0.16, 0.07, 0.125, 0.14, 8), 0.16, 0.14, 0.55), "ink", 0.2)
    eye.draw(oval(0.14, 0.05, 0.05, 0.06, 5), "snow", emissive=True)
    mouth = DecalProjector(trunk, (0, y, 0), pitch=28)
    mouth.draw([(-0.15, -0.25), (-0.09, -0.14), (0.09, -0.14), (0.15, -0.25)], "ink", 0.2)
    mouth.draw([(0.01, -0.245), (0.1, -0.245), (0.055, -0.16)], "snow", emissive=True)
    return eye.mesh.symmetrize() + mouth.mesh


def feet(swatch: str, apart: float) -> Mesh:
    foot = lathe(5, (0.17, 0), (0.13, 0.14), (0, 0.34)).stretch(z=1.3).translate(apart, 0, 0.06)
    return foot.paint(swatch, 0, 0.3).bind("foot_l").symmetrize()


def _trunk() -> Mesh:
    profile = [(0.27, 0.16), (0.39, 0.5), (0.43, 1.02), (0.31, 1.38), (0, 1.52)]
    trunk = ribbed(lathe(16, *profile, notch=0.12), "magenta")
    spine = cone(0.035, 0.2, 3).paint("bone", 0.9).rotate(rx=65)
    spots = [(77, 1.12), (-77, 1.12), (129, 0.9), (-129, 0.9), (180, 1.1), (180, 0.6)]
    spots += [(40, 0.48), (-40, 0.48)]
    spines = join(spine.translate(0, y, 0.34).rotate(ry=yaw) for yaw, y in spots)
    return (trunk + face(trunk, 0.94) + spines).bind("body")


def _flower() -> Mesh:
    petal = leaf(0.44, 0.33, 0.05, 0.62).paint("bone", 0.6, 1, axis=2).rotate(rx=-30)
    heart = cone(0.12, 0.1, 6).paint("butter", 0.2).translate(y=0.1)
    return (
        (petal.radial_array(7).with_shading("sky") + heart)
        .rotate(rx=-4)
        .translate(0, 1.47, -0.08)
        .bind("flower")
    )


def _arms() -> Mesh:
    path = [(0.3, 0.68, 0, 0.13), (0.58, 0.68, 0, 0.135), (0.69, 0.84, 0, 0.145)]
    path += [(0.7, 1.25, 0, 0.14), (0.7, 1.37, 0, 0)]
    arm = ribbed(tube(6, *path), "cactus")
    spine = cone(0.035, 0.18, 3).paint("bone", 0.9)
    arm += spine.aim((1, 0.5, 0)).translate(0.8, 1.0) + spine.aim((0.3, 1, 0)).translate(0.71, 1.31)
    return arm.bind("arm_l").symmetrize()


def bones(flower: Point, shoulder: Point) -> dict[str, Bone]:
    """Builds the cactus rig. The `flower` bone moves whatever is on top of the head."""
    return skeleton(
        body=("root", (0, 0.2, 0)),
        flower=("body", flower),
        arm_l=("body", shoulder),
        foot_l=("root", (0.18, 0.1, 0)),
    )


def build() -> Model:
    mesh = _trunk() + _flower() + _arms() + feet("magenta", 0.18)
    return Model(mesh, bones(flower=(0, 1.5, -0.1), shoulder=(0.34, 0.68, 0)), CLIPS)
