"""The Venom and Frost Queens, which keep the Beholder Queen's eye and stalks."""

from dataclasses import replace

from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model
from ....toolkit.primitives import lathe, sphere, tube
from .. import queen
from .parts import crystal, recoloured, strand, without


def _queen(swatches: dict[str, str], crown: Mesh, growth: Mesh) -> Model:
    """Builds a queen with a new crown, and with `growth` around her centre in place of tentacles."""
    first = queen.build()
    eye = recoloured(without(first.mesh, "crown", "skirt", "body"), swatches, glowing="acid")
    crown = crown.rotate(rx=-22).translate(*first.bones["crown"].pivot).bind("crown")
    return replace(first, mesh=eye + crown + growth.translate(*first.bones["body"].pivot))


def _sac(r: float) -> Mesh:
    """Builds a glowing sac with a dark cap, which tapers to a falling drop."""
    sac = lathe(7, (0, -1.7), (0.3, -1.05), (0.95, -0.45), (0.95, 0.35), (0.45, 0.9), (0, 1))
    sac = sac.paint("acid", -0.3, 1).emissive().paint_faces("tar", lambda c, _: c.y > 0.85)
    return (sac + sphere(0.2, 4, 2).translate(y=-2.05).paint("acid").emissive()).scale(r)


def venom() -> Model:
    thorn = tube(4, (0, -0.2, 0.55, 0.24), (0, 0.5, 0.95, 0.17), (0, 1.2, 0.7, 0))
    crown = (
        thorn.with_shading("flat")
        .paint("iron", 0.4)
        .paint_faces("acid", lambda c, _: c.y > 0.5, True)
        .radial_array(6)
    )
    crown += sphere(0.58, 7, 4).translate(y=0.4).paint("acid", 0).emissive()
    sacs = _sac(0.62).translate(1.55, -1.05, 0.75) + _sac(0.72).translate(1.5, -0.8, -1.0)
    sacs += _sac(0.42).translate(0.6, -1.55, 1.35)
    abdomen = sphere(1, 8, 6).stretch(1.1, 1.4, 1.1).paint("iron", 0.4)
    abdomen = abdomen.paint_faces("acid", lambda c, _: -0.7 < c.y < 0 or 0.7 < c.y < 1.2, True)
    abdomen += crystal("iron", (0, 1, 0), 1.0).translate(y=1.25)
    growth = sacs.symmetrize().bind("skirt")
    growth += abdomen.rotate(rx=-92).translate(0, -0.2, -2.0).bind("body")
    return _queen(
        {"ivory": "glass", "garnet": "tar", "flame": "acid", "plum": "tar"}, crown, growth
    )


def frost() -> Model:
    crown = lathe(10, (0.85, -0.2), (0.9, 0.25), (0, 0.4)).with_shading("flat").paint("white")
    for i in range(9):
        # The icicles are tallest at the back, like a tiara, so that none hides another.
        icicle = crystal("sky", (0, 1, 0.28), 2.3 - 0.33 * abs(i - 4), 0.12)
        crown += icicle.translate(z=0.68).rotate(ry=20 + 40 * i)
    crown += crystal("magenta", (0, 1, 0.3), 0.7, 0.3).translate(0, 0.1, 0.85).emissive()
    ruff = join(
        crystal("moon", (0, 1, 0), 2.0 + 0.5 * (i % 2), 0.14).translate(y=1.1).rotate(rz=a)
        for i, a in enumerate((-118, -92, -64, -36))
    )
    skirt = crystal("sky", (0, -0.9, 1), 1.6, 0.17).translate(0, -1.0, 0.7).radial_array(9)
    skirt += strand("sky", 1.2, 0.5).translate(y=-1.3)
    growth = ruff.symmetrize().rotate(rx=-50).translate(0, -0.3, -0.6).bind("body")
    swatches = {"ivory": "raven", "garnet": "indigo", "flame": "blue", "plum": "navy"}
    return _queen(swatches, crown, growth + skirt.bind("skirt"))
