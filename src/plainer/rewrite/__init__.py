"""Plan, propose, check, choose."""
