"""Draws an exercise as SVG, from the poses in poses/. See docs/development/pictures.md."""
