//! The thread that owns the engine, and reports its answers.

use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ttt3d_core::rules::Size;

use super::output::Output;
use crate::engine::{Answer, Engine, Experience, Request, Resources, Stop};

pub enum EngineRequest {
    Search { request: Box<Request>, resources: Resources, stop: Stop },
    ClearHash,
    Reseed { seed: u64 },
}

pub fn run(requests: Receiver<EngineRequest>, output: &Output<impl Write>) {
    let mut engine = Engine::new(rand::random(), Resources::default());
    let mut experience = Experience::default();
    for request in requests {
        match request {
            EngineRequest::ClearHash => engine.forget(),
            EngineRequest::Reseed { seed } => {
                engine = Engine::new(seed, Resources::default());
                experience = Experience::default();
            }
            EngineRequest::Search { mut request, resources, stop } => {
                let start = Instant::now();
                request.experience = experience.clone();
                engine.set_resources(resources);
                let Some(answer) = engine.search(&request, &stop) else { continue };
                experience.add_if_decided(&request.position, &request.moves, request.strength, answer.cell);
                let lines = report(&answer, request.position.size(), start.elapsed());
                // If nobody reads any more, the reading thread finds that out too.
                let _ = output.write_lines(&lines);
            }
        }
    }
}

/// The lines that end a search.
fn report(answer: &Answer, size: Size, time: Duration) -> Vec<String> {
    let nodes = answer.nodes;
    let nodes_per_second = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let cell = size.cell_name(answer.cell);
    let mut lines = vec![format!("info nodes {nodes} time {} nps {nodes_per_second} pv {cell}", time.as_millis())];
    if answer.is_lower_bound {
        lines.push("info string bound lower".to_owned());
    }
    lines.push(format!("info string value {}", answer.value.keyword()));
    lines.push(format!("bestmove {cell}"));
    lines
}
