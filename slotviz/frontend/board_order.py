"""Sharing out the frames of a take or a video among a round's boards."""

import numpy as np
from numpy.typing import NDArray


def boards_in_order(rewards: NDArray[np.float64]) -> NDArray[np.intp]:
    """Returns the board that each frame belongs to, for the most reward.

    The boards keep their order, and any may be left out.
    """
    totals = np.zeros((len(rewards) + 1, rewards.shape[1]))
    for frame, reward in enumerate(rewards):
        totals[frame + 1] = np.maximum.accumulate(totals[frame]) + reward
    owners = np.zeros(len(rewards), np.intp)
    board = rewards.shape[1] - 1
    for frame in range(len(rewards), 0, -1):
        board = int(totals[frame, : board + 1].argmax())
        owners[frame - 1] = board
    return owners
