"""Work with a studio's real front end: serving it rounds, filming it, and checking the film."""
