"""The hero, the monsters and the bosses."""
