//! The transposition table. It starts empty, grows as it fills, and stops at its limit.
//!
//! Entries hold whole positions rather than hashes, so a collision cannot spoil a proof.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ttt3d_core::rules::CellSet;

use super::numbers::ProofNumbers;
use crate::engine::goal::Goal;
use crate::engine::numeric::hash;

/// Each has its own lock and grows on its own, so no thread waits long.
const SHARDS: usize = 512;
/// How many neighbouring slots an entry may take.
const CLUSTER_SIZE: usize = 6;

const FILTER_WORDS: usize = 1 << 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionKey {
    pub us: CellSet,
    /// With the goal in the top bit, which is no cell.
    them_and_goal: CellSet,
}

impl PositionKey {
    pub fn new(us: CellSet, them: CellSet, goal: Goal) -> PositionKey {
        PositionKey { us, them_and_goal: CellSet(them.0 | (goal as u128) << 127) }
    }

    pub fn them(&self) -> CellSet {
        CellSet(self.them_and_goal.0 << 1 >> 1)
    }

    pub fn hash(&self) -> u64 {
        hash(self.us, self.them_and_goal)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ProofEntry {
    pub numbers: ProofNumbers,
    /// The moves that are not disproved yet; once proved, the moves that reach the goal.
    pub moves: CellSet,
    /// The nodes that went into it. Zero marks a free slot.
    pub work: u32,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: PositionKey,
    entry: ProofEntry,
}

#[derive(Default)]
#[repr(align(64))]
struct Shard {
    slots: Vec<Slot>,
    used: usize,
}

pub struct TranspositionTable {
    shards: Vec<Mutex<Shard>>,
    max_slots: usize,
    /// A bit for each stored hash. Most lookups miss, and this lets them do so without a lock,
    /// which threads would otherwise pass back and forth between their caches.
    filter: Vec<AtomicU64>,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> TranspositionTable {
        let max_slots = ((megabytes << 20) / size_of::<Slot>() / SHARDS).max(CLUSTER_SIZE);
        let filter = (0..FILTER_WORDS).map(|_| AtomicU64::new(0)).collect();
        TranspositionTable { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), max_slots, filter }
    }

    pub fn get(&self, key: &PositionKey) -> Option<ProofEntry> {
        let hash = key.hash();
        let (word, bit) = self.filter_bit(hash);
        if word.load(Relaxed) & bit == 0 {
            return None;
        }
        let shard = self.shard(hash);
        let mut used = shard.slots[shard.cluster(hash)].iter().take_while(|slot| slot.entry.work != 0);
        used.find(|slot| slot.key == *key).map(|slot| slot.entry)
    }

    pub fn put(&self, key: PositionKey, entry: ProofEntry) {
        let (word, bit) = self.filter_bit(key.hash());
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
        let mut shard = self.shard(key.hash());
        if 3 * shard.used >= shard.slots.len() && shard.slots.len() < self.max_slots {
            let length = (2 * shard.slots.len()).max(4 * CLUSTER_SIZE).min(self.max_slots);
            let old = std::mem::replace(&mut *shard, Shard { slots: vec![Slot::default(); length], used: 0 });
            for slot in old.slots.into_iter().filter(|slot| slot.entry.work != 0) {
                shard.insert(slot);
            }
        }
        shard.insert(Slot { key, entry: ProofEntry { work: entry.work.max(1), ..entry } });
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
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
        let start = (((hash >> 32) * (last_start as u64 + 1)) >> 32) as usize;
        start..start + CLUSTER_SIZE
    }

    /// Takes the entry's own slot, a free one, or the one that cost the least work.
    fn insert(&mut self, new: Slot) {
        let cluster = self.cluster(new.key.hash());
        let rank = |slot: &&mut Slot| (slot.entry.work == 0 || slot.key != new.key, slot.entry.work);
        let Some(slot) = self.slots[cluster].iter_mut().min_by_key(rank) else { return };
        self.used += usize::from(slot.entry.work == 0);
        // Another thread may have settled the position meanwhile.
        if slot.entry.work == 0 || slot.key != new.key || slot.entry.numbers.solved().is_none() {
            *slot = new;
        }
    }
}

#[test]
fn the_table_grows_with_use_up_to_its_limit() {
    let table = TranspositionTable::new(1);
    let key = |number| PositionKey::new(CellSet(number), CellSet::default(), Goal::Win);
    assert_eq!(table.bytes(), 0);
    table.put(key(0), ProofEntry { numbers: ProofNumbers::PROVED, work: 1000, ..ProofEntry::default() });
    for number in 0..100_000 {
        table.put(key(number), ProofEntry { numbers: ProofNumbers::UNKNOWN, ..ProofEntry::default() });
    }
    assert_eq!(table.bytes(), 1 << 20);
    assert_eq!(table.get(&key(0)).map(|entry| entry.numbers), Some(ProofNumbers::PROVED));
}
