//! A pack that is exported as a game of its own.
