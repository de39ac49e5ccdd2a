"""The rules about boards and highlights, which `test` and `verify` both apply."""

BOARD_RULES = {
    "wrong-symbol": "A cell shows another symbol, or none.",
    "winner-not-lit": "A winning cell lacks a mark that the settings state, or a win lacks its line.",
    "loser-lit": "A cell is lit, but does not win.",
    "win-missing": "A win is not lit at all, or lacks the badge that the settings state.",
    "false-win": "Cells are lit or an amount is shown where nothing has won.",
    "step-missing": "A board of the round never shows.",
    "extra-board": "The game shows a board that the round does not have.",
    "out-of-order": "A board shows out of its turn.",
    "other-round": "The game ignores the round that it was sent.",
    "covered": "A panel lies over cells.",
    "cut-off": "The screen's edge cuts cells.",
}
