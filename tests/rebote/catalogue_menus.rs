//! Installing from a catalogue in the menus.
