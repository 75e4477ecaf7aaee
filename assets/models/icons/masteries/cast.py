"""The subjects of the artifacts, posed for masteries. Each is 2 units across and centred."""

from ...spirits import birds, earth, sea
from ...spirits import dragonfly as dragonfly_model
from ...spirits import rhino as rhino_model
from ...spirits import shark as shark_model
from ...toolkit.animation import BonePose
from ...toolkit.mesh import Mesh
from ..artifacts import beaver_head, palisade
from ..parts import fit, orient


def acorn() -> Mesh:
    return fit(earth.acorn_mesh().rotate(rx=-8), 2)


def crow() -> Mesh:
    """Flies up the icon."""
    pose = birds.crow().posed_mesh({"wing": BonePose(ry=-12), "tip": BonePose(ry=14)})
    return fit(orient(pose.recolour({"spirit": "ghost"}), 0, 80, 180), 2)


def dragonfly() -> Mesh:
    """Flies up the icon."""
    return fit(orient(dragonfly_model.build().mesh, 0, 80, 180), 2)


def feather() -> Mesh:
    """Points up the icon."""
    return fit(birds.feather().mesh.rotate(rx=-90).rotate(ry=180), 2)


def fort() -> Mesh:
    return fit(beaver_head().translate(y=0.5) + palisade().translate(0, -0.52, 0.3), 2)


def mole() -> Mesh:
    return fit(orient(earth.mole().posed_mesh({"body": BonePose(grow=0.22)}), 0, 26), 2)


def owl() -> Mesh:
    pose = birds.owl().posed_mesh({"wing": BonePose(ry=25, rz=12, grow=-0.3)})
    return fit(orient(pose, 0, 38), 2)


def pufferfish() -> Mesh:
    return fit(orient(sea.pufferfish().mesh, 16, 14, 6), 2)


def rhino() -> Mesh:
    """Runs to the right."""
    return fit(orient(rhino_model.build().mesh_at("idle", 0.2), 55, 10, 4), 2)


def shark() -> Mesh:
    """Swims to the right."""
    return fit(orient(shark_model.build().mesh_at("idle", 0.25), 65, 10), 2)
