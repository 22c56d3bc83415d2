mod own;
mod scenes;
