"""The stonework, timber, snow and fire that the landmarks share."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from mathutils import Vector

from ...toolkit.mesh import Mesh, Point, Vertex, join
from ...toolkit.primitives import circle, convex_hull, lathe, loft, rock, tongue, tube

# Bases reach this far below the origin, so that no gap shows under them on a slope.
FOOT = -0.4


def flat(mesh: Mesh, swatch: str, low: float = 0.1, high: float = 0.9) -> Mesh:
    """Paints a mesh and gives it hard edges."""
    return mesh.paint(swatch, low, high).with_shading("flat")


def polygon(points: Sequence[Point]) -> Mesh:
    return Mesh.from_polygons(points, [range(len(points))])


def disc(r: float, y: float, sides: int) -> Mesh:
    return polygon(circle(r, y, sides))


def box(width: float, bottom: float, top: float, depth: float, taper: float = 1) -> Mesh:
    """Builds a box of 10 triangles around the Y axis. It has no underside."""
    corners = [(x * width / 2, z * depth / 2) for x, z in ((-1, 1), (1, 1), (1, -1), (-1, -1))]
    lid = [(x * taper, top, z * taper) for x, z in corners]
    return loft([[(x, bottom, z) for x, z in corners], lid]) + polygon(lid)


def beam(start: Point, end: Point, width: float, depth: float | None = None) -> Mesh:
    """Builds a squared timber of 12 triangles between two points."""
    along = Vector(end) - Vector(start)
    timber = box(width, 0, along.length, depth or width)
    timber += polygon([v.position for v in timber.vertices[:4]]).flip_normals()
    return timber.aim(along).translate(*start)


def pole(start: Point, end: Point, r: float, sides: int = 4) -> Mesh:
    """Builds a rod with open ends, for where both are hidden or too small to see."""
    return tube(sides, (start[0], start[1], start[2], r), (end[0], end[1], end[2], r))


def mirrored_hull(*half: Point) -> Mesh:
    """Builds the convex hull of some points and their reflections in X."""
    return convex_hull({(side * x + 0.0, y, z): None for x, y, z in half for side in (1, -1)})


def mottle(mesh: Mesh, amount: float = 0.15, seed: int = 0) -> Mesh:
    """Lightens or darkens each face at random, so that it reads as one stone or plank."""
    rng = Random(seed)
    vertices: list[Vertex] = []
    faces = []
    for face in mesh.faces:
        shift, first = rng.uniform(-amount, amount), len(vertices)
        corners = (mesh.vertices[i] for i in face.corners)
        vertices += (replace(v, shade=v.shade + shift) for v in corners)
        faces.append(replace(face, corners=tuple(range(first, len(vertices))), shading="flat"))
    return Mesh(tuple(vertices), tuple(faces))


def brick(corners: Sequence[Point], swatch: str, light: float) -> Mesh:
    """Builds one face of masonry, from its bottom left corner anticlockwise.

    It darkens towards that corner, which draws the joints without any triangles for mortar.
    """
    face = flat(polygon(corners), swatch)
    shades = (light - 0.34, light - 0.2, light + 0.16, light + 0.04)
    vertices = (replace(v, shade=k) for v, k in zip(face.vertices, shades, strict=True))
    return Mesh(tuple(vertices), face.faces)


def round_wall(sides: int, swatch: str, light: float, *profile: tuple[float, float]) -> Mesh:
    """Builds courses of staggered masonry between (radius, height) pairs."""
    rng = Random(sides)
    wall = Mesh()
    for course, ((r0, y0), (r1, y1)) in enumerate(pairwise(profile)):
        # Each course starts inside the one below, because their corners do not line up.
        low, high = circle(r0 * 0.985, y0 - 0.08, sides), circle(r1, y1, sides)
        stones = join(
            brick(
                [low[i - 1], low[i], high[i], high[i - 1]], swatch, light + rng.uniform(-0.14, 0.14)
            )
            for i in range(sides)
        )
        wall += (stones + flat(polygon(high), swatch, 0, light - 0.2)).rotate(
            ry=course % 2 * 180 / sides
        )
    return wall


def boulder(size: Point, corners: int, seed: int) -> Mesh:
    """Builds a rock whose lower part is buried, with its underside removed."""
    lump = rock(size, corners, seed, 0.7).translate(y=size[1] * 0.3)
    return lump.delete_faces(lambda _, n: n.y < -0.8)


def snowed(mesh: Mesh, slope: float = 0.7, above: float = 0) -> Mesh:
    """Whitens the faces that look upward."""
    return mesh.paint_faces("snow", lambda c, n: n.y > slope and c.y > above)


def mound(r: float, height: float, sides: int = 7, swatch: str = "white") -> Mesh:
    """Builds a soft heap of snow or moss, in 3 triangles a side."""
    rings = [circle(r, -0.3 * height, sides, 0.14), circle(r * 0.62, height * 0.68, sides)]
    heap = loft([*rings, circle(0, height, 1)])
    return heap.paint(swatch, 0.45, 1.1) if swatch == "white" else heap.paint(swatch, 0, 0.4)


def plinth(r: float, height: float, swatch: str, sides: int = 10) -> Mesh:
    """Builds a round base of two steps."""
    step = height * 0.45
    steps = lathe(sides, (r, FOOT), (r, step), (r * 0.82, step), (r * 0.8, height))
    return mottle(flat(steps + disc(r * 0.8, height, sides), swatch, 0, 0.55), 0.1)


def fire(r: float, height: float) -> Mesh:
    """Builds a flame of 48 triangles. It is yellow, because red-orange means danger."""
    # Only the far side of the skin is drawn, so that the core shows.
    skin = tongue(r * 0.85, height * 1.15, 5).flip_normals().paint("blaze", 0, 0.5)
    core = tongue(r * 0.55, height * 0.6, 3).paint("butter", 0.5, 1)
    return (skin + core).translate(y=r * 0.75).emissive()


def wheel(r: float, swatch: str) -> Mesh:
    """Builds a spoked wheel that lies flat around the origin."""
    inner = r * 0.76
    rim = lathe(9, (inner, -0.06), (r, -0.06), (r, 0.06), (inner, 0.06), (inner, -0.06))
    spokes = pole((-inner, 0, 0), (inner, 0, 0), 0.05, 3)
    hub = lathe(5, (0, -0.14), (r * 0.24, 0), (0, 0.16))
    rim = flat(rim, swatch, 0.6, 0.7).paint_faces(
        "slate", lambda c, n: abs(n.y) < 0.5 and n.dot(c) > 0
    )
    spokes = join(spokes.rotate(ry=60 * i) for i in range(3))
    return rim + flat(spokes, swatch, 0.7, 1) + flat(hub, "slate")


def icicles(r: float, y: float, count: int, length: float) -> Mesh:
    """Builds a ring of icicles that hang from a rim, in 3 triangles each."""
    return join(
        flat(lathe(3, (0, -length * (1 - i * 2 % 3 / 4)), (length * 0.17, 0)), "sky", 0.5, 1)
        .translate(0, y, r)
        .rotate(ry=360 * i / count + 7 * (i % 3))
        for i in range(count)
    )
