"""The Obsidian and Mountain Golems, which reuse the Golem's body and clips."""

from dataclasses import replace

from mathutils import Vector

from ...toolkit.mesh import Mesh, Point, join
from ...toolkit.model import Model
from ...toolkit.primitives import circle, cone, lathe, loft
from .cracks import cracked
from .golem_body import GolemSwatches, body_mesh, on_head, rigged

OBSIDIAN = GolemSwatches("obsidian", "obsidian", pale="obsidian", light="flame", overlay="obsidian")


def _shard(toward: Point, length: float) -> Mesh:
    """Builds a spike of black glass, which is clearer toward its tip."""
    glass = lathe(4, (0.16, -0.15), (0.24, 0.25), (0, 1)).with_shading("flat")
    return glass.paint("obsidian", 0.1, 1.2).scale(length).aim(toward)


def obsidian() -> Model:
    """Builds the Obsidian Golem: black glass, with lava in its cracks."""
    body = cracked(body_mesh(OBSIDIAN), ["obsidian"], 0.13)
    side = on_head(_shard((0.9, 1, 0.4), 1.2).translate(0.62, 0.65, 0))
    side += on_head(_shard((0.1, 0.6, -1), 0.8).translate(0.22, 0.55, -0.45))
    side += _shard((0.35, 1, -0.3), 1.35).translate(2.0, 4.0, -0.1).bind("arm_l")
    side += _shard((1, 0.45, 0), 1.0).translate(2.45, 3.7, 0.1).bind("arm_l")
    side += _shard((1, 0.6, -0.5), 0.9).translate(2.7, 1.9, 0.1).bind("fist_l")
    side += _shard((0.5, 0.7, -0.9), 1.3).translate(0.95, 3.6, -0.7).bind("chest")
    return rigged(body + side.symmetrize())


def _peak(r: float, height: float) -> Mesh:
    line = circle(r * 0.6, height * 0.4, 8, 0.25, height * 0.16)
    slope = loft([circle(r, 0, 8, 0.15), line]).paint("stone", 0, 0.4)
    return (slope + loft([line, [(0.08, height, 0)]]).paint("snow")).with_shading("flat")


def thickened(mesh: Mesh) -> Mesh:
    """Scales each boulder about its own centre, so that the joints stay in place."""
    scales = {"chest": 1.12, "core": 1.12, "arm": 1.2, "fist": 1.15, "leg": 1.2, "hips": 1.2}
    centres = {"arm": (1.7, 3.5, 0), "fist": (2.2, 2.0, 0.2), "leg": (0.7, 0, 0)}
    vertices = []
    for v in mesh.vertices:
        part, _, side = v.weights[0][0].partition("_")
        x, y, z = centres.get(part, (0, 1.6 if part == "hips" else 3.2, 0))
        centre = Vector((-x if side == "r" else x, y, z))
        vertices.append(replace(v, position=centre + (v.position - centre) * scales.get(part, 1)))
    return Mesh(tuple(vertices), mesh.faces)


def mountain() -> Model:
    swatches = GolemSwatches(torso="bog", limbs="soil", pale="stone", light="blaze", overlay="snow")
    icicles = join(
        cone(0.2, 0.85 - abs(x) * 0.6, 4).rotate(rx=168).translate(x, -0.85, 0.92)
        for x in (-0.64, -0.32, 0, 0.32, 0.64)
    )
    head = icicles.with_shading("flat").paint("white", 1, 0.5) + _peak(0.72, 1.15).rotate(
        rx=22
    ).translate(0, 0.62, -0.1)
    peaks = _peak(0.72, 1.6).rotate(rz=-14).translate(2.0, 4.05, -0.1).bind("arm_l")
    peaks += _peak(0.55, 1.2).rotate(rx=-25, rz=-15).translate(1.1, 3.75, -0.75).bind("chest")
    return rigged(thickened(body_mesh(swatches)) + on_head(head) + peaks.symmetrize())
