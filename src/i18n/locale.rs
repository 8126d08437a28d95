//! Makes gettext speak the chosen language, whatever locales the system has.
//!
//! gettext takes its language from the locale, and ignores `LANGUAGE` under `C`. So each language
//! gets a minimal locale of its own, and switching makes that the thread's locale. Unlike changing
//! the environment, this is sound while other threads run, and GTK's own texts follow it too.

// Rust has no safe way to set a thread's locale or the process's environment.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CString, c_void};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{env, fs, io};

use gettextrs::LocaleCategory;
use tempfile::TempDir;

use super::Language;

const DOMAIN: &str = "ttt3d";
const CATALOGUE: &str = "LC_MESSAGES/ttt3d.mo";

/// The locales are in the order of [`Language::all`]. Any thread may use them.
static LOCALES: OnceLock<Vec<AtomicPtr<c_void>>> = OnceLock::new();

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// Prepares every language. After a failure, the program speaks English.
///
/// # Safety
/// Changes the environment, so no other thread may be running.
pub unsafe fn init() -> io::Result<()> {
    gettextrs::setlocale(LocaleCategory::LcAll, "");
    // Under any other locale that the game has no catalogue for, GLib stops translating GTK for good.
    gettextrs::setlocale(LocaleCategory::LcMessages, "C");
    gettextrs::textdomain(DOMAIN)?;
    gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8")?;

    let folder = temporary_locales_in(&env::temp_dir()).or_else(|_| temporary_locales_in(Path::new("/dev/shm")))?;
    let installed = option_env!("TTT3D_LOCALEDIR").map(Path::new).filter(|path| holds_every_catalogue(path));
    gettextrs::bindtextdomain(DOMAIN, installed.unwrap_or(folder.path()))?;

    let locale_path = env::var_os("LOCPATH");
    // SAFETY: the caller runs no other thread.
    unsafe {
        // `LANGUAGE` would overrule the locale.
        crate::environment::override_variable("LANGUAGE", None);
        env::set_var("LOCPATH", folder.path());
    }
    let locales = new_locales();
    // SAFETY: the caller runs no other thread.
    unsafe {
        match locale_path {
            Some(path) => env::set_var("LOCPATH", path),
            None => env::remove_var("LOCPATH"),
        }
    }
    let locales = locales?;
    LOCALES.get_or_init(|| locales);

    // The first lookup maps a catalogue into memory for good, so the folder need not outlive this call.
    for language in Language::all().into_iter().rev() {
        switch_to(language);
        gettextrs::gettext("");
    }
    Ok(())
}

/// Changes the language of this thread alone.
pub fn switch_to(language: Language) {
    if let Some(locales) = LOCALES.get() {
        // SAFETY: the locale came from `newlocale` and is never changed or freed.
        unsafe { libc::uselocale(locales[language.index()].load(Ordering::Relaxed)) };
        CURRENT.set(language);
    }
}

/// Runs `translate` in another language, and switches back.
#[cfg(feature = "gui")]
pub fn in_language<T>(language: Language, translate: impl FnOnce() -> T) -> T {
    let previous = current();
    switch_to(language);
    let translated = translate();
    switch_to(previous);
    translated
}

#[cfg(feature = "gui")]
pub fn current() -> Language {
    CURRENT.get()
}

fn holds_every_catalogue(folder: &Path) -> bool {
    let translated = Language::all().into_iter().filter(|language| language.catalogue().is_some());
    translated.map(|language| folder.join(language.code()).join(CATALOGUE)).all(|path| path.is_file())
}

/// Writes each language's locale and catalogue into a new temporary folder.
fn temporary_locales_in(parent: &Path) -> io::Result<TempDir> {
    let folder = tempfile::tempdir_in(parent)?;
    for language in Language::all() {
        let own = folder.path().join(language.code());
        fs::create_dir_all(own.join("LC_MESSAGES"))?;
        fs::write(own.join("LC_MESSAGES/SYS_LC_MESSAGES"), messages_category())?;
        if let Some(catalogue) = language.catalogue() {
            fs::write(own.join(CATALOGUE), catalogue)?;
        }
    }
    Ok(folder)
}

/// Returns a locale's `LC_MESSAGES` in glibc's format: a magic number, a count, offsets and strings.
fn messages_category() -> Vec<u8> {
    const MAGIC: u32 = 0x2003_1110;
    let strings = ["^[yY]\0", "^[nN]\0", "\0", "\0", "UTF-8\0"];
    let mut header = vec![MAGIC, strings.len() as u32];
    let mut offset = size_of::<u32>() * (header.len() + strings.len());
    for string in strings {
        header.push(offset as u32);
        offset += string.len();
    }
    let mut bytes: Vec<u8> = header.into_iter().flat_map(u32::to_ne_bytes).collect();
    bytes.extend(strings.concat().into_bytes());
    bytes
}

fn new_locales() -> io::Result<Vec<AtomicPtr<c_void>>> {
    let mut locales = Vec::new();
    for language in Language::all() {
        locales.push(AtomicPtr::new(new_locale(language)?));
    }
    Ok(locales)
}

/// Makes a copy of the system's locale, with messages in this language.
fn new_locale(language: Language) -> io::Result<libc::locale_t> {
    const LC_GLOBAL_LOCALE: libc::locale_t = -1_isize as libc::locale_t;
    let name = CString::new(language.code())?;
    // SAFETY: the name is a C string, and the base is a fresh copy, or null, which is allowed too.
    let locale = unsafe { libc::newlocale(libc::LC_MESSAGES_MASK, name.as_ptr(), libc::duplocale(LC_GLOBAL_LOCALE)) };
    if locale.is_null() { Err(io::Error::last_os_error()) } else { Ok(locale) }
}
