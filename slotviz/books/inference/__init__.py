"""Finding out from the books what a studio's own events do, where the books prove it.

An event's fields give its possible readings (`proposals`). Each is tried on books that have the event (`outcome`,
`trials`). One is kept only if it alone explains what fails without it (`proof`). A name is never proof.

The bare numbers beside the readings are priors: how far an event's names and shape speak for each. They only decide
the order in which readings are tried.
"""
