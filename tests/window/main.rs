//! The real window under Xvfb: driven by real clicks and keys, and read through AT-SPI and its pixels.
//!
//! Each test has a desktop of its own, and fails if the game prints a GTK critical or warning.

mod harness;

mod access;
mod board;
mod coach;
mod cube;
mod designer;
mod editor;
mod files;
mod gallery;
mod history;
mod language;
mod layout;
mod menus;
mod monkey;
mod network;
mod options;
mod page;
mod play;
mod skins;
mod style;
mod table;
