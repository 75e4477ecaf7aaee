"""The animals and things that artifacts call up."""
