"""The subjects of the icons."""
