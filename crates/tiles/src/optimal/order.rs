//! Numbers the orders in which a group's tiles can come, and tells what a move does to them.
//!
//! An order has two parts. The *outer* part says in which places the tiles after the fourth stand, and the
//! *inner* part which of 24 ways the first four fill the places that are left. A move takes all 24 orders
//! with one outer part to another outer part, so a table is built a word of 24 bits at a time.

use std::sync::LazyLock;

const INNER_TILES: usize = 4;
pub(super) const INNERS: usize = 24;

/// The outer part, and in the lowest five bits the inner part. Tiles in rising order are 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Order(u16);

impl Order {
    /// Each tile, from the lowest up, gives a digit: how many lower tiles come after it.
    pub fn of<T: Ord>(tiles: &[T]) -> Order {
        let term = |(place, tile): (usize, &T)| {
            let lower = |among: &[T]| among.iter().filter(|&other| other < tile).count();
            lower(&tiles[place..]) * factorial(lower(tiles))
        };
        let number: usize = tiles.iter().enumerate().map(term).sum();
        Order((number / INNERS * 32 + number % INNERS) as u16)
    }

    #[inline]
    pub fn outer(self) -> usize {
        usize::from(self.0 / 32)
    }

    #[inline]
    pub fn inner(self) -> usize {
        usize::from(self.0 % 32)
    }
}

/// What every move does to every order of some number of tiles.
pub(super) struct Reorders {
    tiles: usize,
    pub outers: usize,
    /// For each place that a tile leaves, each place that it takes, and each outer part: what becomes of the
    /// order whose inner part is 0. Its new inner part shows how the move mixes the first four tiles.
    after: Vec<Order>,
    /// For each mix and each inner part, the new inner part.
    mixed: [[u8; 32]; 32],
}

impl Reorders {
    pub fn new(tiles: usize) -> Reorders {
        let outers = factorial(tiles).div_ceil(INNERS);
        let mut after = vec![Order::default(); tiles * tiles * outers];
        for outer in 0..outers {
            let before = arrangement(outer * INNERS, tiles);
            for (row, after) in after.chunks_mut(outers).enumerate() {
                let mut moved = before.clone();
                let tile = moved.remove(row / tiles);
                moved.insert(row % tiles, tile);
                after[outer] = Order::of(&moved);
            }
        }
        Reorders { tiles, outers, after, mixed: *MIXED }
    }

    /// Names the move of a tile from one place in the order to another.
    #[inline]
    pub fn row(&self, leaves: usize, takes: usize) -> usize {
        (leaves * self.tiles + takes) * self.outers
    }

    #[inline]
    pub fn apply(&self, row: usize, order: Order) -> Order {
        let after = self.after[row + order.outer()];
        Order(after.0 & !31 | u16::from(self.mixed[after.inner()][order.inner()]))
    }

    /// Makes a move on many orders at once, and adds them to `target`. Both have a word for an outer part,
    /// with a bit for each inner part.
    pub fn apply_to_words(&self, row: usize, words: &[(u16, u32)], target: &mut [u32]) {
        let (after, mixed_bytes) = (&self.after[row..][..self.outers], &MIXED_BYTES[..32]);
        for &(outer, word) in words {
            let after = after[usize::from(outer)];
            let mix = |byte: usize| mixed_bytes[after.inner()][byte][usize::from((word >> (8 * byte)) as u8)];
            target[after.outer()] |= mix(0) | mix(1) | mix(2);
        }
    }
}

static MIXED: LazyLock<[[u8; 32]; 32]> = LazyLock::new(|| {
    let mixed = |mix: usize, inner: usize| {
        let tiles = arrangement(inner, INNER_TILES);
        Order::of(&arrangement(mix, INNER_TILES).iter().map(|&place| tiles[place]).collect::<Vec<_>>()).0
            as u8
    };
    std::array::from_fn(|mix| std::array::from_fn(|inner| mixed(mix, inner)))
});

/// For each mix, each of a word's three bytes, and each value of that byte: where its bits go.
static MIXED_BYTES: LazyLock<Vec<[[u32; 256]; 3]>> = LazyLock::new(|| {
    let moved =
        |places: &[u8], value: usize| (0..8).map(|bit| (value as u32 >> bit & 1) << places[bit]).sum();
    let bytes =
        |places: &[u8; 32]| [0, 8, 16].map(|low| std::array::from_fn(|value| moved(&places[low..], value)));
    MIXED.iter().map(bytes).collect()
});

pub(super) fn factorial(number: usize) -> usize {
    (1..=number).product()
}

/// The tiles 0 to `tiles - 1` in the order with this number.
fn arrangement(number: usize, tiles: usize) -> Vec<usize> {
    let mut arranged = Vec::with_capacity(tiles);
    for tile in 0..tiles {
        arranged.insert(tile - number / factorial(tile) % (tile + 1), tile);
    }
    arranged
}
