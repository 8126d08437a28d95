use std::convert::Infallible;

use super::verify::VerifyStats;
use super::*;
use crate::engine::{Limits, Resources};

fn build_from(size: Size, text: &mut String, nodes: Option<u64>) -> Result<(), BuildError<Infallible>> {
    let mut book = Book::parse(size, text).unwrap();
    build(&mut book, None, Resources::default(), Limits { time: None, nodes }, |progress| {
        text.push_str(progress.new_line.unwrap_or_default());
        Ok(())
    })
}

#[test]
fn the_embedded_books_are_small_and_complete() {
    for size in [Size::Three, Size::Four] {
        let mut text = embedded_text(size).to_owned();
        assert!(text.len() < 1_000_000);
        assert_eq!(build_from(size, &mut text, Some(0)), Ok(()));
    }
}

#[test]
fn an_unfinished_book_is_resumed() {
    let whole = embedded_text(Size::Four);
    let kept: String = whole.split_inclusive('\n').take(whole.lines().count() - 300).collect();
    let mut text = kept.clone();
    assert_eq!(build_from(Size::Four, &mut text, Some(0)), Err(BuildError::OutOfTime));
    assert_eq!(build_from(Size::Four, &mut text, None), Ok(()));
    assert!(text.starts_with(&kept));
    let lines_added = text.lines().count() - kept.lines().count();
    assert!((200..600).contains(&lines_added), "{lines_added}");
}

#[test]
fn verifying_finds_a_missing_entry_and_a_wrong_move() {
    let counterexample =
        |size, text: &str| verify(&Book::parse(size, text).unwrap()).map_err(|Counterexample(moves)| moves.len());
    assert_eq!(counterexample(Size::Three, ": Bb2"), Ok(VerifyStats { entries_used: 1, replies: 26 }));
    assert_eq!(counterexample(Size::Three, ""), Err(0));
    assert_eq!(counterexample(Size::Three, ": Ab1"), Err(2));
    assert_eq!(counterexample(Size::Four, ": Aa1"), Err(2));
    let wrong_move = counterexample(Size::Three, ": Bb2\nBb2 Aa1: Cc3\nBb2 Aa1 Cc3 Ac1: Cb3\nBb2 Aa1 Cc3 Ab1: Cb3");
    assert!(wrong_move.is_err());
}

#[test]
fn a_bad_line_is_named() {
    for line in ["Aa1 Bb2", "Aa1: Bb2", "Aa1 Aa1: Bb2", "Aa1 Bb2: Aa1", "Aa1 Ee5: Bb2"] {
        let text = format!("# note\n: Aa1\n{line}\n");
        assert_eq!(Book::parse(Size::Four, &text).err(), Some(ParseError(3)), "{line}");
    }
}
