//! `ttt3d-engine match`.

use std::process::ExitCode;
use std::time::Duration;

use clap::ArgMatches;
use ttt3d_core::level::Strength;
use ttt3d_engine::matches::{Contestant, Entrant, Match, MatchResult};
use ttt3d_engine::sparring::PartnerKind;
use ttt3d_engine::{Limits, Resources};

use super::progress::progress_bar;
use crate::cli::usage::value;
use crate::cli::{CommandError, print};
use crate::i18n::tr;

const DEFAULT_TIME: Duration = Duration::from_millis(200);

/// A contestant, and any of `,movetime=MS`, `,nodes=N` and `,threads=N`.
pub fn parse_entrant(text: &str) -> Option<Entrant> {
    let mut parts = text.split(',');
    let contestant = match parts.next()? {
        "matching" => Contestant::Matching,
        name => match PartnerKind::BY_NAME.into_iter().find(|(known, _)| *known == name) {
            Some((_, kind)) => Contestant::Partner(kind),
            None => Contestant::Engine(Strength::from_points(name.parse().ok()?)?),
        },
    };
    let (mut limits, mut resources) = (Limits::default(), Resources::default());
    for part in parts {
        let (key, number) = part.split_once('=')?;
        match (key, number.parse::<u32>().ok()?) {
            ("movetime", milliseconds) => limits.time = Some(Duration::from_millis(milliseconds.into())),
            ("nodes", nodes) => limits.nodes = Some(nodes.into()),
            ("threads", threads) if (1..=Resources::MAX_THREADS).contains(&(threads as usize)) => {
                resources.threads = threads as usize;
            }
            _ => return None,
        }
    }
    limits.time = limits.time.or(limits.nodes.is_none().then_some(DEFAULT_TIME));
    Some(Entrant { contestant, limits, resources })
}

pub fn play(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let games = Match {
        size: value(arguments, "size"),
        entrants: ["player", "opponent"].map(|id| value(arguments, id)),
        side: value(arguments, "side"),
        opening: value(arguments, "opening"),
        warm_up: value(arguments, "warm-up"),
        games: value(arguments, "games"),
        seed: value::<usize>(arguments, "seed") as u64,
    };
    let bar = progress_bar((games.warm_up + games.games) as u64);
    let result = games.play(|| bar.inc(1));
    bar.finish_and_clear();
    let MatchResult { wins, draws, losses, different_games } = result;
    let summary = tr!(
        "Won: {wins}. Drawn: {draws}. Lost: {losses}. Different games: {different}. Score: {score}",
        wins = wins,
        draws = draws,
        losses = losses,
        different = different_games,
        score = format!("{:.2}", result.score()),
    );
    print(&(summary + "\n"))
}
