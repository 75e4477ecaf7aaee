"""The canvas, shapes, materials and model renderer that the pictures are made with."""
