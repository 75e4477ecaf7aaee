"""The score, the sequencer and the arrangements."""
