"""The Ranger's outfits."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import star
from ...toolkit.primitives import inflate, lathe, leaf, tube
from ..heroes import hero, ranger
from ..heroes.cloth import cape, hung


def _acorn_cap() -> Mesh:
    cup = lathe(12, (0.3, -0.03), (0.39, 0.03), (0.3, 0.17), (0, 0.24), notch=0.08)
    cup = cup.with_shading("flat").paint("dune", 0.35, 0.9)
    stalk = tube(4, (0, 0.2, 0, 0.045), (-0.05, 0.38, 0, 0.035), (-0.05, 0.39, 0, 0))
    half = [(0.2, 0.05), (0.17, 0.13), (0.29, 0.24), (0.3, 0.4), (0.12, 0.35), (0.12, 0.5)]
    outline = [(0, 0), *half, (0, 0.66), *((-x, y) for x, y in reversed(half))]
    maple = inflate(outline, 0.035).paint("red", 0.5, 1.1).rotate(rx=-15, rz=-38)
    cap = (cup + stalk.paint("bark")).bind("head")
    cap += maple.translate(0.2, 0.08, 0.08).bind("feather")
    return cap.translate(y=0.26).rotate(rx=-4, rz=-12)


def _leaf_cloak() -> Mesh:
    def row(pitch: float, length: float, swatches: list[str]) -> Mesh:
        blade = leaf(length, 0.3, 0.04, 0.65).rotate(rx=pitch).translate(0, 1.22, 0.1)
        step = 170 / len(swatches)
        return join(
            blade.paint(swatch, 1, 0.4).rotate(ry=95 + step * (i + 0.5))
            for i, swatch in enumerate(swatches)
        )

    leaves = row(54, 0.8, ["gold", "red", "butter", "red", "gold"])
    leaves += row(34, 0.5, ["red", "butter", "gold", "gold", "butter", "red"])
    collar = lathe(8, (0.16, 1.11), (0.24, 1.17), (0.13, 1.29)).paint("red", 0.3, 0.8)
    return hung(leaves.with_shading("sky")) + collar.bind("body")


def autumn() -> Model:
    body = (ranger.torso() + ranger.limbs()).recolour({"blue": "gold", "white": "snow"})
    body = body.paint_faces("red", lambda c, _: 0.01 < c.y < 0.4)
    head = hero.place_head(ranger.bare_head().recolour({"blue": "leaf"}) + _acorn_cap())
    return ranger.rigged(head + body + _leaf_cloak() + ranger.bow())


def _sunrise() -> Mesh:
    """Builds the rays that stand behind the head."""
    ray = Mesh.from_polygons(
        [(0, 0.3, 0), (0.1, 0.5, 0), (0, 0.8, 0), (-0.1, 0.5, 0)], [range(4)]
    ).paint("gold", 0.5, 1.1)
    rays = join(ray.scale(0.85 if i % 2 else 1).rotate(rz=24 * i) for i in range(-4, 5))
    return rays.two_sided().emissive().translate(0, 0.08, -0.2).bind("head")


def _sun_bow() -> Mesh:
    path = [(0.02, 0, 0.055), (-0.03, 0.26, 0.06), (-0.2, 0.48, 0.04), (-0.1, 0.68, 0)]
    limb = tube(4, *((x, y, 0, r) for x, y, r in path)).paint("gold", 0.5, 1.1)
    string = tube(3, (-0.2, -0.48, 0, 0.014), (-0.2, 0.48, 0, 0.014)).paint("snow")
    bow = (limb + limb.rotate(rx=180) + string).emissive().rotate(ry=-35).rotate(rx=-20, rz=-18)
    return bow.translate(*hero.hand_position(ranger.SHOULDER)).translate(x=0.08).bind("hand_l")


def dawn() -> Model:
    cloth = cape(150, 4, (0.56, 0.5, 0.5), (0.42, 0.37, 0.85), (0.22, 0.2, 1.22))
    cloth = cloth.paint("blush", 1, 0)
    sun = DecalProjector(cloth, (0, 0.82, 0), yaw=180)
    sun.draw(star(0.2, 0.11, 6), "butter", emissive=True)
    cloak = hung(cloth.two_sided() + sun.mesh)
    collar = lathe(8, (0.26, 1.13), (0.13, 1.29)).paint("blush", 0, 0.6).bind("body")
    body = (ranger.torso() + ranger.limbs()).recolour(
        {"blue": "snow", "white": "blush", "leather": "gold"}
    )
    body = body.paint_faces("gold", lambda c, _: 0.01 < c.y < 0.4)
    cap = ranger.cap().recolour({"blue": "snow", "white": "blush", "cyan": "gold"})
    head = hero.place_head(ranger.bare_head() + cap + _sunrise())
    return ranger.rigged(head + body + collar + cloak + _sun_bow())
