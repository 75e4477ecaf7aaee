"""Animated characters: the heroes, monsters, bosses, merchant and totem."""
