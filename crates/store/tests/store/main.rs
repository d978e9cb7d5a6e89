mod database;
mod files;
mod settings;
