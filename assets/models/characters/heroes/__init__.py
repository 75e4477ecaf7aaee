"""The playable heroes, with the rig and clips that they share."""
