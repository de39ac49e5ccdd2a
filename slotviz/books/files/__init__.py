"""Book files and what lies beside them: the index, the weights, the config and the strips."""
