"""Menus: wood, paper and harp. Rising accepts, falling goes back."""

from effect import Effect
from foley import GLASS, MARIMBA, WOOD, burst, sparkle, strike, thump
from instruments import harp
from kit import Rng, Signal, hz, mix, reverb


def menu_move(rng: Rng) -> Signal:
    dry = mix((0, 0.2, burst(rng, 0.012, 4000)), (0, 1, strike(WOOD, hz("A5"), 0.06)))
    return reverb(rng, dry, 0.1, 0.12)


def menu_accept(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.15, burst(rng, 0.012, 4000)),
        (0, 0.8, strike(MARIMBA, hz("A4"), 0.2)),
        (0.065, 1, strike(MARIMBA, hz("D5"), 0.3)),
        (0.065, 0.3, strike(GLASS, hz("D6"), 0.35)),
    )
    return reverb(rng, dry, 0.3, 0.15)


def menu_back(rng: Rng) -> Signal:
    dry = mix(
        (0, 0.15, burst(rng, 0.08, 3500, 900)),
        (0, 0.9, strike(MARIMBA, hz("A4"), 0.15)),
        (0.065, 1, strike(MARIMBA, hz("D4"), 0.24)),
    )
    return reverb(rng, dry, 0.25, 0.12)


def card_pick(rng: Rng) -> Signal:
    strum = enumerate(("D4", "A4", "F#5", "D6"))
    dry = mix(
        (0, 0.5, burst(rng, 0.07, 3200, 6500)),
        (0.03, 0.4, thump(0.09, 300, 147)),
        *((0.03 + 0.025 * index, 0.55, harp(rng, hz(note), 0.1)) for index, note in strum),
        (0.1, 0.15, sparkle(rng, 0.22, 6)),
    )
    return reverb(rng, dry, 0.5, 0.22)


EFFECTS = [
    Effect(menu_move, -21),
    Effect(menu_accept, -16),
    Effect(menu_back, -17),
    Effect(card_pick, -14),
]
