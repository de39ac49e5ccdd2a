"""Proposing settings from the set-up rounds. Nothing here decides a verdict. `propose` calls the rest."""
