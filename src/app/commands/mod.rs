//! The commands, in groups, each beside what it does. The scripts get these types as TypeScript.

mod browse;
mod command;
mod count;
mod desk;
mod drive;
mod edit;
mod jump;
mod lab;
mod links;
mod play;
mod predict;
mod tasks;
mod teach;
mod values;

pub use command::Command;
