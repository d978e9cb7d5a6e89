mod database;
mod files;
mod replica;
mod rescue;
mod settings;
