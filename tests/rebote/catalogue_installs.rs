//! Installing from a catalogue on the command line.
