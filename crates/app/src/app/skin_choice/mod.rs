//! Which skin is shown at each size. No other code reads or changes the settings that say so.
//!
//! A size is shown on the first of these skins that exists:
//! 1. the one that a saved game has brought along,
//! 2. the one that the user's look has in this size,
//! 3. the user's default for the size,
//! 4. the game's default, light or dark.

mod defaults;
mod loading;
mod start;
mod trial;
mod update;

use std::rc::Rc;

pub use defaults::DefaultSkins;
pub use loading::{FindSkin, LoadedSkin, ReadSkin};
use loading::{Purpose, SkinQuery, SkinReading, SkinWish};
pub use start::{AskedSkin, StartingSkin, remembered_size};
use trial::BeforeTrial;
pub use trial::{Trial, TrialStage};
use ttt3d_core::rules::Size;
use ttt3d_core::series::SeriesState;
use ttt3d_skin::{Look, Package, Skin, Source, default_name};

use super::scheduler::{Jobs, Pending};
use super::style::ColourScheme;
use crate::store::{Setting, Settings};

pub struct SkinChoice {
    /// A reference to a skin of any size, whose look is wanted in all sizes.
    look: Option<String>,
    defaults: DefaultSkins,
    /// The reference to the skin that a new window starts with.
    remembered: String,
    /// The size that was remembered before its skin was found. It is remembered again, with that skin.
    remembered_early: Option<Size>,
    by_size: [SizeSkin; 3],
    trial: Option<Trial>,
    /// One skin may be read for each [`Purpose`] at once.
    readings: [Pending<ReadSkin>; 3],
    unstored: Vec<Setting>,
}

#[derive(Default)]
struct SizeSkin {
    /// The reference that a saved game has brought along.
    own: Option<String>,
    /// A skin is loaded when its size is first shown. It stays in sight until the next one has been found.
    shown: Option<ShownSkin>,
}

struct ShownSkin {
    skin: Rc<Skin>,
    reference: String,
    /// The query that this skin answers.
    query: SkinQuery,
}

impl SkinChoice {
    /// The skin itself follows with [`SkinChoice::start_with`].
    pub fn new(settings: &Settings, starting: &StartingSkin) -> SkinChoice {
        SkinChoice {
            look: starting.wish.look.clone(),
            defaults: DefaultSkins::of(settings),
            remembered: start::remembered_reference(settings),
            remembered_early: None,
            by_size: Default::default(),
            trial: None,
            readings: Default::default(),
            unstored: Vec::new(),
        }
    }

    /// Shows the first skin, whatever the games that were opened at the start have brought along for its size.
    pub fn start_with(&mut self, starting: StartingSkin, style: ColourScheme) {
        let size = starting.size();
        self.by_size[size.rank()].own = starting.wish.own;
        self.trial = starting.trial;
        self.show(starting.loaded, style);
        if starting.is_remembered_gone {
            self.set_look(None);
            self.remember(size);
        } else {
            self.update_remembered(size);
        }
    }

    /// Gives the skin that is shown at this size, once there is one.
    pub fn skin(&self, size: Size) -> Option<&Rc<Skin>> {
        self.by_size[size.rank()].shown.as_ref().map(|shown| &shown.skin)
    }

    pub fn source(&self, size: Size) -> Option<&Source> {
        self.skin(size).map(|skin| &skin.source)
    }

    /// Gives what a saved game of this size names as its skin.
    pub fn reference(&self, size: Size) -> String {
        match self.wished_for(size) {
            Some(shown) => shown.reference.clone(),
            None => self.by_size[size.rank()].own.clone().unwrap_or_else(|| default_name(size)),
        }
    }

    pub fn defaults(&self) -> &DefaultSkins {
        &self.defaults
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    /// Gives the package that is being tried, until it is installed.
    pub fn offered_package(&self) -> Option<&Package> {
        let trial = self.trial.as_ref()?;
        (trial.stage == TrialStage::Offered).then_some(&trial.package)
    }

    /// Says whether another skin is about to be shown. The choice's own jobs must have been polled.
    pub fn is_changing(jobs: &Jobs) -> bool {
        jobs.is_running::<FindSkin>() || jobs.is_running::<ReadSkin>()
    }

    /// Hands over the settings that have changed since the last call.
    pub fn take_unstored(&mut self) -> Vec<Setting> {
        std::mem::take(&mut self.unstored)
    }

    /// Takes the skin that a saved game names. The default is nobody's choice, and leaves the user's look in place.
    pub fn bring_along(&mut self, size: Size, reference: &str) {
        if self.reference(size) != reference {
            self.by_size[size.rank()].own = start::unless_default(reference, size);
        }
    }

    /// Makes a skin's look the user's, once the skin has been read.
    pub fn choose(&mut self, source: Source) {
        self.read(source, Purpose::Chosen);
    }

    /// Makes this size's skin, and with it the size, the one that a new window starts with.
    pub fn remember(&mut self, size: Size) {
        let shown = self.wished_for(size);
        let path = shown.and_then(|shown| shown.skin.source.container());
        let file = path.map(|path| path.display().to_string());
        self.remembered_early = if shown.is_some() { None } else { Some(size) };
        self.remembered = self.reference(size);
        self.unstored.push(Setting::Skin { reference: self.remembered.clone(), file });
    }

    /// Makes a look the default in each size that it has.
    pub fn make_default(&mut self, look: &Look) {
        for member in look.members() {
            if let Some(size) = member.size() {
                self.set_default(size, Some(member.source.stem()));
            }
        }
    }

    pub fn restore_defaults(&mut self) {
        for size in Size::ALL {
            self.set_default(size, None);
        }
    }

    /// Follows a skin of the user's that has been edited, moved or, if there is no `new`, removed.
    pub fn replace(&mut self, old: &Source, new: Option<&Source>, series_size: Size) {
        for size in Size::ALL {
            if self.defaults.get(size) == Some(&old.stem()) {
                self.set_default(size, new.map(Source::stem));
            }
        }
        self.replace_shown(old, new, series_size);
    }

    /// Follows a look whose files have been written anew.
    pub fn replace_look(&mut self, old: &Look, new: &Look, series_size: Size) {
        for (old, new) in old.counterparts(new) {
            self.replace(old, Some(new), series_size);
        }
    }

    /// Moves over from looks that are not installed to their copies in the user's folder.
    pub fn use_copies(&mut self, copies: &[(Look, Look)], series_size: Size) {
        for (old, new) in copies.iter().flat_map(|(original, copy)| original.counterparts(copy)) {
            if self.look == Some(old.to_string()) {
                self.set_look(Some(new.stem()));
            }
            self.replace_shown(old, Some(new), series_size);
        }
        if let Some(trial) = &mut self.trial {
            trial.note_copies(copies);
        }
    }

    fn replace_shown(&mut self, old: &Source, new: Option<&Source>, series_size: Size) {
        if self.source(series_size) == Some(old) {
            match new {
                Some(new) => self.read(new.clone(), Purpose::Successor),
                None => self.fall_back(series_size),
            }
        } else if let Some(size) = Size::ALL.into_iter().find(|&size| self.source(size) == Some(old)) {
            self.forget(size);
        }
    }

    fn wish(&self, size: Size) -> SkinWish {
        SkinWish { own: self.by_size[size.rank()].own.clone(), look: self.look.clone() }
    }

    fn query(&self, size: Size, style: ColourScheme) -> SkinQuery {
        SkinQuery { size, wish: self.wish(size), default: self.defaults.get(size).cloned(), style }
    }

    /// Gives the skin that is shown, unless the user or a saved game has asked for another since.
    fn wished_for(&self, size: Size) -> Option<&ShownSkin> {
        self.by_size[size.rank()].shown.as_ref().filter(|shown| shown.query.wish == self.wish(size))
    }

    /// Takes a skin as the answer to what its size asks for now.
    fn show(&mut self, loaded: LoadedSkin, style: ColourScheme) {
        let size = loaded.skin.size();
        let query = self.query(size, style);
        let shown = ShownSkin { skin: Rc::new(loaded.skin), reference: loaded.reference, query };
        self.by_size[size.rank()].shown = Some(shown);
    }

    /// Completes the settings with a skin that has just been found. Its file is noted so that its loss can be reported.
    fn update_remembered(&mut self, size: Size) {
        let has_file = self.source(size).and_then(Source::container).is_some();
        if self.remembered_early == Some(size) || (has_file && self.reference(size) == self.remembered) {
            self.remember(size);
        }
    }

    fn set_look(&mut self, look: Option<String>) {
        self.look = look.clone();
        for skin in &mut self.by_size {
            skin.own = None;
        }
        self.unstored.push(Setting::Look(look));
    }

    fn set_default(&mut self, size: Size, name: Option<String>) {
        self.defaults.set(size, name.clone());
        self.unstored.push(Setting::DefaultSkin(size, name));
    }

    /// Has a size's skin looked for again, because its files have moved or gone.
    fn forget(&mut self, size: Size) {
        self.by_size[size.rank()] = SizeSkin::default();
    }

    /// Gives up the user's look, whose skin in this size is gone.
    fn fall_back(&mut self, size: Size) {
        self.set_look(None);
        self.forget(size);
        self.remember(size);
    }

    /// Ends any trial, and begins one if the chosen skin is not installed.
    /// After several trials in a row, going back returns to what was there before the first.
    fn try_if_not_installed(&mut self, chosen: &mut LoadedSkin, series: &SeriesState) {
        let before = match self.trial.take() {
            Some(earlier) if earlier.stage == TrialStage::Offered => earlier.before,
            _ => BeforeTrial { look: self.look.clone(), size: series.size(), had_series: !series.is_blank() },
        };
        if let Some(package) = chosen.package.take() {
            self.trial = Some(Trial::new(package, chosen.skin.source.clone(), before));
        }
    }

    fn read(&mut self, source: Source, purpose: Purpose) {
        self.readings[purpose as usize].start(ReadSkin { source, purpose });
    }

    fn poll_readings(&mut self, jobs: &mut Jobs) -> Vec<SkinReading> {
        self.readings.iter_mut().filter_map(|pending| jobs.finish(pending)).collect()
    }

    fn poll_search(&self, size: Size, style: ColourScheme, jobs: &mut Jobs) -> Option<LoadedSkin> {
        let query = self.query(size, style);
        let is_answered = self.by_size[size.rank()].shown.as_ref().is_some_and(|shown| shown.query == query);
        if is_answered { None } else { jobs.poll(FindSkin(query)) }
    }
}
