"""The functions that paint each picture."""
