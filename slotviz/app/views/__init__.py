"""The stage, the bars and the dialogs."""
