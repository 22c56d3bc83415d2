//! The session, driven as the scripts drive it, with a clock and a storage of the tests' own.

mod files;
mod history;
mod homework;
mod jobs;
mod lab;
mod layout;
mod lessons;
mod links;
mod notices;
mod page;
mod running;
mod texts;
