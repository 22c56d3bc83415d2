//! The session, driven as the scripts drive it, with a clock and a storage of the tests' own.

mod jobs;
mod lab;
mod layout;
mod notices;
mod page;
mod running;
