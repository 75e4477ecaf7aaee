"""The Hydra, which grows from three heads to five and then seven, and changes colour as it does."""

from dataclasses import dataclass, replace
from itertools import pairwise

from mathutils import Vector

from ....icons.parts import orient
from ....toolkit.mesh import Mesh, Point, join, rotation
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import cone, convex_hull, lathe, sphere, tube
from . import hydra_clips

# A head is given by the place of its skull and its size.
_Head = tuple[float, float, float, float]
_NECK_RINGS = 10


@dataclass(frozen=True)
class _Look:
    """The swatches of one form. `light` is the lightest shade of its scales."""

    scales: str
    light: float
    belly: str
    fin: str
    eye: str


def _fan(look: _Look, length: float, ribs: int, spread: float) -> Mesh:
    """Builds a webbed fin in the XY plane that opens around +Y, and pales toward its points."""
    rim = [
        rotation(rz=spread * (i / (2 * ribs - 2) - 0.5)).to_matrix()
        @ (Vector((0, 0.68, 0.1) if i % 2 else (0, 1, 0)) * length)
        for i in range(2 * ribs - 1)
    ]
    web = Mesh.from_polygons([(0, 0, 0), *rim], [(0, i, i + 1) for i in range(1, len(rim))])
    web = web.paint(look.fin).shade(lambda p: 1.5 * p.length / length - 0.6)
    return web.two_sided().with_shading("flat")


def _spine(look: _Look, height: float) -> Mesh:
    blade = cone(height * 0.5, height, 4).stretch(x=0.45).rotate(rx=-20)
    return blade.with_shading("flat").paint(look.fin, 0, 0.9)


def _skull(look: _Look, ornate: bool) -> Mesh:
    half = [(0.3, 0.4, -0.25), (0.5, 0, -0.2), (0.25, -0.2, -0.4), (0.3, 0.42, 0.35)]
    half += [(0.52, -0.08, 0.35), (0.2, 0.22, 1.2), (0.3, -0.08, 1.2), (0.1, -0.02, 1.45)]
    skull = convex_hull((s * x, y, z) for x, y, z in half for s in (-1, 1))
    skull = skull.paint(look.scales, look.light - 0.5, look.light + 0.1)
    skull = skull.paint_faces("garnet", lambda _, n: n.y < -0.9)
    eye = sphere(0.17, 4, 2).stretch(1, 0.9, 1.7).rotate(ry=-24).translate(0.33, 0.32, 0.55)
    side = eye.paint(look.eye, 0.7).emissive()
    brow = tube(3, (0.1, 0.38, 0.72, 0), (0.3, 0.48, 0.3, 0.12), (0.66, 0.62, 0, 0))
    side += brow.with_shading("flat").paint("ink", 0.3)
    horn = tube(4, (0.22, 0.3, -0.05, 0.15), (0.38, 0.55, -0.55, 0.11), (0.3, 1.05, -0.85, 0))
    side += horn.paint("ivory", 0.3)
    fang = cone(0.08, 0.36, 3).rotate(rx=180).paint("cream", 1, 0.8)
    side += fang.translate(0.25, -0.04, 1.15) + fang.scale(0.7).translate(0.37, -0.04, 0.75)
    side += _fan(look, 0.95, 3, 85).rotate(rz=-80).rotate(rx=-35, ry=22).translate(0.3, 0.1, -0.1)
    if ornate:
        side += sphere(0.06, 4, 2).translate(0.12, 0.21, 1.2).paint("ink")
        skull += _fan(look, 1.3, 4, 100).rotate(rx=-50).translate(0, 0.1, -0.3)
        skull += cone(0.1, 0.36, 4).paint("ivory", 0.4).translate(0, 0.22, 0.98)
    return skull + side.symmetrize()


def _jaw(look: _Look) -> Mesh:
    half = [(0.44, -0.12, 0), (0.26, -0.42, 0), (0.22, -0.16, 1.25), (0.1, -0.32, 1.15)]
    jaw = convex_hull((s * x, y, z) for x, y, z in half for s in (-1, 1)).paint(look.belly, 0.3)
    tooth = cone(0.06, 0.22, 3).paint("cream", 0.8).translate(0.2, -0.16, 0.95)
    return jaw.paint_faces("acid", lambda _, n: n.y > 0.9, True) + tooth.symmetrize()


def _neck_path(head: _Head) -> list[Vector]:
    """Returns an S-curve that leans back, so that the head does not hide it from the camera."""
    x, y, z, _ = head
    a, b = Vector((x * 0.3, 1.4, 0.9 - abs(x) * 0.12)), Vector((x * 0.7, 0.6 + y * 0.45, z + 1.1))
    c, d = Vector((x * 0.95, y - 0.7, z - 1.3)), Vector((x, y, z - 0.1))
    steps = (i / _NECK_RINGS for i in range(_NECK_RINGS + 1))
    return [
        a * (1 - t) ** 3 + b * 3 * t * (1 - t) ** 2 + c * 3 * t * t * (1 - t) + d * t**3
        for t in steps
    ]


def _neck(look: _Look, head: _Head, n: int, ornate: bool) -> Mesh:
    path, size, sides = _neck_path(head), head[3], 9 if ornate else 8
    skin = tube(sides, *((p.x, p.y, p.z, size * (0.5 - 0.021 * i)) for i, p in enumerate(path)))
    skin = skin.paint(look.scales, 0.1, look.light)
    # The throat is one pale band, since rings on many necks would merge into a pattern.
    faces = list(skin.faces)
    for ring in range(_NECK_RINGS):
        for i in (ring * sides, (ring + 1) * sides - 1):
            faces[i] = replace(faces[i], swatch=look.belly)
    neck = Mesh(skin.vertices, tuple(faces))
    for a, b in pairwise(path[3:10:2]):
        neck += _spine(look, 0.6).rotate(rx=-70).translate(*((a + b) / 2)).translate(z=-0.3 * size)
    stops = zip((0, 3, 6, 10), ("body", f"neck{n}", f"nape{n}", f"head{n}"), strict=True)
    return neck.bind_blended(1, *((path[i].y, bone) for i, bone in stops))


def _placed(mesh: Mesh, head: _Head) -> Mesh:
    x, y, z, size = head
    return mesh.scale(size).rotate(rx=-8, ry=x * 11).translate(x, y, z)


def _leg(look: _Look, z: float, yaw: float) -> Mesh:
    leg = tube(6, (-0.5, 1.5, 0, 0.5), (0.25, 1.1, -0.1, 0.55), (0.45, 0.4, 0.1, 0.36))
    leg += lathe(6, (0.55, 0), (0.36, 0.45)).translate(0.45, 0, 0.12)
    claw = cone(0.15, 0.55, 3).rotate(rx=98).translate(0, 0.16, 0.4).paint("ivory", 0.5)
    claws = join(claw.rotate(ry=a) for a in (-35, 0, 35)).translate(0.45, 0, 0.12)
    return (leg.paint(look.scales, 0, look.light) + claws).rotate(ry=yaw).translate(1.35, 0, z)


def _body(look: _Look) -> Mesh:
    rows = [(0, -2.2), (0.95, -1.7), (1.45, -0.7), (1.55, 0.3), (1.2, 1.15), (0, 1.65)]
    trunk = lathe(10, *rows).rotate(rx=84).stretch(y=0.72).translate(0, 1.3, -0.1)
    trunk = trunk.paint(look.scales, -0.1, look.light * 0.7)
    trunk = trunk.paint_faces(look.belly, lambda c, _: c.z > 1.1)
    for y, z, height in ((2.25, -0.5, 1.1), (2.05, -1.2, 1.0), (1.7, -1.85, 0.8)):
        trunk += _spine(look, height).translate(0, y, z)
        flank = _spine(look, height * 0.65).rotate(rz=-40).translate(height * 0.8, y - 0.3, z)
        trunk += flank.symmetrize()
    path = [(0, 1.1, -1.7, 0.8), (0.15, 0.7, -2.7, 0.58), (0.4, 0.5, -3.5, 0.42)]
    path += [(0.2, 0.55, -4.2, 0.28), (-0.1, 0.85, -4.8, 0.14)]
    tail = tube(6, *path).paint(look.scales, 0.1, look.light)
    tail += join(_spine(look, r + 0.2).translate(x, y + r * 0.8, z) for x, y, z, r in path[1:4])
    tail += _fan(look, 1.3, 4, 110).rotate(rx=-62).translate(-0.05, 0.78, -4.6)
    legs = _leg(look, 0.75, 10).bind("arm_l") + _leg(look, -1.2, 35).bind("leg_l")
    tail = tail.bind_blended(2, (-4.3, "fluke"), (-2.9, "tail"), (-1.7, "body"))
    return trunk.bind("body") + tail + legs.symmetrize()


def _hydra(look: _Look, middle: _Head, *left: _Head) -> Model:
    heads = [middle, *((s * x, y, z, size) for x, y, z, size in left for s in (1, -1))]
    bones: dict[str, tuple[str, Point]] = {
        "body": ("root", (0, 1.2, -0.8)),
        "tail": ("body", (0, 1.0, -1.9)),
        "fluke": ("tail", (0.4, 0.5, -3.4)),
        "arm_l": ("body", (1.1, 1.4, 0.75)),
        "leg_l": ("root", (1.1, 1.4, -1.2)),
    }
    mesh, ornate = _body(look), len(heads) == 3
    for n, head in enumerate(heads):
        path = _neck_path(head)
        bones[f"neck{n}"] = ("body", path[0])
        bones[f"nape{n}"] = (f"neck{n}", path[4])
        bones[f"head{n}"] = (f"nape{n}", head[:3])
        bones[f"jaw{n}"] = (f"head{n}", (head[0], head[1] - 0.15, head[2]))
        mesh += _neck(look, head, n, ornate)
        mesh += _placed(_skull(look, ornate or n == 0), head).bind(f"head{n}")
        mesh += _placed(_jaw(look), head).bind(f"jaw{n}")
    widest = max(x for x, *_ in heads)
    return Model(mesh, skeleton(**bones), hydra_clips.clips([x / widest for x, *_ in heads]))


_YOUNG = _Look(scales="teal", light=0.5, belly="cream", fin="magenta", eye="blaze")


def three() -> Model:
    return _hydra(_YOUNG, (0, 4.6, 0.3, 1.25), (2.05, 3.7, 0.6, 1.05))


def five() -> Model:
    look = _Look(scales="violet", light=0.45, belly="moon", fin="candy", eye="blaze")
    return _hydra(look, (0, 4.9, 0.1, 1.15), (1.75, 4.2, 0.3, 0.95), (2.8, 2.8, 1.1, 0.9))


def seven() -> Model:
    look = _Look(scales="garnet", light=0.8, belly="honey", fin="obsidian", eye="acid")
    sides = (1.6, 4.8, -0.2, 0.9), (2.9, 3.7, 0.3, 0.85), (2.3, 2.4, 1.7, 0.8)
    return _hydra(look, (0, 5.2, 0, 1.15), *sides)


def portrait() -> Mesh:
    """Gathers the three heads closer than they stand, so that their faces fill the icon."""
    head = _skull(_YOUNG, True) + _jaw(_YOUNG).rotate(rx=28)
    neck = tube(8, (0, -1.7, -0.5, 0), (0, -1.6, -0.5, 0.45), (0, -0.8, -0.45, 0.4), (0, 0, 0, 0.3))
    head += neck.paint("teal", 0, 0.4)
    side = head.scale(0.72).rotate(ry=50, rz=-8).translate(0.85, -0.9, 0.3)
    return orient(head.rotate(ry=-10) + side.symmetrize(), 0, 26)
