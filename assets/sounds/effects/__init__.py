"""The sound effects, by subject."""
