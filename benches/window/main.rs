//! Measures the real window under Xvfb, from outside: `cargo bench`, or `cargo bench -- NAME`.
//!
//! Each figure comes with another from the same run to hold it against.

// It is public because the benchmarks use only a part of it, and the tests the rest.
#[path = "../../tests/window/harness/mod.rs"]
pub mod harness;
mod history;
mod instruments;
mod lightness;
mod network;
mod scale;
mod speed;

fn main() {
    let benchmarks: [(&str, fn()); 8] = [
        ("start", lightness::start),
        ("memory", lightness::memory),
        ("click", speed::click),
        ("cube", speed::cube),
        ("pointer", speed::pointer),
        ("scale", scale::scale),
        ("history", history::history),
        ("network", network::network),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}");
            run();
        }
    }
}
