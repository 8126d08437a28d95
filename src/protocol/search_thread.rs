//! The thread that owns the engine, and reports its answers.

use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::output::Output;
use crate::engine::{Engine, Limits, Resources, Stop};
use crate::level::Level;
use crate::rules::Position;

pub enum EngineRequest {
    Search { position: Position, level: Level, resources: Resources, limits: Limits, stop: Stop },
    ClearHash,
    Reseed { seed: u64 },
}

pub fn run(requests: Receiver<EngineRequest>, output: &Output<impl Write>) {
    let mut engine = Engine::new(rand::random(), Resources::default());
    for request in requests {
        match request {
            EngineRequest::ClearHash => engine.forget(),
            EngineRequest::Reseed { seed } => engine = Engine::new(seed, Resources::default()),
            EngineRequest::Search { position, level, resources, limits, stop } => {
                let start = Instant::now();
                engine.set_resources(resources);
                let Some(answer) = engine.search(&position, level, limits, &stop) else { continue };
                let (time, nodes, cell) = (start.elapsed(), answer.nodes, position.size().cell_name(answer.cell));
                let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
                // If nobody reads any more, the reading thread finds that out too.
                let _ = output.write_lines(&[
                    format!("info nodes {nodes} time {} nps {speed} pv {cell}", time.as_millis()),
                    format!("info string value {}", answer.value.keyword()),
                    format!("bestmove {cell}"),
                ]);
            }
        }
    }
}
