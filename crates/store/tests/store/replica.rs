use qiyuan_store::{Blob, Change, Fault, Listing, Replica, Save, Slot};

fn save(slot: Slot, moves: u32) -> Change {
    let listing = Listing { game: "gomoku".into(), moves, ..Listing::default() };
    let state = Blob::new(b"{}".into());
    Change::Game(Save { slot, listing, untouched: false, edited: true, version: 1, state, attachment: None })
}

fn store(replica: &mut Replica) -> Vec<u8> {
    replica.mark_stored();
    replica.image(<[u8]>::to_vec).unwrap()
}

fn games(replica: &mut Replica) -> Vec<u32> {
    let mut moves: Vec<u32> =
        replica.database.entries().unwrap().iter().map(|entry| entry.listing.moves).collect();
    moves.sort_unstable();
    moves
}

#[test]
fn what_could_not_be_stored_is_applied_once_to_another_instances_bytes() {
    let (mut one, mut other, slot) = (Replica::default(), Replica::default(), Slot::default());
    one.apply(save(slot, 1)).unwrap();
    other.rebase(&store(&mut one)).unwrap();
    one.apply(save(slot, 2)).unwrap();
    one.apply(save(slot, 3)).unwrap();
    other.apply(save(Slot::default(), 10)).unwrap();
    let theirs = store(&mut other);
    for _ in 0..2 {
        one.rebase(&theirs).unwrap();
        assert_eq!(games(&mut one), [3, 10]);
    }
}

#[test]
fn what_one_instance_left_unstored_is_restored_in_another_and_survives_a_third() {
    let (mut closing, mut next, mut third) = (Replica::default(), Replica::default(), Replica::default());
    closing.apply(save(Slot::default(), 1)).unwrap();
    third.rebase(&store(&mut closing)).unwrap();
    closing.apply(save(Slot::default(), 2)).unwrap();
    assert_eq!(next.restore(closing.unstored().unwrap()).unwrap(), 1);
    next.rebase(&store(&mut third)).unwrap();
    assert_eq!(games(&mut next), [1, 2]);
}

#[test]
fn bytes_that_are_damaged_or_newer_are_refused_and_change_nothing() {
    let mut replica = Replica::default();
    replica.apply(save(Slot::default(), 5)).unwrap();
    let image = store(&mut replica);
    // The file's header has the user version at this place.
    let newer = [&image[..63], &[99], &image[64..]].concat();
    assert_eq!(replica.rebase(&newer), Err(Fault::Newer(99)));
    assert_eq!(replica.rebase(&image[..image.len() / 2]), Err(Fault::Damaged));
    assert_eq!(games(&mut replica), [5]);
}
