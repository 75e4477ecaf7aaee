"""The Dancer's outfits."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import star
from ...toolkit.primitives import cone, lathe, leaf, plume
from ..heroes import dancer
from .parts import crescent, glowing_star


def _lotus_hat() -> Mesh:
    pad = lathe(10, (0, -0.06), (0.42, -0.04), (0, 0.1)).paint("mint", 0.1, 0.4)
    petal = leaf(0.3, 0.2, -0.04, 0.6)
    outer = petal.rotate(rx=-24).radial_array(6).paint("pink", 0.1, 0.8)
    inner = petal.rotate(rx=-58).radial_array(5).paint("blossom", 0.6, 1.1)
    flower = (outer + inner).with_shading("sky") + cone(0.07, 0.16, 5).paint("gold", 0.8)
    return (pad + flower.translate(y=0.08)).translate(y=0.34).rotate(rx=-4, rz=-8)


def lotus() -> Model:
    def petals(length: float, pitch: float, y: float) -> Mesh:
        petal = plume(length, 0.3, 0.05).rotate(rx=pitch).translate(0, y, 0.1)
        return petal.radial_array(7).with_shading("sky")

    skirt = petals(0.48, 40, 0.87).paint("pink", 0.1, 0.7)
    skirt += petals(0.34, 26, 0.9).rotate(ry=26).paint("blossom", 0.8, 1.1)
    bloom = join(
        plume(0.52, 0.24)
        .paint("pink", 1.1, 0.2, axis=2)
        .rotate(rx=-90)
        .rotate(rz=30 * i)
        .translate(z=-0.015 * abs(i))
        for i in range(-2, 3)
    )
    body = (dancer.dress(skirt) + dancer.limbs(bloom.with_shading("sky"))).recolour(
        {"teal": "pink", "blush": "mint"}
    )
    return dancer.rigged(dancer.head_with(_lotus_hat()) + body)


def _gown() -> Mesh:
    rows = [(0.54, 0.46), (0.48, 0.55), (0.35, 0.75), (0.12, 0.9)]
    skirt = lathe(12, *rows).stretch(z=0.9).paint("blue", 0.5, 0)
    skirt = skirt.paint_faces("moon", lambda c, _: c.y < 0.55, emissive=True)
    stars = Mesh()
    for yaw in range(15, 360, 60):
        decal = DecalProjector(skirt, (0, 0.47, 0), pitch=30, yaw=yaw)
        decal.draw(star(0.11, 0.04, 4), "butter", 0.9, emissive=True)
        stars += decal.mesh
    lining = lathe(6, (0, 0.62), (0.48, 0.48)).stretch(z=0.9).paint("navy")
    return skirt + stars + lining


def midnight() -> Model:
    moon = crescent(0.27, 8).paint("butter", 0.3, 1).emissive()
    tiara = moon.translate(0, 0.58, 0.08) + glowing_star("snow", 0.1, 4).translate(0, 0.64, 0.08)
    head = dancer.head_with(tiara.recolour({"butter": "gold"})).recolour(
        {"butter": "snow", "honey": "moon", "teal": "sky", "gold": "butter"}
    )
    blade = moon.scale(1.5).rotate(rz=180).translate(y=0.16)
    body = dancer.dress(_gown()) + dancer.limbs(blade)
    return dancer.rigged(head + body.recolour({"teal": "blue", "blush": "butter"}))
