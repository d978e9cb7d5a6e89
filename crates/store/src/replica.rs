//! A database in memory, whose bytes are stored somewhere else, where other instances may replace them.

use std::collections::HashMap;

use crate::database::Claim;
use crate::held::hold;
use crate::{Backup, Change, Database, Error, Fault, Slot, connection};

/// Under a lock on the stored bytes: [`Replica::rebase`] if they have changed, apply changes, store
/// [`Replica::image`], and then call [`Replica::mark_stored`].
pub struct Replica {
    pub database: Database,
    /// Applied here, and not in the stored bytes yet.
    unstored: Vec<Change>,
    /// Likewise.
    restored: Vec<Backup>,
    /// The claims as the stored bytes have them, where those changes have replaced them.
    stored_claims: HashMap<Slot, Option<Claim>>,
}

impl Default for Replica {
    fn default() -> Replica {
        let (unstored, restored, stored_claims) = Default::default();
        Replica { database: Database::new(None, drop), unstored, restored, stored_claims }
    }
}

impl Replica {
    pub fn apply(&mut self, change: Change) -> Result<(), Error> {
        if let Change::Game(save) = &change {
            self.stored_claims.entry(save.slot).or_insert(self.database.claims.get(&save.slot).copied());
        }
        let applied = self.database.apply(&change);
        hold(&mut self.unstored, change);
        applied
    }

    /// As [`Database::restore`].
    pub fn restore(&mut self, backup: Backup) -> Result<usize, Error> {
        let added = self.database.restore(&backup)?;
        self.restored.push(backup);
        Ok(added)
    }

    /// The games and the progress that are not stored yet, in a form that fits any other bytes.
    pub fn unstored(&self) -> Result<Backup, Error> {
        let mut apart = Database::new(None, drop);
        self.unstored.iter().try_for_each(|change| apart.apply(change))?;
        apart.backup()
    }

    /// Takes another instance's bytes, and applies what is not stored yet to those. If they are damaged or
    /// newer than this program, nothing changes, and they must not be written over.
    pub fn rebase(&mut self, image: &[u8]) -> Result<(), Fault> {
        self.database.connection = Some(connection::from_image(image)?);
        for (&slot, &claim) in &self.stored_claims {
            self.database.claims.remove(&slot);
            self.database.claims.extend(claim.map(|claim| (slot, claim)));
        }
        self.unstored
            .iter()
            .try_for_each(|change| self.database.apply(change))
            .map_err(|error| error.fault)?;
        self.restored
            .iter()
            .try_for_each(|backup| self.database.restore(backup).map(drop))
            .map_err(|error| error.fault)
    }

    /// Shows `read` the bytes of the database's file.
    pub fn image<T>(&mut self, read: impl FnOnce(&[u8]) -> T) -> Result<T, Fault> {
        let connection = self.database.connection.take().map_or_else(connection::in_memory, Ok)?;
        Ok(read(&self.database.connection.insert(connection).serialize(rusqlite::MAIN_DB)?))
    }

    pub fn mark_stored(&mut self) {
        self.unstored.clear();
        self.restored.clear();
        self.stored_claims.clear();
    }
}
