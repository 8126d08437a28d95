//! Who plays on this computer, and what it means when one of them gives a name.

use std::collections::BTreeSet;

use ttt3d_core::series::{Identity, Options, Player, Rename, Seat};

/// The people whom this computer knows, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(Vec<Identity>);

impl People {
    /// Of several spellings of one name, the first is kept.
    pub fn of(identities: impl IntoIterator<Item = Identity>) -> People {
        let mut keys = BTreeSet::new();
        People(identities.into_iter().filter(|person| keys.insert(person.key())).collect())
    }

    pub fn all(&self) -> &[Identity] {
        &self.0
    }

    /// Lists the names that a name field offers.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(Identity::given_name).filter(|name| !name.is_empty())
    }

    pub fn contains(&self, person: &Identity) -> bool {
        self.0.iter().any(|known| known.is_same(person))
    }

    /// A new name in the place of none is the same person's first. A known name is that other person.
    pub fn first_name(&self, player: Player, old: &str, new: &str) -> Option<Rename> {
        let is_first = old.is_empty() && !new.is_empty() && !self.contains(&Identity::of_person(new, player));
        is_first.then(|| Rename { from: Identity::of_person(old, player), to: new.to_owned() })
    }

    /// Lists the first names that new game options give.
    pub fn first_names(&self, old: &Options, new: &Options) -> Vec<Rename> {
        let people = Player::BOTH.into_iter().filter(|&player| new.seat(player) == Seat::Person);
        people.filter_map(|player| self.first_name(player, &old.names[player], &new.names[player])).collect()
    }

    /// Says whether a series goes on under new options, which it does for the same players.
    pub fn keep_series(&self, old: &Options, new: &Options) -> bool {
        let mut renamed = old.clone();
        for rename in self.first_names(old, new) {
            renamed.rename(&rename);
        }
        renamed.has_same_players(new)
    }
}
