"""The ordinary monsters. Each family has a base model, shared clips and variants."""
