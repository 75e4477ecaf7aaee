"""The spike trap, and the missiles, which are centred on their origins and point along +Z."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import lathe, sphere
from .parts import disc, flat, polygon

# The grate's gaps and the spikes share these places, as (x, z, the spike's height).
_HOLES = [(x, z, 0.9 if x or z else 1.15) for x in (-0.46, 0, 0.46) for z in (-0.46, 0, 0.46)]


def spike_plate() -> Model:
    """Builds an iron grate over a pit, with the spikes' tips in its gaps.

    The game flattens the plate and never turns it, so its relief is painted, and the tips lie flat
    and point up the screen.
    """

    def bar(x: float, y: float) -> Mesh:
        reach = (0.9**2 - x**2) ** 0.5
        corners = ((-0.05, reach), (0.05, reach), (0.05, -reach), (-0.05, -reach))
        return polygon([(x + dx, y, z) for dx, z in corners]).paint("slate", 0.9, 0.1, axis=0)

    pit = disc(0.9, 0.015, 16).paint("obsidian", 0.2, 0.2)
    rim = lathe(16, (1, 0.045), (0.85, 0.045)).paint("slate").shade(lambda p: 5.8 - 5.8 * p.length)
    places = (-0.69, -0.23, 0.23, 0.69)
    bars = join(bar(x, 0.025) + bar(x, 0.035).rotate(ry=-90) for x in places)
    rivets = disc(0.05, 0.055, 4).paint("steel", 0.6, 0.6).translate(z=0.92).radial_array(8)
    half = polygon([(0, 0.05, 0.13), (0.08, 0.05, 0.08), (0, 0.05, -0.15)])
    tip = half.paint("steel", 0.3, 0.3) + half.mirror().paint("steel", 0.9, 0.9)
    return Model(pit + rim + bars + rivets + join(tip.translate(x, 0, z) for x, z, _ in _HOLES))


def iron_spikes() -> Model:
    def spike(x: float, z: float, height: float) -> Mesh:
        steel = lathe(5, (0.18, 0), (0, height)).paint("steel", 0.45, 1.3)
        # The spikes splay outward, because from above an upright one is only a dot.
        return steel.warp(lambda p: (p.x + x * (1 + 0.3 * p.y), p.y, p.z + z * (1 + 0.3 * p.y)))

    return Model(join(spike(*hole) for hole in _HOLES))


def goblin_arrow() -> Model:
    shaft = flat(lathe(4, (0, -0.43), (0.045, -0.4), (0.045, 0.18)), "bog", 0.3, 0.8)
    head = flat(lathe(4, (0, 0.16), (0.15, 0.12), (0, 0.45)), "fire", 0.1, 0.9).emissive()
    vane = polygon([(0, -0.12, 0), (-0.16, -0.45, 0), (0, -0.37, 0), (0.16, -0.45, 0)])
    vanes = flat(vane.two_sided() + vane.two_sided().rotate(ry=90), "red", 0.3, 0.8)
    return Model((shaft + head + vanes).rotate(rx=90))


def venom_glob() -> Model:
    # The dark tail keeps the glob visible over grass.
    head = (
        lathe(7, (0.22, -0.04), (0.25, 0.1), (0.17, 0.26), (0, 0.33))
        .paint("acid", 0, 0.8)
        .emissive()
    )
    tail = lathe(7, (0, -0.42), (0.22, -0.04)).paint("melon", 0.1, 0.6)
    drop = sphere(0.08, 4, 2).paint("acid", 0, 0.5).emissive()
    return Model(
        (
            head
            + tail
            + drop.translate(0.17, -0.3, 0)
            + drop.scale(0.8).translate(-0.15, -0.38, 0.04)
        ).rotate(rx=90)
    )


def ice_shard() -> Model:
    # The shard is indigo, because pale cyan belongs to the player.
    crystal = flat(lathe(4, (0, -0.4), (0.19, -0.14), (0, 0.5)), "raven", 0.3, 1).rotate(ry=10)
    crystal = crystal.paint_faces("moon", lambda c, n: n.x * n.z > 0 and c.y > -0.14, emissive=True)
    splinters = crystal.scale(0.5).rotate(rz=-14).translate(0.23, -0.2, 0)
    splinters += crystal.scale(0.4).rotate(rz=18).translate(-0.21, -0.3, 0.04)
    return Model((crystal + splinters).rotate(rx=90))
