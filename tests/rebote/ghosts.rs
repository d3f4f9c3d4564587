//! Playing against a ghost.
