"""The Totem: a bear, a toad and an owl, carved from one trunk and painted."""

from ..toolkit.animation import BonePose, Clip, Pose, keyframes, layered, shake, wave
from ..toolkit.decals import DecalProjector
from ..toolkit.mesh import Mesh, join
from ..toolkit.model import Model, skeleton
from ..toolkit.outlines import oval
from ..toolkit.primitives import cone, inflate, lathe, sphere

# Each head is set back from the one below, so that the overhead camera sees all three.
_TOAD = (0, 1.0, -0.1)
_OWL = (0, 1.62, -0.22)


def _segment(r: float, height: float, swatch: str, band: str) -> Mesh:
    wood = lathe(10, (r, 0.1), (r * 1.02, height * 0.4), (r * 0.8, height * 0.92), (0, height))
    collar = lathe(10, (r * 0.9, -0.04), (r * 1.05, 0), (r * 1.05, 0.08), (r, 0.1))
    return (
        (wood.paint(swatch, 0.25) + collar.paint(band, 0.3, 0.8)).rotate(ry=18).with_shading("flat")
    )


def _eyes(head: Mesh, x: float, y: float, r: float, rim: str) -> Mesh:
    eye = DecalProjector(head, (0, y, 0.4), pitch=20)
    eye.draw(oval(x, 0, r, r, 10), rim, 0.9)
    eye.draw(oval(x, 0, r * 0.68, r * 0.68), "ink", 0.3)
    eye.draw(oval(x, 0, r * 0.4, r * 0.4, 6), "cyan", 0.8, emissive=True)
    return eye.mesh.symmetrize()


def _bear() -> Mesh:
    head = _segment(0.64, 0.82, "bark", "teal")
    snout = sphere(0.2, 8, 4).stretch(1.25, 0.85, 1).translate(0, 0.3, 0.62).paint("cream", 0.4)
    nose = sphere(0.09, 6, 3).stretch(x=1.3).translate(0, 0.41, 0.75).paint("ink")
    ear = inflate(oval(0, 0, 0.19, 0.19), 0.1, 2).paint("bark", 0.5)
    ear = (
        ear.paint_faces("cream", lambda c, _: c.z > 0.07).rotate(rx=-30).translate(0.58, 0.76, 0.14)
    )
    return (
        head
        + _eyes(head, 0.25, 0.6, 0.13, "cream")
        + (snout + nose + ear.symmetrize()).with_shading("flat")
    )


def _toad() -> Mesh:
    head = _segment(0.53, 0.66, "teal", "cream")
    smile = DecalProjector(head, (0, 0.24, 0.5), pitch=10)
    smile.line([(-0.36, 0.08), (-0.18, 0), (0, -0.02), (0.18, 0), (0.36, 0.08)], 0.08, "ink", 0.3)
    bulge = sphere(0.17, 8, 5).translate(0.32, 0.5, 0.32).paint("teal", 0.5).symmetrize()
    return head + smile.mesh + bulge + _eyes(bulge, 0.32, 0.54, 0.12, "cream")


def _owl() -> Mesh:
    head = _segment(0.48, 0.74, "wood", "navy")
    beak = cone(0.11, 0.3).paint("bark", 0.2).rotate(rx=115).translate(0, 0.33, 0.42)
    tuft = cone(0.17, 0.42).paint("navy", 0.4).rotate(rz=-30).translate(0.22, 0.6, 0.02)
    brow = DecalProjector(head, (0, 0.7, 0), pitch=80)
    brow.draw([(0, -0.3), (0.17, 0.05), (0, 0.22), (-0.17, 0.05)], "teal", 0.6)
    return (
        head
        + _eyes(head, 0.2, 0.47, 0.19, "snow")
        + (beak + tuft.symmetrize()).with_shading("flat")
        + brow.mesh
    )


def _wing() -> Mesh:
    def feather(length: float) -> Mesh:
        half = [(length * 0.62, 0.13), (length * 0.88, 0.11)]
        blade = inflate([(0, 0), *((x, -y) for x, y in half), (length, 0), *half[::-1]], 0.06)
        inlay = DecalProjector(blade, (0, 0, 0))
        inlay.draw(oval(length * 0.74, 0, length * 0.18, 0.075, 4), "teal", 0.6)
        return blade.paint("cream", 0.2, 1, axis=0).with_shading("flat") + inlay.mesh

    fan = join(
        feather(1.1 - 0.14 * i).rotate(rz=24 - 20 * i).translate(z=0.02 * i) for i in range(4)
    )
    return fan.rotate(rx=-40).translate(0.32, 0.32, -0.08)


def _idle(t: float) -> Pose:
    return {"wing": BonePose(rz=5 * wave(t)), "owl": BonePose(ry=5 * wave(t, lag=0.25))}


def build() -> Model:
    plinth = (
        lathe(8, (0.98, 0), (0.9, 0.18), (0, 0.22)).with_shading("flat").paint("stone", 0.2, 0.8)
    )
    mesh = plinth + _bear().translate(y=0.22).bind("bear") + _toad().translate(*_TOAD).bind("toad")
    mesh += (_owl().bind("owl") + _wing().bind("wing_l").symmetrize()).translate(*_OWL)
    bones = skeleton(
        bear=("root", (0, 0.22, 0)),
        toad=("bear", _TOAD),
        owl=("toad", _OWL),
        wing_l=("owl", (0.35, 1.94, -0.3)),
    )
    jolt = {
        "toad": BonePose(y=0.08, rz=8),
        "owl": BonePose(y=0.14, rz=-14),
        "wing": BonePose(rz=25),
    }
    back = {"toad": BonePose(rz=-4), "owl": BonePose(rz=7), "wing": BonePose(rz=-10)}
    # The owl's bone is a child of the toad's, so its offset is relative to the fallen toad.
    fallen = {
        "toad": BonePose(x=1.25, y=-1.0, z=0.3, ry=30),
        "owl": BonePose(x=-2.2, y=-0.4, z=-1.1, rx=-60, rz=20),
        "wing": BonePose(rz=-35),
    }
    flung = {
        "toad": BonePose(x=0.6, y=0.25, rz=-15),
        "owl": BonePose(x=-1.3, y=0.2, rz=45),
        "wing": BonePose(rz=35),
    }
    collapse = keyframes((0, {}), (0.3, {}), (0.48, flung), (0.75, fallen))
    return Model(
        mesh,
        bones,
        {
            "idle": Clip(3.0, _idle),
            "hit": Clip(0.35, keyframes((0, {}), (0.25, jolt), (0.65, back), (1, {}))),
            "death": Clip(1.4, layered(collapse, shake("bear", BonePose(rz=5), 0, 0.32, 16))),
        },
    )
