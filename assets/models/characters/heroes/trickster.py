"""The Trickster: a slim hero with a fox's mask and tail, a long scarf and a hand of cards."""

from ...toolkit.decals import DecalProjector
from ...toolkit.mesh import Mesh, join
from ...toolkit.model import Model
from ...toolkit.outlines import oval
from ...toolkit.primitives import cone, lathe, loft, sphere, tube
from . import hero
from .trickster_clips import CLIPS

_SHOULDER, _HIP = 0.16, 0.09
TAIL_ROOT = (0, 0.72, -0.12)


def _ear() -> Mesh:
    rings = [[(0, y, -w * 0.7), (-w, y, 0.04), (w, y, 0.04)] for w, y in ((0.13, 0), (0.14, 0.18))]
    ear = loft([*rings, [(0, 0.5, 0.04)]]).with_shading("flat").paint("snow")
    ear = ear.paint_faces("indigo", lambda c, n: c.y > 0.2 and n.z < 0.5)
    inside = DecalProjector(ear, (0, 0, 0))
    inside.draw([(-0.06, 0.08), (0.06, 0.08), (0.08, 0.18), (0, 0.39), (-0.08, 0.18)], "candy", 0.5)
    return (ear + inside.mesh).rotate(rz=-24, rx=22).translate(0.18, 0.2, 0.04)


def _face(mask: Mesh) -> Mesh:
    eye = DecalProjector(mask, (0, 0, 0), gap=0.005)
    eye.draw([(0.07, -0.02), (0.17, -0.025), (0.23, 0.02), (0.27, 0.11), (0.14, 0.075)], "ink", 0)
    eye.draw(oval(0.165, 0.025, 0.027, 0.04, 6), "cyan", 0.7, True)
    return hero.expressions(mask, eye.mesh.symmetrize(), Mesh())


def head() -> Mesh:
    skull = sphere(0.35, 16, 9).stretch(1.02, 0.9, 1).paint("white", 0.8, 1.3)
    cord = (
        lathe(10, (0.37, -0.05), (0.37, 0.04))
        .rotate(rx=90)
        .stretch(y=0.92)
        .paint("candy", 0.4, 0.4)
    )
    marks = DecalProjector(skull, (0, 0, 0), gap=0.004)
    marks.line([(0.08, 0.12), (0.15, 0.155), (0.22, 0.19)], 0.045, "candy", 0.45)
    marks.line([(0.18, -0.075), (0.3, -0.03)], 0.045, "candy", 0.45)
    marks.line([(0.18, -0.13), (0.28, -0.11)], 0.045, "candy", 0.45)
    gem = DecalProjector(skull, (0, 0, 0), pitch=44)
    gem.draw(oval(0, 0, 0.05, 0.11, 4), "candy", 0.45)
    snout = tube(8, (0, -0.11, 0.2, 0.17), (0, -0.13, 0.38, 0.09), (0, -0.13, 0.53, 0.035))
    nose = sphere(0.048, 5, 3).translate(0, -0.125, 0.54).paint("ink")
    cheek = cone(0.14, 0.3, 4).rotate(rz=-105).translate(0.24, -0.11, 0.09).paint("snow")
    lock = tube(4, (0, 0.1, -0.16, 0.18), (0, 0.06, -0.33, 0.12), (0, -0.04, -0.52, 0))
    hair = join(
        lock.rotate(rx=rx, ry=ry) for rx, ry in ((40, 0), (0, -60), (8, -20), (8, 20), (0, 60))
    )
    mask = skull + marks.mesh.symmetrize()
    bare = mask + gem.mesh + snout.paint("white", 0.8, 1.3) + nose + (cheek + _ear()).symmetrize()
    bare += cord + hair.paint("moon", 0, 1)
    return hero.place_head(bare.bind("head") + _face(mask))


def cards() -> Mesh:
    """Builds a fan of three cards in the XY plane, held at the origin."""

    def card(suit: str) -> Mesh:
        corners = [(-0.1, 0.06, 0), (0.1, 0.06, 0), (0.1, 0.42, 0), (-0.1, 0.42, 0)]
        paper = Mesh.from_polygons(corners, [range(4)]).paint("snow")
        pip = Mesh.from_polygons(
            [(x, y, 0.008) for x, y in oval(0, 0.3, -0.055, 0.08, 4)], [range(4)]
        )
        front = paper + pip.paint(suit, 0.4, 0.4)
        return front + front.rotate(ry=180)

    suits = enumerate(("candy", "indigo", "candy"), -1)
    return join(card(suit).rotate(rz=-32 * i).translate(z=0.02 * i) for i, suit in suits)


def coat() -> Mesh:
    cloth = lathe(8, (0, 0.68), (0.22, 0.62), (0.13, 0.84), (0.2, 1.1), (0.08, 1.26)).paint(
        "raven", 0.1, 0.7
    )
    front = DecalProjector(cloth, (0, 0, 0))
    front.draw([(-0.1, 1.1), (0, 0.86), (0.1, 1.1)], "snow")
    sash = lathe(8, (0.175, 0.77), (0.155, 0.87)).paint("candy", 0.3, 0.6)
    flap = tube(4, (0.1, 0.8, -0.02, 0.08), (0.24, 0.6, -0.08, 0.11), (0.38, 0.42, -0.2, 0))
    return (cloth + front.mesh + sash + flap.paint("indigo", 1, 0.6).symmetrize()).bind("body")


def scarf() -> Mesh:
    collar = lathe(8, (0.14, 1.09), (0.25, 1.17), (0.13, 1.29)).paint("candy", 0.3, 0.7)
    path = [
        (0.05, 1.2, -0.12),
        (0.3, 1.2, -0.28),
        (0.42, 1.08, -0.5),
        (0.68, 1.12, -0.7),
        (0.78, 1.04, -0.92),
    ]
    end = hero.ribbon(0.22, *path).paint("candy", 0.8, 0.4, axis=2)
    ends = end + end.mirror().translate(y=-1.2).scale(0.7).translate(y=1.18)
    return collar.bind("body") + ends.bind_blended(
        2, (-0.8, "hem"), (-0.35, "cloak"), (-0.12, "body")
    )


def tail() -> Mesh:
    path = [
        (0, 0, 0, 0.05),
        (0, -0.08, -0.25, 0.16),
        (0, -0.02, -0.5, 0.21),
        (0, 0.14, -0.7, 0.15),
        (0, 0.4, -0.84, 0),
    ]
    brush = tube(8, *path).paint("snow").paint_faces("raven", lambda c, _: c.z > -0.25)
    return brush.translate(*TAIL_ROOT).bind("tail")


def limbs() -> Mesh:
    held = cards().rotate(rx=-40, rz=-60).translate(*hero.hand_position(_SHOULDER)).bind("hand_l")
    arm = hero.arm(_SHOULDER, 0.068, "raven", "indigo", "snow")
    return (arm + hero.leg(_HIP, 0.075, "white", "indigo")).symmetrize() + held


def rigged(mesh: Mesh) -> Model:
    return Model(mesh, hero.bones(_SHOULDER, _HIP, tail=("hips", TAIL_ROOT)), CLIPS)


def build() -> Model:
    return rigged(head() + coat() + scarf() + tail() + limbs())
