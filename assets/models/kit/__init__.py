"""Tools that all models share. Space is that of glTF: +Y up, +Z forward, +X the left."""
