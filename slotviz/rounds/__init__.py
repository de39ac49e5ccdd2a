"""Events, the only contract between maths and presentation, and the round that holds them."""
