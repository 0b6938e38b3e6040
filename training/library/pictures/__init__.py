"""Draws an exercise as SVG, from the poses in poses/. docs/pictures.md explains them."""
