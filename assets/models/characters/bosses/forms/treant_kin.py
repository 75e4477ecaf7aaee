"""The Rotten and Rime Treants, which keep the Elder Treant's trunk under crowns of their own."""

from dataclasses import replace

from ....toolkit.mesh import Mesh, join
from ....toolkit.model import Model
from ....toolkit.primitives import circle, lathe, loft, tube
from .. import treant
from .parts import crystal, recoloured, strand, without


def _treant(swatches: dict[str, str], crown: Mesh, growth: Mesh) -> Model:
    elder = treant.build()
    trunk = recoloured(without(elder.mesh, "crown"), swatches)
    return replace(elder, mesh=trunk + crown.translate(0, 3.8, -0.55).bind("crown") + growth)


def _bough(reach: float, rise: float) -> Mesh:
    """Builds an arching willow bough with a curtain of moss."""
    path = [(0, -0.2, 0.6, 0.3), (0, rise * 0.8, reach * 0.5, 0.2), (0, rise, reach, 0.12)]
    wood = tube(4, *path).with_shading("flat").paint("mole", 0, 0.6)
    moss = Mesh()
    for i in range(7):
        drop = 1.5 + 0.45 * (i * 2 % 3)
        hank = tube(
            3, (0, 0, 0, 0.12), (0, 0.12, 0.5, 0.27), (0, -0.5, 0.85, 0.22), (0, -drop, 0.9, 0)
        )
        moss += hank.paint("birch" if i % 2 else "moss", -0.3, 0.9).rotate(ry=360 * i / 7)
    return wood + moss.with_shading("flat").translate(0, rise + 0.1, reach)


def _fungus(r: float) -> Mesh:
    stem = lathe(4, (0.25, -0.3), (0.18, 0.9)).paint("cream")
    cap = lathe(7, (1, 0.75), (0.7, 1.2), (0, 1.4)).paint("orchid", 0.3, 0.95)
    return (stem + cap).scale(r)


def rotten() -> Model:
    boughs = ((88, 2.3, 1.2), (125, 2.0, 1.8), (180, 1.5, 2.1), (232, 2.1, 1.6), (274, 2.4, 1.0))
    crown = join(_bough(reach, rise).rotate(ry=yaw) for yaw, reach, rise in boughs)
    crown += _fungus(0.8).rotate(rz=-14).translate(0.3, 0.4, -0.1)
    crown += _fungus(0.5).rotate(rz=28).translate(-0.45, 0.35, 0.25)
    arm = _fungus(0.42).rotate(rz=-25).translate(1.85, 3.1, 0.2)
    arm += join(strand("moss", 1.2, 0.2).translate(x, 2.8, 0.2) for x in (1.4, 1.75))
    side = arm.bind("arm_l") + _fungus(0.36).rotate(rz=-20).translate(1.4, 0.25, 0.7).bind("leg_l")
    swatches = {"bark": "soil", "wood": "ivory", "nut": "cream", "pine": "moss", "cream": "butter"}
    return _treant(swatches, crown, side.symmetrize())


def _tier(r: float, height: float) -> Mesh:
    """Builds one whorl of a pine: dark needles under snow, with icicles at the tips."""
    hem, drift = circle(r, 0, 14, 0.24, 0.12), circle(r * 0.88, height * 0.16, 14, 0.22, 0.16)
    needles = loft([circle(0, 0.2, 1), hem, drift]).paint("fir", 0.2, 0.7)
    snow = loft([drift, circle(0, height, 1)]).paint("white", 0.4, 1.2)
    icicles = join(
        strand("sky", 0.55, 0.11).translate(x * 0.93, 0, z * 0.93) for x, _, z in hem[::2]
    )
    return (needles + snow + icicles).with_shading("flat")


def rime() -> Model:
    tiers = ((2.15, 1.4, 0.35), (1.7, 1.3, 1.15), (1.25, 1.2, 1.9), (0.8, 1.2, 2.55))
    pine = join(_tier(r, h).rotate(ry=25 * i).translate(y=y) for i, (r, h, y) in enumerate(tiers))
    # The pine leans back, so that its lowest whorl does not hide the face from the camera.
    crown = pine.rotate(rx=-18).translate(z=-0.45)
    side = _tier(0.75, 0.7).rotate(rz=-25).translate(1.95, 3.1, 0).bind("arm_l")
    side += crystal("sky", (1, 0.4, 0), 1.0).translate(2.5, 1.9, 0.35).bind("hand_l")
    swatches = {"bark": "bog", "wood": "stone", "nut": "slate", "pine": "white", "acid": "cyan"}
    return _treant(swatches, crown, side.symmetrize())
