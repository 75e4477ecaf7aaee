"""Static props and the altar."""
