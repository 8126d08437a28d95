//! Scripts for the whole program, without a window: real files, a made-up clock, and a computer that moves as told.

mod driver;

mod background;
mod classic;
mod coach;
mod designer;
mod explore;
mod gallery;
mod install;
mod kills;
mod matching;
mod model;
mod network;
mod people;
mod skins;
mod storage;
mod table;
mod trial;
