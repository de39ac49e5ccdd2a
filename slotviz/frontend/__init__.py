"""Work with a studio's real front end: serving it rounds, recording it, and checking the video."""
