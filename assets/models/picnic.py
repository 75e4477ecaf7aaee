"""The models and icons of the example mod, `mods/picnic`. `assets/build` runs this."""

from itertools import pairwise
from math import atan2, cos, floor, pi, sin, tau
from pathlib import Path

from models.characters.monsters.slime import bones, droplets
from models.characters.monsters.slime_clips import CLIPS
from models.icons.parts import disc, fit, orient, ring
from models.spirits.parts import bead_eyes
from models.toolkit import glb, icon_renderer
from models.toolkit.animation import BonePose, Clip, Pose, wave
from models.toolkit.decals import DecalProjector
from models.toolkit.mesh import Mesh, join
from models.toolkit.model import Model, skeleton
from models.toolkit.outlines import clip_top, oval
from models.toolkit.primitives import cone, lathe, plume, sphere, tube

MOD = Path(__file__).resolve().parents[2] / "mods" / "picnic"


def _bee_idle(t: float) -> Pose:
    return {
        "body": BonePose(y=0.04 * wave(t), rz=7 * wave(t, lag=0.25)),
        "wing": BonePose(rz=26 * wave(t, 3)),
    }


def bee() -> Model:
    """Builds the bee. Its stripes are pale yellow, because gold is reserved for rewards."""
    profile = [(0.3 * sin(pi * i / 8) ** 0.8, -0.4 * cos(pi * i / 8)) for i in range(1, 8)]
    body = lathe(10, (0, -0.4), *profile, (0, 0.4)).rotate(rx=90).paint("butter", 0, 0.7)
    body = body.paint_faces("ink", lambda c, _: 0 < c.z < 0.15 or -0.28 < c.z < -0.15)
    sting = cone(0.06, 0.18).rotate(rx=-90).translate(z=-0.38).paint("ink")
    feeler = tube(3, (0.07, 0.18, 0.26, 0.02), (0.12, 0.36, 0.36, 0.02))
    feeler = (feeler + sphere(0.045, 5, 3).translate(0.12, 0.37, 0.37)).paint("ink")
    smile = DecalProjector(body, (0, 0, 0.1))
    smile.line([(-0.06, -0.05), (-0.025, -0.085), (0.025, -0.085), (0.06, -0.05)], 0.028, "ink")
    body += bead_eyes(body, (0, 0, 0.1), 12, 30, 0.052) + smile.mesh + sting + feeler.symmetrize()
    wing = (
        plume(0.46, 0.32)
        .rotate(rx=-32, ry=112)
        .translate(0.06, 0.25, 0.04)
        .paint("sky", 0.7)
        .with_shading("sky")
    )
    rig = skeleton(body=("root", (0, 0, 0)), wing_l=("body", (0.06, 0.25, 0.04)))
    mesh = body.bind("body") + wing.bind("wing_l").symmetrize()
    return Model(mesh, rig, {"idle": Clip(0.5, _bee_idle)})


def hive() -> Model:
    """Builds a beehive of straw coils on a stump."""
    steps = [(0.62, 0.3), (0.66, 0.56), (0.6, 0.82), (0.47, 1.06), (0.27, 1.26), (0, 1.4)]
    skep = join(
        lathe(12, (r - 0.07, y), (r + 0.03, (y + top) / 2), (max(0, above - 0.07), top)).paint(
            "wood", 0, 1.3
        )
        for (r, y), (above, top) in pairwise(steps)
    )
    door = sphere(0.19, 8, 4).stretch(y=1.15, z=0.4).translate(0, 0.52, 0.65).paint("ink")
    stump = lathe(9, (0.6, 0), (0.5, 0.2), (0.74, 0.22), (0.74, 0.31), (0, 0.31)).paint("bark")
    rig = skeleton(skep=("root", (0, 0.3, 0)))
    hum = Clip(0.5, lambda t: {"skep": BonePose(stretch_y=0.04 * wave(t))})
    return Model(stump.with_shading("flat") + (skep + door).bind("skep"), rig, {"idle": hum})


def _jar_cloth() -> Mesh:
    def band(row: int, low: tuple[float, float], high: tuple[float, float]) -> Mesh:
        cloth = lathe(12, low, high).paint("snow").shade(lambda _: 0.8).with_shading("flat")
        return cloth.paint_faces(
            "pink", lambda c, _: (floor(atan2(c.x, c.z) / tau * 12) + row) % 2 == 0
        )

    hems = [(0.5, 0.64), (0.34, 0.75), (0.35, 0.86), (0.18, 0.88), (0, 0.89)]
    return join(band(row, low, high) for row, (low, high) in enumerate(pairwise(hems)))


def _highlights(jam: Mesh) -> Mesh:
    """Fakes specular highlights with decals on two sides, so that one always faces the camera."""
    decals = Mesh()
    for yaw in (-80, 150):
        spot = DecalProjector(jam, (0, 0.05, 0), pitch=46, yaw=yaw)
        spot.draw(oval(0, 0, 0.12, 0.055, 5), "snow", 1, emissive=True)
        spot.draw(oval(-0.18, -0.04, 0.035, 0.035, 4), "snow", 1, emissive=True)
        decals += spot.mesh
    return decals


def jam_slime() -> Model:
    """Builds a blob of jam under a jar's cloth. It reuses the slimes' rig and clips."""
    profile = [(0.46, 0), (0.58, 0.12), (0.55, 0.34), (0.42, 0.56), (0.22, 0.7)]
    jam = lathe(14, (0, 0), *profile, (0, 0.72)).paint("berry", -0.3, 0.8)
    face = DecalProjector(jam, (0, 0.2, 0), pitch=32)
    face.draw(clip_top(oval(0.19, 0.06, 0.13, 0.14, 10), 0.19, 0.15, 0.45), "snow", emissive=True)
    face.draw(oval(0.165, 0.04, 0.07, 0.085), "ink", 0.3)
    face.draw([(0, -0.14), (0.13, -0.11), (0.08, -0.21), (0, -0.24)], "ink", 0.6)
    mesh = (jam + face.mesh.symmetrize() + _highlights(jam)).bind("body")
    mesh += _jar_cloth().translate(y=-0.72).scale(0.72).rotate(rx=-20).translate(0, 0.7, -0.1).bind(
        "body"
    ) + droplets("berry")
    return Model(mesh, bones(tip=(0, 0.72, 0)), CLIPS)


def hive_icon() -> Mesh:
    medal = disc("teal", 1, -3) + ring(1, 0.075, -2.9).paint("gold", 0.3).emissive()
    flyer = fit(orient(bee().mesh_at("idle", 1 / 12), 50, 15), 0.8).translate(z=1.5)
    home = fit(orient(hive().mesh, 0, 10), 1.45)
    return (
        medal
        + home
        + flyer.translate(0.62, 0.52)
        + flyer.mirror().scale(0.8).translate(-0.66, -0.1)
    )


def main() -> None:
    files = {
        "models/picnic-bee.glb": glb.encode(bee(), "bee"),
        "models/picnic-hive.glb": glb.encode(hive(), "hive"),
        "models/picnic-jam.glb": glb.encode(jam_slime(), "jam_slime"),
        "icons/picnic-bee.png": icon_renderer.render(
            orient(bee().mesh_at("idle", 1 / 12), 40, 18, 8)
        ),
        "icons/picnic-hive.png": icon_renderer.render(hive_icon()),
        "icons/picnic-jam.png": icon_renderer.render(orient(jam_slime().mesh, 12, 16)),
    }
    for name, data in files.items():
        (MOD / name).parent.mkdir(parents=True, exist_ok=True)
        (MOD / name).write_bytes(data)


if __name__ == "__main__":
    main()
