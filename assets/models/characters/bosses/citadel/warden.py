"""The Warden: the castle's dead lord, and the burning skeleton that is left under his helm."""

from math import cos, radians, sin

from ....icons.parts import orient
from ....toolkit.animation import BonePose
from ....toolkit.decals import DecalProjector
from ....toolkit.mesh import Mesh, Point, join
from ....toolkit.model import Model, skeleton
from ....toolkit.outlines import clip_top, oval, star
from ....toolkit.primitives import bevelled_box, circle, inflate, lathe, loft, sphere, tube
from .parts import faceted, spike
from .warden_clips import SWORD_TILT, clips

_GRIP = (1.35, 2.15, 0.85)
_NECK = (0, 3.15, 0.1)

BONES = skeleton(
    hips=("root", (0, 1.7, 0)),
    chest=("hips", (0, 2.0, 0)),
    head=("chest", _NECK),
    crown=("head", (0, 3.9, -0.1)),
    cloak=("chest", (0, 3.1, -0.5)),
    hem=("cloak", (0, 1.7, -1.1)),
    arm_l=("chest", (1.05, 2.95, 0)),
    forearm_l=("arm_l", (1.35, 2.2, 0)),
    hand_l=("forearm_l", _GRIP),
    leg_l=("root", (0.48, 1.7, 0)),
)


def _on_neck(mesh: Mesh) -> Mesh:
    """Places a part of the head, tipped back so that the overhead camera sees the face."""
    return mesh.scale(1.55).rotate(rx=-24).translate(*_NECK)


def _crown() -> Mesh:
    band = loft([circle(0.5, 0.68, 14), circle(0.5, 0.84, 14)]).two_sided()
    points = loft([circle(0.5, 0.84, 14), circle(0.66, 1.25, 14, 0.2, -0.34)]).two_sided()
    jewel = sphere(0.12, 4, 2).translate(0, 0.82, 0.52).paint("acid", 0.5, 0.8).emissive()
    return faceted(band + points, "gold", 0.1, 1) + jewel


def _helm() -> Mesh:
    shell = lathe(8, (0.36, -0.05), (0.52, 0.12), (0.5, 0.72), (0.3, 0.92), (0, 0.98))
    visor = DecalProjector(shell, (0, 0.42, 0.5), gap=0.015)
    visor.draw([(0, -0.08), (0.38, -0.02), (0.42, 0.2), (0, 0.1)], "ink", 0)
    visor.draw([(0, -0.36), (0.07, -0.36), (0.1, 0), (0, 0)], "ink", 0)
    visor.draw([(0.07, -0.03), (0.33, 0.01), (0.37, 0.16), (0.07, 0.07)], "acid", 0.85, True)
    plate = faceted(shell, "steel", 0.6, 1.1).paint_faces("garnet", lambda c, _: c.y > 0.75)
    return _on_neck(plate + visor.mesh.symmetrize()).bind("head") + _on_neck(_crown()).bind("crown")


def _flame(height: float, lean: float) -> Mesh:
    path = [(0, 0, 0, 0.12), (0.05, 0.28, 0, 0.24), (-0.05, 0.62, -0.08, 0.13), (0.06, 1, -0.1, 0)]
    return tube(5, *path).scale(height).paint("lime", 0, 1.1).rotate(rz=lean)


def _skull() -> Mesh:
    dome = sphere(0.5, 10, 6).stretch(1.05, 0.92, 1).translate(0, 0.52, 0.08)
    face = DecalProjector(dome, (0, 0.48, 0.5), gap=0.012)
    face.draw(clip_top(oval(0.21, 0, 0.17, 0.18, 7), 0.21, 0.1, 0.45), "ink", 0)
    face.draw(oval(0.2, -0.03, 0.075, 0.075, 5), "acid", 0.8, True)
    face.draw([(0, -0.1), (0, -0.26), (0.07, -0.26)], "ink", 0)
    jaw = bevelled_box((0.28, 0.17, 0.25)).translate(0, 0.08, 0.26)
    teeth = DecalProjector(jaw, (0, 0.08, 0.5))
    for x in (-0.14, 0, 0.14):
        teeth.line([(x, -0.11), (x, 0.11)], 0.08, "ink", 0)
    bone = (dome + jaw).paint("ivory", 0.4, 1) + face.mesh.symmetrize() + teeth.mesh
    tongues = (
        (0, 1.45, -0.3),
        (0.3, 1.1, -0.2),
        (-0.3, 1.15, -0.2),
        (0.5, 0.85, 0),
        (-0.5, 0.8, 0),
    )
    fire = join(_flame(h, -50 * x).translate(x * 0.8, 0.5 - abs(x) / 2, z) for x, h, z in tongues)
    return _on_neck(bone).bind("head") + _on_neck(fire).bind("crown")


def _sword(blade: str, length: float, burning: bool) -> Mesh:
    """Builds a sword in the left hand. Its flat faces up, where the camera is."""

    def section(width: float, y: float) -> list[Point]:
        return [(0, y, 0.08), (width, y, 0), (0, y, -0.08), (-width, y, 0)]

    edge = loft([section(0.24, 0.35), section(0.32, length - 0.5), [(0, length, 0)]])
    edge = faceted(edge, blade, 0.5, 1)
    groove = [(0, 0.5, 0.09), (0.12, 0.8, 0.09), (0, length - 0.6, 0.09), (-0.12, 0.8, 0.09)]
    rune = Mesh.from_polygons(groove, [range(4)]).paint("ink" if burning else "acid", 0.4, 0.6)
    guard = tube(4, (0, 0.3, 0, 0.17), (0.48, 0.32, 0, 0.12), (0.68, 0.58, 0, 0)).symmetrize()
    guard += sphere(0.17, 4, 2).translate(y=-0.5)
    sword = (
        edge
        + (rune + rune.rotate(ry=180)).emissive()
        + faceted(guard, "ivory" if burning else "gold")
        + lathe(4, (0.08, -0.45), (0.08, 0.3)).paint("wine")
    )
    return sword.rotate(rx=90 - SWORD_TILT).translate(*_GRIP).bind("hand_l")


def _shield() -> Mesh:
    half = [(0.5, 0.92), (0.76, 0.6), (0.62, -0.3)]
    outline = [(0, 1.05), *half, (0, -1.35), *((-x, y) for x, y in reversed(half))]
    rim = faceted(inflate(outline, 0.16, 2), "steel", 0.3, 0.75)
    field = inflate([(x * 0.83, y * 0.86) for x, y in outline], 0.12).translate(z=0.12)
    arms = DecalProjector(field, (0, 0, 0.2), gap=0.012)
    arms.draw([(-0.3, 0), (0.3, 0), (0.3, 0.22), (-0.3, 0.22)], "gold", 0.6)
    for x in (-0.22, 0, 0.22):
        arms.draw([(x - 0.12, 0.2), (x + 0.12, 0.2), (x * 1.9, 0.64)], "gold", 0.7)
    arms.draw([(x, y * 1.7 - 0.45) for x, y in star(0.2, 0.08, 4)], "gold", 0.6)
    shield = rim + faceted(field, "garnet", 0.3, 0.7) + arms.mesh
    return shield.rotate(-20, 18).translate(1.35, 2.0, 1.2).bind("hand_l")


def _cloak(swatch: str, length: float, rags: float) -> Mesh:
    def row(r: float, y: float, z: float, tear: float = 0) -> list[Point]:
        points: list[Point] = []
        for i in range(13):
            a, fold = radians(108 + 12 * i), 1 - 0.1 * (i % 2)
            rise = tear * (i % 2 + 0.2 * (i % 3))
            points.append((r * fold * sin(a), y + rise, z + 0.75 * r * fold * cos(a) + rise / 4))
        return points

    rows = [row(2.4, 3.2 - length, -0.2, rags), row(1.9, 3.2 - length * 0.55, -0.2)]
    rows += [row(1.1, 2.9, -0.25), row(0.55, 3.3, -0.05)]
    quads = [(k, k + 1, k + 14, k + 13) for k in range(39) if k % 13 < 12]
    cloth = faceted(Mesh.from_polygons([p for r in rows for p in r], quads), swatch, 0, 0.4)
    lining = cloth.flip_normals().paint(swatch, 0, 0.25)
    return (cloth + lining).bind_blended(1, (0.7, "hem"), (2.3, "cloak"), (3.1, "chest"))


def _limbs(plate: str, trim: str) -> Mesh:
    dome = faceted(lathe(8, (0, -0.1), (0.62, -0.04), (0.48, 0.27), (0, 0.44)), plate, 0.3, 1.1)
    pauldron = dome + faceted(lathe(8, (0.7, -0.17), (0.6, 0)), trim, 0.2, 0.6)
    pauldron += faceted(lathe(8, (0.6, -0.42), (0.52, -0.1)), plate, 0.2, 0.6)
    pauldron += spike(trim, (0, 0.3, 0), (0.1, 1, 0), 0.17, 0.62)
    upper = pauldron.rotate(rz=-24).translate(1.1, 3.0)
    upper += faceted(tube(6, (1.1, 2.9, 0, 0.28), (1.35, 2.2, 0, 0.24)), "iron")
    fore = tube(6, (1.35, 2.2, -0.45, 0), (1.35, 2.2, -0.05, 0.3), (1.35, 2.15, 0.6, 0.34))
    fore += tube(6, (1.35, 2.15, 0.6, 0.34), (1.35, 2.15, 0.65, 0))
    fist = faceted(bevelled_box((0.25, 0.25, 0.25), 0.4), "steel", 0, 0.5).translate(*_GRIP)
    leg = faceted(lathe(6, (0.34, 0.2), (0.28, 0.5), (0.36, 0.95), (0.36, 1.7)), plate, 0.2, 0.7)
    leg += faceted(tube(4, (0, 0.22, -0.4, 0), (0, 0.26, 0, 0.4), (0, 0.06, 0.95, 0)), plate)
    leg += spike("steel", (0, 0.9, 0.22), (0, 0.4, 1), 0.26, 0.36)
    return (
        upper.bind("arm_l")
        + faceted(fore, plate).bind("forearm_l")
        + fist.bind("hand_l")
        + leg.warp(lambda p: (p.x + 0.5, max(p.y, 0), p.z)).bind("leg_l")
    ).symmetrize()


def _skirt(plate: str, cloth: str, trim: str) -> Mesh:
    tassets = lathe(8, (1.0, 1.15), (0.8, 1.55), (0.88, 1.52), (0.62, 1.95))
    belt = faceted(lathe(8, (0.72, 1.82), (0.68, 2.04)), trim, 0.2, 0.7)
    hem = [(-0.4, 0.55, 1.05), (0, 0.8, 1.0), (0.4, 0.5, 1.05), (0.28, 1.85, 0.68)]
    tabard = Mesh.from_polygons([*hem, (-0.28, 1.85, 0.68)], [(1, 2, 3, 4, 0)]).two_sided()
    skirt = (faceted(tassets, plate, 0.2, 0.8) + belt).stretch(z=0.8)
    return (skirt + faceted(tabard, cloth, 0.4, 0.7).translate(z=0.05)).bind("hips")


def build() -> Model:
    cuirass = lathe(8, (0.62, 1.95), (0.98, 2.6), (0.9, 3.0), (0.42, 3.25)).stretch(z=0.8)
    badge = DecalProjector(cuirass, (0, 2.68, 0.7), pitch=20, gap=0.02)
    badge.draw(oval(0, 0, 0.3, 0.36, 4), "gold", 0.5)
    badge.draw(oval(0, 0, 0.17, 0.22, 4), "acid", 0.7, True)
    body = (faceted(cuirass, "iron", 0.2, 1) + badge.mesh).bind("chest")
    body += _skirt("iron", "candy", "gold") + _limbs("honey", "ivory") + _cloak("red", 2.95, 0.5)
    arms = _sword("steel", 3.1, False).mirror() + _shield()
    return Model(body + _helm() + arms, BONES, clips(two_swords=False))


def unbound() -> Model:
    core = lathe(8, (0.45, 1.95), (0.76, 2.6), (0.68, 3.0), (0, 3.25)).paint("lime", 0, 0.35)
    rib = tube(4, (0.06, -0.12, 1, 0.08), (0.75, 0, 0.7, 0.11), (1, 0.08, 0, 0.11), (0, 0, -1, 0.1))
    ribs = join(rib.scale(r).translate(y=y) for r, y in ((0.7, 2.3), (0.86, 2.65), (0.8, 3.0)))
    chest = (core + ribs.symmetrize().paint("ivory", 0.4)).stretch(z=0.85).bind("chest")
    fire = (_flame(1.1, -25).translate(1.2, 3.2, -0.25)).bind("arm_l").symmetrize()
    body = chest + _skirt("iron", "candy", "ivory") + _limbs("honey", "ivory")
    body += _cloak("red", 2.3, 0.85) + fire
    swords = _sword("lime", 2.9, True).symmetrize()
    return Model(body + _skull() + swords, BONES, clips(two_swords=True))


def portrait() -> Mesh:
    gone = BonePose(grow=-1)
    pose = {
        "head": BonePose(grow=0.1, rx=21, y=-0.1, z=0.2),
        "arm": BonePose(grow=-0.25, x=-0.25),
        "forearm": gone,
    }
    bust = build().posed_mesh(pose)
    return orient(bust.delete_faces(lambda c, _: c.y < 2.62), -10, 14)
