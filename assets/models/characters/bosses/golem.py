"""The Golem: mossy boulders held together by amber light, with a cherry tree on one shoulder."""

from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.primitives import cone, lathe, rock, tube
from .golem_body import GolemSwatches, body_mesh, on_head, rigged


def _crystals() -> Mesh:
    shard = lathe(5, (0.13, -0.1), (0.19, 0.55), (0, 0.85)).paint("blaze", -0.2, 1.1).emissive()
    return shard + shard.scale(0.62).rotate(rx=32).translate(z=0.14).radial_array(3)


def _cherry_tree() -> Mesh:
    trunk = tube(4, (0, -0.2, 0, 0.18), (0.12, 0.4, 0, 0.1), (0.05, 0.85, 0, 0.08))
    puffs = ((0.05, 1.1, 0, 0.45), (0.42, 0.85, 0.12, 0.32), (-0.22, 0.85, -0.22, 0.3))
    crown = join(
        rock((r, r * 0.8, r), 12, 3, 1).translate(x, y, z).paint("blossom", 0.2)
        for x, y, z, r in puffs
    )
    return trunk.paint("bark", 0.4) + crown


def _toadstool() -> Mesh:
    stem = lathe(4, (0.08, -0.1), (0.06, 0.22)).paint("cream")
    return stem + lathe(6, (0.26, 0.18), (0.17, 0.34), (0, 0.39)).paint("red", 0.3)


def build() -> Model:
    body = body_mesh(
        GolemSwatches(torso="slate", limbs="stone", pale="sand", light="blaze", overlay="birch")
    )
    slab = rock((0.2, 0.36, 0.26), 10, 6, 0.6).translate(y=0.78).paint("stone", -0.4, 0.8)
    crest = join(slab.rotate(rx=rx) for rx in (8, -22, -52))
    horn = tube(
        5, (0.7, 0.3, -0.1, 0.3), (1.35, 0.45, 0.15, 0.25), (1.4, 1.05, 0.85, 0)
    ).with_shading("flat")
    head = crest + horn.paint("nut", 0, 1.1).symmetrize()
    strand = cone(0.26, 0.75, 4).stretch(z=0.5).paint("birch", 0.3, 0).rotate(rx=200)
    back = join(strand.translate(x, 3.55, -0.95 + 0.2 * abs(x)) for x in (-1.1, -0.75, 0.75, 1.1))
    back += _toadstool().translate(0.95, 3.9, -0.4) + _toadstool().scale(0.7).translate(
        0.65, 3.8, -0.75
    )
    growth = _cherry_tree().rotate(rz=-18, rx=-14).translate(2.05, 4.05, -0.2).bind("arm_l")
    growth += _crystals().scale(1.15).aim((-0.5, 1, -0.3)).translate(-2.1, 4.0, -0.15).bind("arm_r")
    return rigged(body + on_head(head) + back.bind("chest") + growth)
