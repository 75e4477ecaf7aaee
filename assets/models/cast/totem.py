"""The Totem: a bear, a toad and an owl, carved from one trunk and painted."""

from ..kit.canvas import Canvas
from ..kit.model import Model, skeleton
from ..kit.motion import Clip, Joint, Pose, keyed, layered, tremble, wave
from ..kit.outlines import oval
from ..kit.shape import Shape, join
from ..kit.solids import ball, cone, lathe, pillow

# Each head sits behind the one below and slopes back, so that the camera above sees all three.
_TOAD = (0, 1.0, -0.1)
_OWL = (0, 1.62, -0.22)


def _drum(r: float, height: float, swatch: str, band: str) -> Shape:
    wood = lathe(10, (r, 0.1), (r * 1.02, height * 0.4), (r * 0.8, height * 0.92), (0, height))
    collar = lathe(10, (r * 0.9, -0.04), (r * 1.05, 0), (r * 1.05, 0.08), (r, 0.1))
    return (wood.paint(swatch, 0.25) + collar.paint(band, 0.3, 0.8)).turn(ry=18).lit("flat")


def _eyes(head: Shape, x: float, y: float, r: float, rim: str) -> Shape:
    eye = Canvas(head, (0, y, 0.4), pitch=20)
    eye.draw(oval(x, 0, r, r, 10), rim, 0.9)
    eye.draw(oval(x, 0, r * 0.68, r * 0.68), "ink", 0.3)
    eye.draw(oval(x, 0, r * 0.4, r * 0.4, 6), "cyan", 0.8, glow=True)
    return eye.art.pair()


def _bear() -> Shape:
    head = _drum(0.64, 0.82, "bark", "teal")
    snout = ball(0.2, 8, 4).stretch(1.25, 0.85, 1).at(0, 0.3, 0.62).paint("cream", 0.4)
    nose = ball(0.09, 6, 3).stretch(x=1.3).at(0, 0.41, 0.75).paint("ink")
    ear = pillow(oval(0, 0, 0.19, 0.19), 0.1, 2).paint("bark", 0.5)
    ear = ear.patch("cream", lambda c, _: c.z > 0.07).turn(rx=-30).at(0.58, 0.76, 0.14)
    return head + _eyes(head, 0.25, 0.6, 0.13, "cream") + (snout + nose + ear.pair()).lit("flat")


def _toad() -> Shape:
    head = _drum(0.53, 0.66, "teal", "cream")
    smile = Canvas(head, (0, 0.24, 0.5), pitch=10)
    smile.line([(-0.36, 0.08), (-0.18, 0), (0, -0.02), (0.18, 0), (0.36, 0.08)], 0.08, "ink", 0.3)
    bulge = ball(0.17, 8, 5).at(0.32, 0.5, 0.32).paint("teal", 0.5).pair()
    return head + smile.art + bulge + _eyes(bulge, 0.32, 0.54, 0.12, "cream")


def _owl() -> Shape:
    head = _drum(0.48, 0.74, "wood", "navy")
    beak = cone(0.11, 0.3).paint("bark", 0.2).turn(rx=115).at(0, 0.33, 0.42)
    tuft = cone(0.17, 0.42).paint("navy", 0.4).turn(rz=-30).at(0.22, 0.6, 0.02)
    brow = Canvas(head, (0, 0.7, 0), pitch=80)
    brow.draw([(0, -0.3), (0.17, 0.05), (0, 0.22), (-0.17, 0.05)], "teal", 0.6)
    return head + _eyes(head, 0.2, 0.47, 0.19, "snow") + (beak + tuft.pair()).lit("flat") + brow.art


def _wing() -> Shape:
    def feather(length: float) -> Shape:
        half = [(length * 0.62, 0.13), (length * 0.88, 0.11)]
        blade = pillow([(0, 0), *((x, -y) for x, y in half), (length, 0), *half[::-1]], 0.06)
        inlay = Canvas(blade, (0, 0, 0))
        inlay.draw(oval(length * 0.74, 0, length * 0.18, 0.075, 4), "teal", 0.6)
        return blade.paint("cream", 0.2, 1, axis=0).lit("flat") + inlay.art

    fan = join(feather(1.1 - 0.14 * i).turn(rz=24 - 20 * i).at(z=0.02 * i) for i in range(4))
    return fan.turn(rx=-40).at(0.32, 0.32, -0.08)


def _idle(t: float) -> Pose:
    return {"wing": Joint(rz=5 * wave(t)), "owl": Joint(ry=5 * wave(t, lag=0.25))}


def build() -> Model:
    plinth = lathe(8, (0.98, 0), (0.9, 0.18), (0, 0.22)).lit("flat").paint("stone", 0.2, 0.8)
    shape = plinth + _bear().at(y=0.22).bind("bear") + _toad().at(*_TOAD).bind("toad")
    shape += (_owl().bind("owl") + _wing().bind("wing_l").pair()).at(*_OWL)
    bones = skeleton(
        bear=("root", (0, 0.22, 0)),
        toad=("bear", _TOAD),
        owl=("toad", _OWL),
        wing_l=("owl", (0.35, 1.94, -0.3)),
    )
    jolt = {"toad": Joint(y=0.08, rz=8), "owl": Joint(y=0.14, rz=-14), "wing": Joint(rz=25)}
    back = {"toad": Joint(rz=-4), "owl": Joint(rz=7), "wing": Joint(rz=-10)}
    # The owl's bone rides on the toad's, so its fall is counted from where the toad lands.
    fallen = {
        "toad": Joint(x=1.25, y=-1.0, z=0.3, ry=30),
        "owl": Joint(x=-2.2, y=-0.4, z=-1.1, rx=-60, rz=20),
        "wing": Joint(rz=-35),
    }
    flung = {
        "toad": Joint(x=0.6, y=0.25, rz=-15),
        "owl": Joint(x=-1.3, y=0.2, rz=45),
        "wing": Joint(rz=35),
    }
    collapse = keyed((0, {}), (0.3, {}), (0.48, flung), (0.75, fallen))
    return Model(
        shape,
        bones,
        {
            "idle": Clip(3.0, _idle),
            "hit": Clip(0.35, keyed((0, {}), (0.25, jolt), (0.65, back), (1, {}))),
            "death": Clip(1.4, layered(collapse, tremble("bear", Joint(rz=5), 0, 0.32, 16))),
        },
    )
