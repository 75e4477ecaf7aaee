"""Scripts that make every model and icon. See README.md."""
