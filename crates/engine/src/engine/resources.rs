//! The engine's options: threads, memory and the book.

/// What Very hard may use. The other levels need none of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    pub threads: usize,
    /// The most that the transposition table may grow to.
    pub hash_megabytes: usize,
    pub own_book: bool,
}

impl Resources {
    pub const MAX_THREADS: usize = 64;
    pub const MAX_HASH_MEGABYTES: usize = 1 << 16;
    /// Proving every move of a position takes far more nodes than choosing one.
    pub const FOR_MOVE_VALUES: Resources = Resources { threads: 1, hash_megabytes: 192, own_book: true };
}

impl Default for Resources {
    fn default() -> Resources {
        Resources { threads: 1, hash_megabytes: 32, own_book: true }
    }
}
