"""The heroes' outfits. Each is named after its hero, and has that hero's rig and clips."""

from collections.abc import Callable

from ...toolkit.model import Model
from . import alchemist, dancer, guardian, ranger, trickster, wrestler

BUILDERS: dict[str, Callable[[], Model]] = {
    "ranger_autumn": ranger.autumn,
    "ranger_dawn": ranger.dawn,
    "guardian_moss": guardian.moss,
    "guardian_gilded": guardian.gilded,
    "dancer_lotus": dancer.lotus,
    "dancer_midnight": dancer.midnight,
    "wrestler_tiger": wrestler.tiger,
    "wrestler_champion": wrestler.champion,
    "trickster_harlequin": trickster.harlequin,
    "trickster_ninetails": trickster.ninetails,
    "alchemist_bogwitch": alchemist.bogwitch,
    "alchemist_starlight": alchemist.starlight,
}
