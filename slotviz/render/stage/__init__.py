"""One frame of a round, drawn on a canvas. `draw` puts the parts together."""
