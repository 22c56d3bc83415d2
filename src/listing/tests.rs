//! The listings against the engine.
