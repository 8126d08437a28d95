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

/// Reads a contestant, followed by any of `,movetime=MS`, `,nodes=N` and `,threads=N`.
pub fn parse_entrant(text: &str) -> Option<Entrant> {
    let mut parts = text.split(',');
    let contestant = parse_contestant(parts.next()?)?;
    let mut limits = Limits::default();
    let mut resources = Resources::default();
    for part in parts {
        let (key, number) = part.split_once('=')?;
        let number: u32 = number.parse().ok()?;
        match key {
            "movetime" => limits.time = Some(Duration::from_millis(number.into())),
            "nodes" => limits.nodes = Some(number.into()),
            "threads" if (1..=Resources::MAX_THREADS).contains(&(number as usize)) => {
                resources.threads = number as usize;
            }
            _ => return None,
        }
    }
    if limits.time.is_none() && limits.nodes.is_none() {
        limits.time = Some(DEFAULT_TIME);
    }
    Some(Entrant { contestant, limits, resources })
}

fn parse_contestant(name: &str) -> Option<Contestant> {
    if name == "matching" {
        return Some(Contestant::Matching);
    }
    if let Ok(kind) = name.parse::<PartnerKind>() {
        return Some(Contestant::Partner(kind));
    }
    let points = name.parse().ok()?;
    Strength::from_points(points).map(Contestant::Engine)
}

pub fn play(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let contest = Match {
        size: value(arguments, "size"),
        entrants: ["player", "opponent"].map(|id| value(arguments, id)),
        side: value(arguments, "side"),
        opening: value(arguments, "opening"),
        warm_up: value(arguments, "warm-up"),
        games: value(arguments, "games"),
        seed: value::<usize>(arguments, "seed") as u64,
    };
    let bar = progress_bar((contest.warm_up + contest.games) as u64);
    let result = contest.play(|| bar.inc(1));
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
