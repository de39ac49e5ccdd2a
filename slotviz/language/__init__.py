"""Every sentence that a player or a client reads, and its numbers, in their language."""
