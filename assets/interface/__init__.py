"""The pictures that the menus and the HUD are made of."""
