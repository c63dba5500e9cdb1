"""How hard a text is, what a rewrite changed, and what it got wrong."""
