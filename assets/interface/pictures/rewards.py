"""The scenery of the rewards: a chest, amber, a blessing's halo and the merchant's stall."""

from random import Random

import numpy as np
from models.catalogue import MODELS
from models.sites.parts import box as cuboid
from models.sites.parts import faceted, gem
from models.toolkit.mesh import Mesh, join
from models.toolkit.primitives import convex_hull, lathe, rock, sphere

from ..painting.canvas import OUTLINE_COLOUR, Canvas, gradient, mix, rgb, smoothstep
from ..painting.materials import brass, jewel, stud, wood
from ..painting.model_renderer import render_mesh
from ..painting.sdf import box, disc, inner_border, polar_offset, polygon, stroke, union


def _rendered(mesh: Mesh, width: float, height: float, yaw: float = 0) -> Canvas:
    canvas = Canvas.blank(width, height, 2)
    canvas.paste(render_mesh(mesh.rotate(ry=yaw).rotate(rx=18), width, height, 2), 0, 0)
    return canvas


def _gold(mesh: Mesh) -> Mesh:
    return faceted(mesh, "gold", 0.25, 1)


def _treasure(width: float, height: float, depth: float, count: int) -> Mesh:
    """Builds a mound that is covered with coins and a few gems."""
    rng, parts = Random(2), [faceted(sphere(0.96).stretch(width, height, depth), "gold", 0, 0.3)]
    for nth in range(count):
        x, y, z = rng.gauss(0, 1), abs(rng.gauss(0, 1)), rng.gauss(0.3, 1)
        length = (x * x + y * y + z * z) ** 0.5
        if nth % 17 == 0:
            piece = faceted(gem(0.12, 0.3, 5), rng.choice(("red", "cyan", "mint")), 0.1, 0.8)
        else:
            tone = rng.uniform(0.45, 1)
            coin = lathe(8, (0, 0), (0.12, 0), (0.12, 0.035), (0, 0.035))
            piece = faceted(coin, "gold", tone - 0.3, tone)
        piece = piece.rotate(rng.uniform(10, 60), rng.uniform(-70, 70))
        parts.append(piece.translate(x / length * width, y / length * height, z / length * depth))
    return join(parts).warp(lambda p: (p.x, max(p.y, 0), p.z))


def _arch(start: float, end: float, grown: float = 0) -> Mesh:
    profile = [(0.6, 0), (0.56, 0.24), (0.4, 0.45), (0.15, 0.56)]
    return convex_hull(
        (x, y * (1 + 2 * grown), side * (z + grown))
        for x in (start, end)
        for z, y in profile
        for side in (-1, 1)
    )


def chest(is_open: bool) -> Canvas:
    """Renders the chest. Both pictures are as wide as it is, so one can take the other's place."""
    planks = join(
        faceted(cuboid((0, y, 0), (0.92, 0.135, 0.58)), "leather", 0.3, 0.9)
        for y in (0.15, 0.43, 0.71)
    )
    post = cuboid((0.86, 0.42, 0.53), (0.11, 0.44, 0.1))
    bands = (post + post.translate(z=-1.06)).symmetrize() + cuboid((0, 0.05, 0), (0.96, 0.07, 0.62))
    body = planks + _gold(bands) + _gold(cuboid((0, 0.84, 0), (0.98, 0.05, 0.64)))
    body += _gold(cuboid((0, 0.62, 0.62), (0.19, 0.2, 0.05)))
    body += faceted(gem(0.12, 0.28).translate(0, 0.62, 0.68), "red", 0.2, 1)
    lid = faceted(_arch(-0.92, 0.92), "leather", 0.4, 1) + _gold(_arch(-0.13, 0.13, 0.03))
    lid += _gold(_arch(0.74, 0.97, 0.04)).symmetrize() + _gold(
        cuboid((0, 0.04, 0), (0.95, 0.05, 0.63))
    )
    lid += faceted(cuboid((0, -0.01, 0), (0.82, 0.01, 0.5)), "red", 0.2, 0.2)
    lid = lid.translate(z=0.6).rotate(rx=-100 * is_open).translate(0, 0.92, -0.6)
    inside = _treasure(0.8, 0.42, 0.5, 110).translate(y=0.88) if is_open else Mesh()
    return _rendered(body + lid + inside, 300, 340, 14)


def hoard() -> Canvas:
    heaps = _treasure(1.5, 1.15, 0.8, 380) + _treasure(1, 0.45, 0.6, 150).translate(-1.3, 0, 0.4)
    return _rendered(heaps, 340, 170)


def amber() -> Canvas:
    return _rendered(MODELS["amber"][0]().mesh, 300, 340)


def crystals(seed: int) -> Canvas:
    """Renders a cluster of amber, with the tallest crystal in its middle."""
    rng, parts = Random(seed), list[Mesh]()
    for lean in (0, -24, 22, -48, 46, -68, 70, -12, 34):
        height = rng.uniform(1.5, 2.1) - abs(lean) / 70 - (len(parts) > 6) * 0.7
        prism = lathe(5, (0.16, 0), (0.26, height * 0.75), (0, height)).rotate(
            ry=rng.uniform(0, 70)
        )
        prism = faceted(prism, rng.choice(("gold", "tiger")), 0, 1).rotate(rz=lean)
        parts.append(prism.translate(-lean / 160, 0, len(parts) * 0.07))
    rocks = (
        faceted(rock((size, size * 0.7, size), 12, seed + nth), "slate", 0, 0.8).translate(
            x, 0, 0.6
        )
        for nth, (x, size) in enumerate([(-0.75, 0.26), (-0.3, 0.42), (0.25, 0.32), (0.7, 0.36)])
    )
    return _rendered(join(parts) + join(rocks), 300, 340)


def shard() -> Canvas:
    canvas = Canvas.blank(24, 24)
    shape = polygon(canvas, [(12, 2), (19, 10), (14, 22), (5, 14)])
    canvas.emboss(shape, gradient(canvas.y, 2, 22, "ffe680", "f09018"), 4, 1)
    return canvas


def halo() -> Canvas:
    """Paints a winged medallion, which holds a blessing's icon."""
    canvas = Canvas.blank(260, 190, 2.5)
    for length, angles, tones in [
        (74, (-46, -28, -10, 10, 30), ("9cd4e8", "ffffff")),
        (42, (-56, -32, -8, 16, 40), ("d4f0f8", "ffffff")),
    ]:
        for nth, angle in reversed(list(enumerate(angles))):
            root = polar_offset(130, 104, angle * 0.6, 58)
            tip = polar_offset(*root, angle - 14, length - nth * length / 11)
            widest = np.hypot(canvas.x - root[0], canvas.y - root[1]) / length
            feather = stroke(canvas, [root, tip], 0) - 12.5 + 10 * np.minimum(widest, 1.1) ** 2.5
            colour = gradient(disc(canvas, 130, 104, 0), 66, 66 + length * 0.7, *tones)
            canvas.emboss(union(feather, feather[:, ::-1]), colour, 3, 1.2)
    rim = disc(canvas, 130, 104, 74)
    canvas.fill(rim + 2, gradient(disc(canvas, 130, 100, 0), 6, 84, "e0fff4", "22aeb0", "0c3a52"))
    canvas.inner_shadow(rim + 6, 9, 0.5)
    canvas.emboss(inner_border(rim, 7), brass(canvas, 30, 190), 3, 1.2)
    jewel(canvas, 130, 31, 6, "e0fff4", "22aeb0")
    return canvas


def awning() -> Canvas:
    """Paints the striped roof of the merchant's stall."""
    canvas = Canvas.blank(1280, 136, 1.5)
    # The stripes fan out toward the viewer, and hang straight below the fold.
    across = (canvas.x - 640) / (58 + 6 * np.minimum(canvas.y, 84) / 84)
    within = (across % 1 - 0.5) * 64
    scallop = np.where(canvas.y < 98, canvas.y - 122, np.hypot(within * 0.75, canvas.y - 98) - 24.5)
    canvas.glow(canvas.y - 120, OUTLINE_COLOUR, 16, 0.5)
    stripes = mix(rgb("f8ecd0"), rgb("c83c50"), smoothstep(np.sin(across * np.pi), -0.04, 0.04))
    light = np.where(canvas.y < 84, 0.22 + 0.78 * smoothstep(canvas.y, 36, 88), 0.86)
    canvas.emboss(scallop, stripes * (light * (1 - (within / 32) ** 4 * 0.1))[..., None], 3, 1.3)
    canvas.emboss(np.abs(canvas.y - 85) - 1.6, brass(canvas, 82, 89), 1, 0.7)
    return canvas


def stall() -> Canvas:
    """Paints the boards at the back of the stall, lit from its middle."""
    canvas = Canvas.blank(640, 360, 1.5)
    boards = wood(canvas, "3a2214", "56341e", 1) * (1 + canvas.noise(40, 4000, 9) * 0.14)[..., None]
    boards = mix(boards, OUTLINE_COLOUR, smoothstep(np.abs(canvas.x % 40 - 20), 18.6, 20))
    dark = smoothstep(np.hypot((canvas.x - 320) * 0.62, canvas.y - 130), 40, 280) * 0.8
    canvas.blend(mix(boards * 1.2, OUTLINE_COLOUR * 0.6, dark), np.ones_like(canvas.x))
    return canvas


def shelf() -> Canvas:
    """Paints a shelf from a little above. It stretches along its length."""
    canvas = Canvas.blank(400, 100, 2)
    canvas.glow(box(canvas, -20, 40, 420, 86, 0), OUTLINE_COLOUR, 14, 0.7)
    top = wood(canvas, "9a6434", "c89050") * (0.55 + canvas.y / 56)[..., None]
    canvas.emboss(box(canvas, -20, 2, 420, 28, 0), top, 1, 1.2)
    canvas.emboss(box(canvas, -20, 26, 420, 82, 0), wood(canvas, "5a331b", "8a5630"), 3, 1.2)
    return canvas


def cushion() -> Canvas:
    canvas = Canvas.blank(180, 56, 3)
    shape = (np.hypot(np.abs((canvas.x - 90) / 76) ** 1.8, (canvas.y - 28) / 20) - 1) * 20
    canvas.glow(shape, OUTLINE_COLOUR, 6, 0.6)
    canvas.emboss(shape, gradient(canvas.y, 8, 48, "48b484", "24805c", "124838"), 7, 1.1)
    seam = np.abs(canvas.y - 38 + ((canvas.x - 90) / 76) ** 2 * 9) - 1.1
    canvas.fill(np.maximum(seam, shape), rgb("f0c050"))
    for x in (14, 166):
        stud(canvas, x, 29, 4.5)
    return canvas
