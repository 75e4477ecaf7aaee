"""The sites that stand in the open: the war horn, the spring and the cage."""

from ..toolkit.mesh import Mesh, join
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, lathe, sphere, tube
from .parts import box, dimmed, faceted, gem, gilt, glint, glowing, plinth


def war_horn(used: bool) -> Mesh:
    """Builds a horn on two posts. Once blown it lies on the ground, and its banner is gone."""
    path = [
        (-1.0, 0.5, 0, 0.05),
        (-0.8, 0.12, 0, 0.11),
        (-0.35, -0.1, 0, 0.19),
        (0.15, -0.05, 0, 0.26),
        (0.52, 0.25, 0.05, 0.33),
    ]
    horn = tube(7, *path, (0.7, 0.58, 0.22, 0.44)).paint("ivory", 0.2, 1, axis=0)
    bell = gilt(lathe(8, (0.42, -0.14), (0.55, 0.08), (0.42, 0.1)), used)
    throat = lathe(8, (0.42, 0.1), (0, 0.02))
    bell += faceted(throat, "ink") if used else glowing(throat, "honey", 0, 0.3)
    horn += bell.aim((0.18, 0.33, 0.17)).translate(0.7, 0.58, 0.22)
    bands = tube(7, (-0.45, -0.07, 0, 0.21), (-0.28, -0.11, 0, 0.24))
    bands += tube(7, (0.1, -0.07, 0, 0.29), (0.26, 0.02, 0, 0.32))
    horn += gilt(bands + gem(0.12, 0.24, 5).translate(-1.0, 0.52), used)
    fork = tube(4, (0, 0.95, 0, 0.09), (0, 1.15, 0.26, 0.07), (0, 1.45, 0.3, 0))
    post = lathe(5, (0.17, 0.2), (0.1, 1.05), (0, 1.05)) + fork + fork.rotate(ry=180)
    stand = faceted(
        (post.translate(0.42) + box((0.2, 0.9, 0), (0.2, 0.05, 0.05))).symmetrize(), "bark"
    )
    site = plinth(1, 0.2) + stand
    if used:
        return dimmed(site + horn.scale(0.9).rotate(rx=-62).translate(0, 0.42, 0.62), True)
    flag = [
        (0, 0.45, 0.62),
        (0.32, 0.25, 0.72),
        (0.32, 1.0, 0.18),
        (-0.32, 1.0, 0.18),
        (-0.32, 0.25, 0.72),
    ]
    banner = faceted(Mesh.from_polygons(flag, [range(5)]).two_sided(), "blue")
    badge = gilt(gem(0.15, 0.3).translate(0, 0.7, 0.42), False)
    return site + horn.translate(y=1.35) + banner + badge + glint(-0.3, 2.1, 0)


def spring(used: bool) -> Mesh:
    basin = lathe(10, (0.85, 0), (1.05, 0.5), (1.0, 0.6), (0.82, 0.6), (0.72, 0.2), (0, 0.2))
    bowl = lathe(8, (0.26, 0.2), (0.15, 0.85), (0.46, 1.15), (0.36, 1.16), (0, 1.0))
    stone = faceted(basin, "ruin", 0.1, 0.9) + faceted(bowl, "ruin", 0.2, 1)
    stone += gilt(gem(0.13, 0.3).translate(0, 0.6, 0.95).radial_array(5), used)
    if used:
        # Still, low water and a last drip keep it a fountain while it refills.
        low = lathe(10, (0.76, 0.3), (0, 0.31)) + lathe(8, (0.33, 1.14), (0, 1.15))
        drip = lathe(6, (0, 1.16), (0.12, 1.26), (0, 1.55))
        return stone + (low + drip).paint("spirit", 0.2, 0.5)
    pool = glowing(lathe(10, (0.82, 0.5), (0.45, 0.51), (0, 0.52)), "blue", 0.7, 1.3)
    pool += glowing(lathe(8, (0.38, 1.15), (0, 1.17)), "blue", 0.9, 1)
    ripple = glowing(lathe(10, (0.62, 0.53), (0.56, 0.53)), "sky", 1, 1)
    fall = tube(4, (0, 1.15, 0.3, 0.07), (0, 1.08, 0.55, 0.08), (0, 0.5, 0.68, 0.05))
    jet = lathe(6, (0.07, 1.15), (0.1, 1.5), (0.26, 1.68), (0.18, 1.88), (0, 2.15))
    water = glowing(fall.rotate(ry=45).radial_array(4) + jet, "sky", 0.1, 0.9)
    return stone + pool + ripple + water + glint(0.6, 1.7, 0) + glint(-0.6, 1.4, 0, 0.14)


def _cub() -> Mesh:
    """Builds a sitting wolf cub that looks up at the camera."""
    body = lathe(6, (0.34, 0), (0.3, 0.3), (0.15, 0.6)).translate(z=-0.08)
    tail = tube(4, (0.15, 0.1, -0.25, 0.06), (0.42, 0.2, -0.3, 0.12), (0.55, 0.45, -0.3, 0))
    skull = sphere(0.32, 6, 4).stretch(x=1.15).paint("white", 0.2, 0.9)
    ear = faceted(cone(0.15, 0.38).rotate(rx=-15, rz=-28).translate(0.19, 0.16), "steel", 0.2, 0.7)
    eye = faceted(gem(0.06, 0.15).translate(0.14, 0.07, 0.23), "ink", 0, 0)
    muzzle = faceted(cone(0.15, 0.28).rotate(rx=90).translate(0, -0.08, 0.22), "snow")
    nose = faceted(gem(0.06, 0.1).translate(0, -0.07, 0.48), "ink", 0, 0)
    head = skull + (ear + eye).symmetrize() + muzzle + nose
    return (body + tail).paint("steel", 0.4, 0.9) + head.rotate(rx=-38).translate(0, 0.68, 0.08)


def cage(used: bool) -> Mesh:
    """Builds a dome of pale bars with no roof, so that the cub shows from above."""
    floor = faceted(lathe(12, (1.0, 0), (0.97, 0.24), (0.8, 0.24)), "wood", 0, 0.6)
    floor += faceted(lathe(12, (0.8, 0.24), (0, 0.22)), "bark", 0.3, 0.5)
    path = [(0, 0.2, 0.87), (0, 1.4, 0.87), (0, 1.9, 0.6), (0, 2.15, 0)]
    bar = tube(4, *((*p, 0.055) for p in path)).paint("wood", 0.3, 1)
    # The two front bars stand wide of the cub's face, and are broken off once it is free.
    front = tube(4, (0, 0.2, 0.87, 0.06), (0, 0.6, 0.95, 0.06), (0, 0.72, 1, 0)).paint("wood", 0.5)
    bars = join(bar.rotate(ry=a) for a in (80, 120, 160)) + (front if used else bar).rotate(ry=38)
    handle = tube(4, *((x, 2.34 + y, 0, 0.05) for x, y in [*oval(0, 0, 0.2, 0.2, 7), (0, 0.2)]))
    site = floor + bars.symmetrize() + gilt(handle, used)
    if used:
        return dimmed(site, True)
    lock = gilt(box((0, 0.3, 0.98), (0.2, 0.17, 0.07)), False)
    lock += faceted(gem(0.06, 0.2).translate(0, 0.3, 1.05), "ink")
    return site + lock + _cub().scale(1.15).translate(0, 0.2, 0.2)
