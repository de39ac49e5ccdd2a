"""Events as the math-sdk spells them, with slotviz's own added: their shapes, and reading and writing them."""
