"""The modelling, animation and export code that all models share.

Coordinates follow glTF: +Y is up, +Z is forward and +X is the model's left.
"""
