"""One module a format: prose out, edits back in."""
