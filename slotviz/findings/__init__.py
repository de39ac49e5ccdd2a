"""What `audit`, `test` and `verify` share: one kind of finding, one verdict, and one writer of reports."""
