"""The sites that stand in the open: the war horn, the spring and the cage."""

from ..toolkit.mesh import Mesh, join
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
        return dimmed(stone.paint_faces("bog", lambda c, n: n.y > 0.9 and c.y < 0.3), True)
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
    """Builds a cage with no roof but its bars, so that the cub shows from above."""
    floor = faceted(lathe(8, (1.0, 0), (0.95, 0.2), (0.8, 0.2)), "slate", 0, 0.5)
    floor += faceted(lathe(8, (0.8, 0.2), (0, 0.22)), "bog" if used else "dune", 0.3, 0.5)
    bar = tube(
        3, (0, 0.2, 0.86, 0.05), (0, 1.45, 0.86, 0.05), (0, 1.85, 0.5, 0.05), (0, 2.0, 0, 0.05)
    )
    bars = join(bar.rotate(ry=a) for a in (75, 128, 180, -128, -75))
    # The front bars stop short, or they would cross the cub's face.
    post = lathe(4, (0.06, 0.2), (0.06, 1.15)).translate(z=0.87).rotate(ry=34).symmetrize()
    tips = gilt(gem(0.1, 0.3).translate(0, 1.25, 0.87).rotate(ry=34).symmetrize(), used)
    hoop = lathe(8, (0.92, 0.92), (0.92, 1.02), (0.84, 1.02)).two_sided()
    door = join(box((x, 0.58, 0), (0.025, 0.34, 0.025)) for x in (0.24, 0.68))
    door += join(box((0.46, y, 0), (0.46, 0.04, 0.035)) for y in (0.28, 0.9))
    lock = box((0.85, 0.6, 0.08), (0.16, 0.15, 0.07))
    lock = gilt(lock, used) + faceted(gem(0.05, 0.18).translate(0.85, 0.6, 0.15), "ink")
    gate = (faceted(door, "slate") + lock).rotate(ry=-125 * used).translate(-0.46, 0, 0.76)
    site = (
        floor.rotate(ry=22.5)
        + faceted(bars + post + hoop.rotate(ry=22.5), "slate", 0, 0.6)
        + gate
        + tips
    )
    site += gilt(gem(0.17, 0.4, 5).translate(y=2.12), used)
    return dimmed(site, True) if used else site + _cub().scale(1.25).translate(0, 0.2, 0.15)
