mod files;
mod layout;
mod notices;
mod running;
