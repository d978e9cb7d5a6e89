//! Changes that wait to be written.

use crate::Change;

/// Adds `change` to the end of `held`, in place of an earlier one that it makes needless.
pub fn hold(held: &mut Vec<Change>, mut change: Change) {
    let earlier = held.iter().rposition(|old| match (old, &change) {
        (Change::Game(held), Change::Game(new)) => held.slot == new.slot,
        (held, new) => matches!((held, new), (Change::Settings(_), Change::Settings(_))),
    });
    if let Some(index) = earlier {
        let replaces = match (&held[index], &mut change) {
            (Change::Game(old), Change::Game(new)) if new.may_replace(&old.listing) => {
                new.edited |= old.edited;
                if old.listing.result.is_some() {
                    new.listing = old.listing.clone();
                }
                true
            }
            (Change::Settings(old), Change::Settings(new)) => {
                new.changed = old.changed.clone().into_iter().chain(new.changed.clone()).collect();
                true
            }
            _ => false,
        };
        if replaces {
            held.remove(index);
        }
    }
    held.push(change);
}
