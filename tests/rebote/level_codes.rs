//! Level codes.
