"""The Trickster's outfits."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import circle, lathe, loft, sphere, tube
from ..heroes import hero, trickster


def _fools_cap() -> Mesh:
    """Builds a cap whose three points hang between and behind the ears."""
    path = [(0, 0.2, 0, 0.2), (0, 0.5, 0.04, 0.13), (0, 0.66, 0.22, 0.07), (0, 0.56, 0.4, 0)]
    bell = sphere(0.075, 5, 3).translate(0, 0.52, 0.41).paint("gold", 0.7).emissive()

    def point(swatch: str) -> Mesh:
        return tube(5, *path).paint(swatch, 0.4, 0.8) + bell

    side = point("teal").rotate(ry=100).rotate(rx=-22, rz=-42)
    cap = point("magenta") + side.recolour({"teal": "gold"}) + side.mirror()
    return hero.place_head(cap.bind_blended(1, (0.4, "head"), (2, "tip")))


def harlequin() -> Model:
    motley = (trickster.coat() + trickster.limbs()).recolour(
        {"raven": "teal", "indigo": "teal", "candy": "magenta", "white": "butter"}
    )
    quartered = motley.paint_faces("gold", lambda c, _: (c.x > 0) == (c.y > 0.8))
    faces = (
        new if old.swatch == "teal" else old
        for old, new in zip(motley.faces, quartered.faces, strict=True)
    )
    ruff = loft([circle(0.12, 1.1, 14), circle(0.37, 1.14, 14, 0.12, 0.08), circle(0.1, 1.27, 14)])
    ruff = ruff.with_shading("flat").paint("magenta", 0.5).bind("body")
    head = trickster.head().recolour({"candy": "teal", "indigo": "magenta", "cyan": "gold"})
    tail = trickster.tail().recolour({"raven": "magenta"})
    return trickster.rigged(head + _fools_cap() + Mesh(motley.vertices, tuple(faces)) + ruff + tail)


def _nine_tails() -> Mesh:
    path = [(0, 0, 0, 0), (0, 0.55, -0.04, 0.16), (0, 0.88, -0.02, 0.13), (0, 1.22, 0.1, 0)]
    tail = tube(5, *path).paint("gold", 0.6, 1.3)
    tail = tail.paint_faces("snow", lambda c, _: c.y > 0.88, emissive=True)
    fan = join(tail.scale(0.88 if i % 2 else 1).rotate(rz=22 * i) for i in range(-4, 5))
    return fan.rotate(rx=-52).translate(*trickster.TAIL_ROOT).bind("tail")


def ninetails() -> Model:
    head = trickster.head().recolour({"candy": "red", "indigo": "gold", "moon": "butter"})
    robe = (trickster.coat() + trickster.limbs()).recolour(
        {"raven": "snow", "indigo": "red", "candy": "gold", "white": "red"}
    )
    collar = lathe(8, (0.14, 1.09), (0.25, 1.17), (0.13, 1.29)).paint("red", 0.2, 0.7)
    bell = sphere(0.08, 5, 3).translate(0, 1.08, 0.24).paint("gold", 0.7).emissive()
    return trickster.rigged(head + robe + (collar + bell).bind("body") + _nine_tails())
