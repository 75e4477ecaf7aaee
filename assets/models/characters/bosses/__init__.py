"""The bosses and their animation clips."""
