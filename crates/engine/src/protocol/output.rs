//! The writer that the reading thread and the search thread share.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

pub struct Output<W>(Mutex<W>);

impl<W: Write> Output<W> {
    pub fn new(writer: W) -> Output<W> {
        Output(Mutex::new(writer))
    }

    pub fn write_lines(&self, lines: &[String]) -> io::Result<()> {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for line in lines {
            writeln!(writer, "{line}")?;
        }
        writer.flush()
    }
}
