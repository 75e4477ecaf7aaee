"""Every model, with the most triangles that it may have, and every icon."""

from collections.abc import Callable

from . import effects
from .cast import beholder, cactus, golem, ranger, slime
from .icons import animals, rewards, staged
from .kit.model import Model
from .kit.shape import Shape
from .scenery import altar, plants, stones, trees
from .spirits import birds, burrow, dragonfly, rhino, shark

MODELS: dict[str, tuple[Callable[[], Model], int]] = {
    "ranger": (ranger.build, 1300),
    "slime": (slime.build, 320),
    "beholder": (beholder.build, 370),
    "cactus": (cactus.build, 370),
    "golem": (golem.build, 2100),
    "shark": (shark.build, 350),
    "spikes": (burrow.spikes, 350),
    "mole": (burrow.mole, 350),
    "acorn": (burrow.acorn, 350),
    "rhino": (rhino.build, 350),
    "feather": (birds.feather, 350),
    "crow": (birds.crow, 350),
    "owl": (birds.owl, 350),
    "dragonfly": (dragonfly.build, 350),
    "thorn_ball": (effects.thorn_ball, 150),
    "boulder": (effects.boulder, 200),
    "flame": (effects.flame, 300),
    "orb": (effects.orb, 24),
    "debris": (effects.debris, 20),
    "oak": (trees.oak, 265),
    "pine": (trees.pine, 160),
    "birch": (trees.birch, 210),
    "stump": (trees.stump, 90),
    "rock_large": (stones.rock_large, 110),
    "rock_small": (stones.rock_small, 55),
    "ruin_pillar": (stones.ruin_pillar, 160),
    "bush": (plants.bush, 100),
    "grass": (plants.grass, 24),
    "flowers": (plants.flowers, 75),
    "mushrooms": (plants.mushrooms, 100),
    "fern": (plants.fern, 55),
    "altar": (altar.build, 950),
}

ICONS: dict[str, Callable[[], Shape]] = {
    "shark_shot": staged.shark_shot,
    "mole_quake": staged.mole_quake,
    "acorn_bombardment": staged.acorn_bombardment,
    "rhino_charge": staged.rhino_charge,
    "crow_feathers": staged.crow_feathers,
    "owl_judgement": staged.owl_judgement,
    "dragonfly_interceptor": staged.dragonfly_interceptor,
    "crow_storm": staged.crow_storm,
    "tiger_claw": animals.tiger_claw,
    "cheetah_paw": animals.cheetah_paw,
    "turtle_shell": animals.turtle_shell,
    "squirrel_pouch": animals.squirrel_pouch,
    "rabbit_foot": animals.rabbit_foot,
    "bear_heart": animals.bear_heart,
    "crane_breath": animals.crane_breath,
    "heal": rewards.heal,
    "gold": rewards.gold,
    "score": rewards.score,
    "ranger": staged.ranger_portrait,
    "golem": staged.golem_portrait,
    "slime": staged.slime_portrait,
    "beholder": staged.beholder_portrait,
    "cactus": staged.cactus_portrait,
}
