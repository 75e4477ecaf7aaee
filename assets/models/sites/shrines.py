"""The carved sites: two shrines and the cursed idol."""

from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import oval
from ..toolkit.primitives import bevelled_box, cone, inflate, lathe, sphere, tongue, tube
from .parts import box, dimmed, faceted, gem, gilt, glint, glowing, lit, plinth


def shrine(used: bool) -> Mesh:
    """Builds a stag's head, whose antlers cradle a crystal."""
    pillar = faceted(lathe(8, (0.62, 0.2), (0.48, 0.45), (0.4, 1.1)), "stone", 0.1, 0.6)
    collar = gilt(lathe(8, (0.58, 0.55), (0.6, 0.68), (0.43, 0.78)), used)
    skull = tube(
        6,
        (0, 0, -0.45, 0),
        (0, 0, -0.25, 0.44),
        (0, 0, 0.18, 0.48),
        (0, -0.14, 0.52, 0.25),
        (0, -0.2, 0.85, 0.18),
        (0, -0.2, 0.9, 0),
    )
    eye = DecalProjector(skull, (0.24, 0.2, 0.3), pitch=35, yaw=30, gap=0.015)
    eye.draw(oval(0, 0, 0.16, 0.1, 4, 25), "ink", 0)
    if not used:
        eye.draw(oval(0, 0, 0.11, 0.06, 4, 25), "teal", 1, True)
    ear = inflate(oval(0.62, 0, 0.3, 0.14, 4), 0.07).rotate(rx=-40, rz=14).translate(z=-0.05)
    antler = tube(
        4,
        (0.2, 0.3, -0.1, 0.1),
        (0.62, 0.62, -0.2, 0.09),
        (0.78, 1.0, -0.25, 0.07),
        (0.6, 1.42, -0.3, 0),
    )
    antler += tube(4, (0.58, 0.58, -0.2, 0.08), (1.08, 0.82, -0.1, 0))
    antler += tube(4, (0.76, 0.95, -0.25, 0.07), (1.08, 1.3, -0.25, 0))
    head = (
        faceted(skull + ear.symmetrize(), "ruin", 0.3, 1)
        + (eye.mesh + gilt(antler, used)).symmetrize()
    )
    head += faceted(gem(0.13, 0.18).translate(0, -0.1, 0.86), "ink")
    site = plinth(1, 0.2) + pillar + collar + head.translate(y=1.3)
    if used:
        return dimmed(site + lit(cone(0.2, 0.25, 5).translate(0, 1.68, -0.15), "teal", True), True)
    crystal = lathe(5, (0, 1.75), (0.3, 2.05), (0.27, 2.4), (0, 2.78)).translate(z=-0.2)
    return site + glowing(crystal, "teal", 0.2, 1) + glint(0.7, 0.7, 0.5)


def _blade(used: bool) -> Mesh:
    """Builds an upright sword, which is snapped once used."""
    top = 1.6 if used else 2.0
    edge = lathe(4, (0.14, 0.5), (0.2, top), (0, top + (0.08 if used else 0.4))).stretch(z=0.35)
    guard = tube(4, (0, 0.45, 0, 0.1), (0.26, 0.47, 0, 0.08), (0.38, 0.6, 0, 0)).symmetrize()
    grip = faceted(lathe(4, (0.06, 0), (0.06, 0.45)), "plum")
    return faceted(edge, "steel", 0.5, 1) + gilt(guard + gem(0.12, 0.22), used) + grip


def nerve_shrine(used: bool) -> Mesh:
    """Builds a stone fist that raises a sword, between two bowls of violet fire."""
    block = faceted(lathe(8, (0.62, 0.2), (0.5, 0.5), (0, 0.5)), "stone", 0.1, 0.6)
    inlay = lit(lathe(8, (0.86, 0.21), (0.74, 0.21)).rotate(ry=22.5), "grape", used)
    arm = faceted(lathe(6, (0.42, 0.5), (0.26, 1.05)), "ruin", 0.1, 0.6)
    arm += gilt(lathe(6, (0.42, 0.72), (0.42, 0.84), (0.28, 0.9)), used)
    finger = bevelled_box((0.3, 0.075, 0.28), 0.7)
    fist = join(finger.translate(0.03 * (i % 2), 1.08 + 0.15 * i) for i in range(3))
    sword = _blade(used).stretch(1.35, 0.95, 1.35).translate(y=1.12)
    raised = (faceted(fist, "ruin", 0.4, 1) + sword).translate(y=-1).rotate(rx=-16).translate(y=1)
    bowl = faceted(lathe(6, (0.16, 0.2), (0.09, 0.55), (0.27, 0.75), (0, 0.7)), "slate", 0.3, 1)
    if not used:
        bowl += glowing(tongue(0.2, 0.65, 5), "grape", 1, 0.4).translate(y=0.88)
    bowls = bowl.translate(0.74, 0, 0.1).symmetrize()
    return dimmed(plinth(1, 0.2) + block + inlay + arm + raised + bowls, used)


def cursed_idol(used: bool) -> Mesh:
    """Builds a squat, horned head with five eyes and a golden grin."""
    body = (
        lathe(8, (0.55, 0), (0.85, 0.45), (0.85, 1.0), (0.6, 1.5), (0, 1.7))
        .rotate(ry=22.5)
        .stretch(z=0.75)
    )
    face = DecalProjector(body, (0, 0.8, 0.6), gap=0.012)
    for x, y, r in (
        (0, 0.42, 0.22),
        (0.3, 0.1, 0.15),
        (-0.3, 0.1, 0.15),
        (0.42, 0.45, 0.11),
        (-0.42, 0.45, 0.11),
    ):
        face.draw(oval(x, y, r * 1.15, r, 6), "ink" if used else "acid", 0.7, not used)
        if not used:
            face.draw(oval(x, y, r * 0.3, r * 0.8, 4), "ink", 0)
    lips = [(0, -0.16), (0.3, -0.13), (0.62, 0.02), (0.32, -0.44), (0, -0.52)]
    grin = DecalProjector(body, (0, 0.8, 0.6), gap=0.015)
    grin.draw(lips, "ink", 0)
    if not used:
        for x, y in ((0.1, -0.16), (0.29, -0.14), (0.46, -0.07)):
            grin.draw(
                [(x - 0.09, y - 0.02), (x - 0.02, y - 0.25), (x + 0.09, y + 0.01)],
                "gold",
                0.9,
                True,
            )
    horn = tube(5, (0.45, 1.3, 0, 0.22), (0.9, 1.55, 0, 0.16), (0.85, 2.15, 0, 0))
    earring = inflate(oval(0.92, 0.65, 0.14, 0.24, 6), 0.08)
    hand = faceted(
        sphere(0.24, 5, 3).stretch(y=0.7).translate(0.5, 0.02, 0.55), "stone" if used else "plum"
    )
    idol = faceted(body, "stone" if used else "plum", 0.2, 1) + face.mesh
    idol += (grin.mesh + gilt(horn + earring, used) + hand).symmetrize()
    idol += lit(gem(0.17, 0.5).translate(y=1.8), "magenta", used)
    step = faceted(box((0, 0.3, 0), (0.55, 0.12, 0.5)), "glass")
    return dimmed(
        plinth(1, 0.2, "slate") + step + idol.rotate(rx=-20).translate(0, 0.35, 0.2), used
    )
