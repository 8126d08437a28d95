//! The transposition table. It starts empty, grows as it fills, and stops at its limit.
//!
//! Entries hold whole positions rather than hashes, so a collision cannot spoil a proof.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ttt3d_core::rules::CellSet;

use super::numbers::ProofNumbers;
use crate::engine::board::BoardKey;
use crate::engine::goal::Goal;
use crate::engine::numeric::hash;

/// Each shard has its own lock and grows on its own, so no thread waits long.
const SHARDS: usize = 512;
/// How many neighbouring slots an entry may take.
const CLUSTER_SIZE: usize = 6;

const FILTER_WORDS: usize = 1 << 15;

/// No board has a cell with this number, so a set of cells can carry the goal in this bit.
const GOAL_BIT: u32 = 127;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionKey {
    us: CellSet,
    them_and_goal: CellSet,
}

impl PositionKey {
    pub fn new(pieces: BoardKey, goal: Goal) -> PositionKey {
        let goal_bit = (goal as u128) << GOAL_BIT;
        PositionKey { us: pieces.us, them_and_goal: CellSet(pieces.them.0 | goal_bit) }
    }

    pub fn pieces(&self) -> BoardKey {
        BoardKey { us: self.us, them: self.them_and_goal - CellSet(1 << GOAL_BIT) }
    }

    pub fn hash(&self) -> u64 {
        hash(self.us, self.them_and_goal)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ProofEntry {
    pub numbers: ProofNumbers,
    /// Once the goal is proved, these moves reach it. Until then, they are the moves that still may.
    pub moves: CellSet,
    /// The nodes that went into it. Zero marks a free slot.
    pub work: u32,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: PositionKey,
    entry: ProofEntry,
}

impl Slot {
    fn is_free(&self) -> bool {
        self.entry.work == 0
    }

    fn holds(&self, key: &PositionKey) -> bool {
        !self.is_free() && self.key == *key
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Shard {
    slots: Vec<Slot>,
    used: usize,
}

pub struct TranspositionTable {
    shards: Vec<Mutex<Shard>>,
    max_slots_per_shard: usize,
    /// A bit for each stored hash. Most lookups miss, and this lets them do so without a lock,
    /// which threads would otherwise pass back and forth between their caches.
    filter: Vec<AtomicU64>,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> TranspositionTable {
        let max_slots = (megabytes << 20) / size_of::<Slot>();
        TranspositionTable {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            max_slots_per_shard: (max_slots / SHARDS).max(CLUSTER_SIZE),
            filter: (0..FILTER_WORDS).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    pub fn get(&self, key: &PositionKey) -> Option<ProofEntry> {
        let hash = key.hash();
        let (word, bit) = self.filter_bit(hash);
        if word.load(Relaxed) & bit == 0 {
            return None;
        }
        let shard = self.shard(hash);
        let mut used = shard.slots[shard.cluster(hash)].iter().take_while(|slot| !slot.is_free());
        used.find(|slot| slot.key == *key).map(|slot| slot.entry)
    }

    pub fn put(&self, key: PositionKey, entry: ProofEntry) {
        let hash = key.hash();
        let (word, bit) = self.filter_bit(hash);
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
        let mut shard = self.shard(hash);
        let is_a_third_full = 3 * shard.used >= shard.slots.len();
        if is_a_third_full && shard.slots.len() < self.max_slots_per_shard {
            shard.grow(self.max_slots_per_shard);
        }
        let entry = ProofEntry { work: entry.work.max(1), ..entry };
        shard.insert(Slot { key, entry });
    }

    #[cfg(test)]
    fn bytes(&self) -> usize {
        (0..SHARDS).map(|index| self.shard(index as u64).slots.len() * size_of::<Slot>()).sum()
    }

    fn filter_bit(&self, hash: u64) -> (&AtomicU64, u64) {
        (&self.filter[(hash >> 6) as usize % FILTER_WORDS], 1 << (hash % 64))
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard> {
        self.shards[hash as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shard {
    fn cluster(&self, hash: u64) -> std::ops::Range<usize> {
        let Some(last_start) = self.slots.len().checked_sub(CLUSTER_SIZE) else { return 0..0 };
        // This scales the hash's upper half to the range of starts, without a division.
        let start = (((hash >> 32) * (last_start as u64 + 1)) >> 32) as usize;
        start..start + CLUSTER_SIZE
    }

    fn grow(&mut self, max_slots: usize) {
        let length = (2 * self.slots.len()).max(4 * CLUSTER_SIZE).min(max_slots);
        let old_slots = std::mem::replace(&mut self.slots, vec![Slot::default(); length]);
        self.used = 0;
        for slot in old_slots {
            if !slot.is_free() {
                self.insert(slot);
            }
        }
    }

    /// Takes the entry's own slot, or else a free one, or else the one that cost the least work.
    fn insert(&mut self, new: Slot) {
        let cluster = self.cluster(new.key.hash());
        let rank = |slot: &&mut Slot| (!slot.holds(&new.key), slot.entry.work);
        let Some(slot) = self.slots[cluster].iter_mut().min_by_key(rank) else { return };
        self.used += usize::from(slot.is_free());
        // Another thread may have settled the position meanwhile.
        let is_settled = slot.holds(&new.key) && slot.entry.numbers.solved().is_some();
        if !is_settled {
            *slot = new;
        }
    }
}

#[test]
fn the_table_grows_with_use_up_to_its_limit() {
    let table = TranspositionTable::new(1);
    let key = |number| PositionKey::new(BoardKey { us: CellSet(number), them: CellSet::default() }, Goal::Win);
    assert_eq!(table.bytes(), 0);
    table.put(key(0), ProofEntry { numbers: ProofNumbers::PROVED, work: 1000, ..ProofEntry::default() });
    for number in 0..100_000 {
        table.put(key(number), ProofEntry { numbers: ProofNumbers::UNKNOWN, ..ProofEntry::default() });
    }
    assert_eq!(table.bytes(), 1 << 20);
    assert_eq!(table.get(&key(0)).map(|entry| entry.numbers), Some(ProofNumbers::PROVED));
}
