//! The site that `rebote catalogue` writes.
