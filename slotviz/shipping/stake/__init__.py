"""Whether Stake Engine would take a publish folder: its upload rules, its limits, and the rounds for its reviewers."""
