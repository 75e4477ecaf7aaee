"""The frost dragon, in its three forms: scaled, armoured in ice, and burst open."""

from dataclasses import dataclass
from itertools import pairwise

from mathutils import Vector

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, Point, join
from ....toolkit.model import Model, skeleton
from ....toolkit.primitives import inflate, lathe, loft, sphere, tube
from .dragon_clips import CLIPS
from .parts import faceted, spike

_SHOULDER = (0.6, 2.65, 0.4)
_WRIST = (2.45, 3.75, 0.75)
_SKULL = (0, 4.0, 1.55)

BONES = skeleton(
    body=("root", (0, 1.6, -0.9)),
    neck=("body", (0, 2.3, 0.8)),
    throat=("neck", (0, 3.2, 1.2)),
    head=("throat", _SKULL),
    jaw=("head", (0, 3.78, 1.75)),
    wing_l=("body", _SHOULDER),
    tip_l=("wing_l", _WRIST),
    arm_l=("body", (0.8, 1.9, 0.7)),
    leg_l=("root", (0.85, 1.6, -0.9)),
    tail=("body", (0, 1.5, -1.5)),
    tail_mid=("tail", (0, 0.95, -2.8)),
    tail_end=("tail_mid", (0, 0.75, -4.0)),
)


@dataclass(frozen=True)
class _Hide:
    """The swatches of one form."""

    scales: str
    belly: str
    horn: str
    crest: str
    membrane: str
    hem: str
    light: str
    torn: bool = False


_SCALED = _Hide("moon", "ivory", "ivory", "sky", "garnet", "red", "blaze")


def _along_neck(mesh: Mesh) -> Mesh:
    return mesh.bind_blended(1, (2.2, "body"), (2.7, "neck"), (3.4, "throat"), (4.0, "head"))


def _along_tail(mesh: Mesh) -> Mesh:
    stops = ((-4.4, "tail_end"), (-3.3, "tail_mid"), (-2.1, "tail"), (-1.3, "body"))
    return mesh.bind_blended(2, *stops)


def _on_skull(mesh: Mesh) -> Mesh:
    return mesh.scale(1.22).translate(*_SKULL)


def _section(width: float, low: float, high: float, z: float) -> list[Point]:
    """Returns a six-sided section of the head, which is flat on top and underneath."""
    half = [(width * 0.7, low), (width, low + (high - low) * 0.4), (width * 0.55, high)]
    return [(x, y, z) for x, y in (*half, *((-x, y) for x, y in reversed(half)))]


def _head(hide: _Hide) -> Mesh:
    sections = [(0.48, -0.3, 0.35, -0.25), (0.62, -0.22, 0.48, 0.25), (0.38, -0.18, 0.18, 0.85)]
    sections.append((0.32, -0.18, 0.17, 1.35))
    skull = loft([[(0, 0, -0.5)], *(_section(*s) for s in sections), [(0, -0.08, 1.58)]])
    eye = DecalProjector(skull, (0.36, 0.22, 0.52), pitch=35, yaw=45, gap=0.015)
    eye.draw([(-0.27, -0.13), (0.1, -0.15), (0.3, 0.14), (-0.02, 0.12)], "ink", 0)
    eye.draw([(-0.2, -0.1), (0.08, -0.11), (0.23, 0.1), (-0.02, 0.08)], hide.light, 0.85, True)
    eye.draw([(0.02, -0.1), (0.06, 0), (0.02, 0.09), (-0.02, 0)], "ink", 0)
    brow = tube(4, (0.14, 0.3, 0.72, 0), (0.38, 0.47, 0.28, 0.12), (0.8, 0.66, -0.15, 0))
    horn = tube(
        5, (0.28, 0.3, 0, 0.2), (0.55, 0.6, -0.5, 0.17), (0.72, 0.7, -1, 0.11), (0.6, 1.1, -1.4, 0)
    )
    side = eye.mesh + faceted(brow, hide.scales, 0.1, 0.5) + faceted(horn, hide.horn, 0.2, 1)
    side += spike(hide.crest, (0.48, 0.05, 0), (1, 0.2, -0.7), 0.2, 0.8)
    side += spike(hide.crest, (0.42, -0.18, 0), (1, -0.4, -0.6), 0.16, 0.6)
    side += spike("ink", (0.13, 0.14, 1.28), (0.3, 1, 0.3), 0.08, 0.08)
    for x, z, length in ((0.22, 1.28, 0.32), (0.26, 1.0, 0.2), (0.3, 0.75, 0.2)):
        side += spike("snow", (x, -0.14, z), (0.15, -1, 0), 0.07, length)
    ridge = spike(hide.horn, (0, 0.12, 1.08), (0, 1, -0.2), 0.12, 0.42)
    ridge += spike(hide.crest, (0, 0.38, 0.1), (0, 1, -0.7), 0.16, 0.6)
    upper = faceted(skull, hide.scales, 0.45, 1.1) + side.symmetrize() + ridge
    chin = [_section(0.5, -0.5, -0.2, 0.1), _section(0.26, -0.42, -0.24, 1.25)]
    jaw = faceted(loft([[(0, -0.3, -0.2)], *chin, [(0, -0.3, 1.42)]]), hide.belly, 0.1, 0.6)
    jaw = jaw.paint_faces(hide.light, lambda _, n: n.y > 0.9, emissive=True)
    jaw += spike("snow", (0.15, -0.28, 1.15), (0, 1, 0), 0.06, 0.22).symmetrize()
    jaw += spike(hide.crest, (0, -0.38, 0.9), (0, -1, -0.4), 0.14, 0.5)
    return _on_skull(upper).bind("head") + _on_skull(jaw).bind("jaw")


def _fin(swatch: str, y: float, z: float, size: float, lean: float) -> Mesh:
    return (
        spike(swatch, (0, 0, 0), (0, 1, -lean), size * 0.5, size * 1.25)
        .stretch(x=0.6)
        .translate(0, y, z)
    )


def _trunk(hide: _Hide) -> Mesh:
    def scaled(mesh: Mesh) -> Mesh:
        return mesh.with_shading("flat").paint(hide.scales, 0.1, 0.7)

    path = [(1.5, -1.9, 0), (1.55, -1.4, 0.72), (1.65, -0.6, 0.88), (1.9, 0.35, 1.08)]
    path += [(2.05, 1.0, 0.85), (2.05, 1.45, 0)]
    torso = scaled(tube(10, *((0, *p) for p in path)))
    torso = torso.paint_faces(hide.belly, lambda _, n: n.z - n.y > 0.75 and abs(n.x) < 0.6)
    torso += join(
        _fin(hide.crest, y, z, 0.8, 0.6) for y, z in ((2.8, 0), (2.5, -0.6), (2.25, -1.2))
    )
    path = [(2.1, 0.75, 0.78), (2.75, 1.1, 0.6), (3.2, 1.2, 0.5), (3.65, 1.25, 0.45)]
    neck = scaled(tube(8, *((0, *p) for p in path), (0, 4.05, 1.5, 0.42)))
    neck = neck.paint_faces(hide.belly, lambda _, n: n.z > 0.6)
    neck += join(_fin(hide.crest, y, z, 0.65, 1.8) for y, z in ((3.1, 0.75), (3.6, 0.9)))
    path = [(1.55, -1.3, 0.68), (1.25, -2.1, 0.54), (0.95, -2.8, 0.43), (0.8, -3.4, 0.34)]
    path += [(0.75, -4.0, 0.25), (0.85, -4.6, 0.16)]
    tail = scaled(tube(6, *((0, *p) for p in path)))
    tail += join(_fin(hide.crest, y + r * 0.7, z, r + 0.25, 0.6) for y, z, r in path[1:-1])
    barb = inflate(
        [(0, 1.3), (0.32, 0.5), (0.62, 0.3), (0, -0.2), (-0.62, 0.3), (-0.32, 0.5)], 0.16
    )
    tail += faceted(barb, hide.crest).rotate(rx=-75).translate(0, 0.85, -4.5)
    if not hide.torn:
        plate = faceted(
            inflate([(0, 0.45), (0.3, -0.05), (0, -0.3), (-0.3, -0.05)], 0.1), hide.scales, 0.6, 1
        )
        rows = ((0.6, 2.78, 0.45), (0.55, 2.62, -0.1), (0.48, 2.42, -0.65), (0.42, 2.22, -1.2))
        torso += join(plate.rotate(rx=-92).rotate(rz=-32).translate(*p) for p in rows).symmetrize()
    return torso.bind("body") + _along_neck(neck) + _along_tail(tail)


def _legs(hide: _Hide) -> Mesh:
    def foot(x: float, z: float) -> Mesh:
        paw = faceted(lathe(6, (0.42, 0), (0.38, 0.24), (0, 0.42)), hide.scales, 0.2, 0.6)
        claw = spike(hide.horn, (0, 0.16, 0.28), (0, -0.25, 1), 0.14, 0.5)
        return (paw + join(claw.rotate(ry=a) for a in (-28, 6, 40))).translate(x, 0, z)

    fore = [
        (0.6, 2.4, 0.7, 0),
        (0.85, 1.9, 0.7, 0.48),
        (1.2, 1.1, 0.65, 0.32),
        (1.15, 0.2, 1.2, 0.26),
    ]
    hind = [(0.6, 2.2, -1.1, 0), (0.9, 1.6, -0.95, 0.65), (1.3, 1.0, -0.55, 0.44)]
    hind += [(1.35, 0.6, -1.15, 0.28), (1.4, 0.15, -0.9, 0.28)]
    arm = faceted(tube(6, *fore), hide.scales, 0.1, 0.65) + foot(1.15, 1.3)
    leg = faceted(tube(6, *hind), hide.scales, 0.1, 0.65) + foot(1.4, -0.8)
    return arm.bind("arm_l") + leg.bind("leg_l")


_FINGERS = ((4.6, 3.9, -0.1), (4.25, 3.6, -1.75), (2.85, 3.25, -2.55), (1.4, 2.75, -2.0))


def _across_wing(mesh: Mesh) -> Mesh:
    return mesh.bind_blended(0, (0.5, "body"), (1.1, "wing_l"), (2.2, "wing_l"), (2.9, "tip_l"))


def _wing(hide: _Hide) -> Mesh:
    wrist = Vector(_WRIST)
    tips = [Vector(p) for p in _FINGERS]
    skin, frost = Mesh(), Mesh()
    for a, b in pairwise([*tips, Vector((0.5, 2.3, -0.7))]):
        # The edge between two fingers is scalloped, or slashed nearly to the wrist once torn.
        depths = (0, 0.08, 0.58, 0.14, 0) if hide.torn else (0, 0.16, 0.22, 0.16, 0)
        edge = [a.lerp(b, i / 4).lerp(wrist, d) for i, d in enumerate(depths)]
        inner = [p.lerp(wrist, 0.1 + 0.1 * (i % 2)) for i, p in enumerate(edge)]
        skin += Mesh.from_polygons([wrist, *inner], [(0, i, i + 1) for i in range(1, 5)])
        frost += Mesh.from_polygons(inner + edge, [(i, i + 5, i + 6, i + 1) for i in range(4)])
    skin += Mesh.from_polygons([wrist, (0.5, 2.3, -0.7), _SHOULDER], [(0, 1, 2)])
    skin = faceted(skin, hide.membrane).shade(lambda p: (p - wrist).length / 2.9)
    # A glowing hem draws the wing's outline, even when the membrane is in shadow.
    skin += frost.paint(hide.hem, 0.45, 0.7).emissive()
    arm = tube(5, (*_SHOULDER, 0.32), (1.5, 3.1, 0.25, 0.22), (*_WRIST, 0.22), (2.6, 3.85, 0.85, 0))
    fingers = Mesh()
    for tip in tips:
        x, y, z = wrist.lerp(tip, 0.5)
        end = wrist.lerp(tip, 1.08)
        fingers += tube(4, (*_WRIST, 0.15), (x, y + 0.05, z, 0.11), (end.x, end.y, end.z, 0))
    fingers = faceted(fingers, hide.scales, 0.15, 0.5)
    thumb = spike(hide.horn, _WRIST, (0.2, 0.6, 1), 0.17, 0.8)
    return _across_wing(skin.two_sided() + faceted(arm, hide.scales, 0.2, 0.7) + fingers + thumb)


def _dragon(hide: _Hide, extras: Mesh) -> Model:
    limbs = (_legs(hide) + _wing(hide)).symmetrize()
    return Model(_trunk(hide) + _head(hide) + limbs + extras, BONES, CLIPS)


def _heart(swatch: str) -> Mesh:
    gem = sphere(0.34, 4, 2).stretch(y=1.4).translate(0, 2.2, 1.45)
    return gem.paint(swatch, 0.2, 0.9).emissive().bind("body")


def build() -> Model:
    return _dragon(_SCALED, _heart("cyan"))


def _shard(base: Point, direction: Point, length: float) -> Mesh:
    """Builds a crystal whose root is deep blue, so that it stands out against snow."""
    shape = lathe(4, (0.13, 0), (0.21, 0.55), (0, 1)).scale(length)
    crystal = faceted(shape, "ice", 0, 1)
    return crystal.aim(direction).translate(*base)


def rimed() -> Model:
    back = _shard((0.55, 2.5, 0.3), (0.5, 1, -0.1), 1.7) + _shard(
        (0.5, 2.2, -0.5), (0.5, 1, -0.5), 1.9
    )
    back += _shard((0.4, 1.9, -1.2), (0.6, 1, -0.8), 1.5) + _shard(
        (0.5, 2.2, 1.0), (1, 0.5, 0.9), 1.2
    )
    shoulder = _shard((1.0, 1.9, 0.8), (1, 0.4, 0.5), 1.4) + _shard(
        (1.2, 1.1, 0.7), (1, 0.2, 0), 0.9
    )
    haunch = _shard((1.15, 1.6, -0.9), (1, 0.6, -0.3), 1.3)
    spots = ((1.3, -2.2, 1.2), (1.0, -3.1, 1.1), (0.8, -3.9, 1.0), (0.85, -4.5, 1.3))
    tail = join(_shard((0.1, y, z), (1, 0.6, -0.5), length) for y, z, length in spots)
    crown = _shard((0.2, 0.35, 0), (0.35, 1, -0.4), 1.0) + _shard(
        (0.45, 0.2, 0), (1, 0.5, -0.3), 1.0
    )
    armour = back.bind("body") + shoulder.bind("arm_l") + haunch.bind("leg_l")
    armour += _along_tail(tail) + _on_skull(crown).bind("head")
    hide = _Hide("azure", "sky", "sky", "sky", "berry", "garnet", "blaze")
    return _dragon(hide, armour.symmetrize() + _heart("cyan"))


def bare() -> Model:
    # The ribs go right over the back, because the camera never sees the flanks under the wings.
    arch = ((0.05, 1, 0.07), (0.62, 0.8, 0.12), (1, 0.1, 0.11), (0.75, -0.62, 0))
    hoops = ((2.03, 0.95, 0.92), (1.9, 0.4, 1.1), (1.78, -0.15, 1.02), (1.65, -0.7, 0.92))
    ribs = join(
        tube(4, *((u * r, y + v * r, z - v * 0.2, w) for u, v, w in arch))
        for y, z, r in (*hoops, (1.56, -1.25, 0.8))
    )
    for y, z in ((1.75, 1.42), (2.15, 1.5), (2.55, 1.66)):
        ribs += tube(
            4, (0.05, y, z, 0.07), (0.42, y + 0.12, z - 0.14, 0.1), (0.7, y + 0.3, 1.05, 0)
        )
    glow = ribs.paint("acid", 0.5, 0.8).emissive().bind("body").symmetrize()
    return _dragon(_Hide("iron", "ivory", "ivory", "acid", "garnet", "red", "acid", True), glow)


def portrait() -> Mesh:
    neck = _trunk(_SCALED).delete_faces(lambda c, _: c.y < 3.0 or c.z < 0.4)
    bust = Model(_head(_SCALED) + neck, BONES).posed_mesh({"jaw": BonePose(rx=26)})
    return orient(bust, -48, 16, 8)
