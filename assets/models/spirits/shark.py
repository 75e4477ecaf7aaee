"""The shark of Shark Shot."""

from ..toolkit.animation import BonePose, Clip, Pose, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import clip_top, oval
from ..toolkit.primitives import cone, inflate, lathe


def _fins() -> Mesh:
    dorsal = inflate([(-0.16, 0), (0.16, 0), (0.13, 0.13), (0.22, 0.33), (0, 0.22)], 0.05)
    fluke = inflate([(-0.06, 0), (0.06, -0.07), (0.1, 0.04), (0.24, 0.32), (0.04, 0.18)], 0.04)
    # The tail leans, because an upright one is invisible from straight behind.
    tail = (
        (fluke + fluke.scale(0.75).rotate(rx=180))
        .rotate(ry=90)
        .rotate(rz=22)
        .translate(0, 0, -0.46)
    )
    side = (
        dorsal.scale(1.15).rotate(ry=90).rotate(rz=-102).translate(0.19, -0.06, 0.14).symmetrize()
    )
    fins = dorsal.scale(1.25).rotate(ry=90).translate(0, 0.18, 0.03) + side + tail
    # The fins pale toward their tips, which parts them from the body.
    return fins.paint("ghost").shade(lambda p: 2.2 * p.xy.length - 0.25)


def _swim(t: float) -> Pose:
    return {
        "body": BonePose(ry=6 * wave(t), rz=5 * wave(t, lag=0.2)),
        "spine": BonePose(ry=-16 * wave(t, lag=0.1)),
        "tail": BonePose(ry=-28 * wave(t, lag=0.28)),
        "jaw": BonePose(rx=9 * wave(t)),
    }


def build() -> Model:
    profile = [(0.06, -0.46), (0.16, -0.2), (0.245, 0.1), (0.23, 0.34), (0.14, 0.54), (0, 0.65)]
    body = lathe(10, (0, -0.52), *profile).rotate(ry=18).rotate(rx=90)
    body = body.warp(lambda p: (p.x * 1.08, p.y + 0.3 * max(0, p.z - 0.3), p.z))
    body = body.shade(lambda p: 1.1 - abs(p.y) * 3.2).paint_faces("ghost", lambda _, n: n.y > -0.2)
    face = DecalProjector(body, (0, 0.04, 0.35), pitch=35, yaw=65)
    face.draw(clip_top(oval(0, 0, 0.085, 0.08), 0, 0.05, 0.4), "snow", emissive=True)
    face.draw(oval(-0.015, -0.01, 0.045, 0.048, 6), "ink")
    gills = DecalProjector(body, (0, 0, 0.14), pitch=22, yaw=90)
    for x in (-0.04, 0.03):
        gills.line([(x, 0.07), (x + 0.02, -0.06)], 0.035, "shark", 0.2)
    jaw = (
        lathe(6, (0, -0.09), (0.19, -0.02), (0.2, 0.03), (0, 0.02))
        .stretch(z=1.25)
        .paint("white", 0.6)
    )
    jaw = jaw.paint_faces("shark", lambda _, n: n.y > 0.8)
    tooth = cone(0.04, 0.09, 3).paint("snow").translate(0, 0.02, 0.16)
    jaw += join(tooth.rotate(ry=a) for a in (-75, -38, 0, 38, 75)).stretch(z=1.25)
    swimmer = body + _fins() + (face.mesh + gills.mesh).symmetrize()
    mesh = swimmer.bind_blended(2, (-0.5, "tail"), (-0.25, "spine"), (0.05, "body"))
    mesh += jaw.rotate(rx=14).translate(0, -0.17, 0.38).bind("jaw")
    bones = skeleton(
        body=("root", (0, 0, 0.15)),
        jaw=("body", (0, -0.12, 0.18)),
        spine=("body", (0, 0, 0)),
        tail=("spine", (0, 0, -0.32)),
    )
    return Model(mesh, bones, {"idle": Clip(0.45, _swim)})
