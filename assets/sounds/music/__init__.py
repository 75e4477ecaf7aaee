"""The notation, the sequencer, and a module for each piece."""
