"""The meshes that are rendered as icons."""
