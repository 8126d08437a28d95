//! The thread that owns the engine, and reports its answers.

use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use ttt3d_core::level::Strength;

use super::output::Output;
use crate::engine::{Engine, Experience, Request, Resources, Stop};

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
                (engine, experience) = (Engine::new(seed, Resources::default()), Experience::default())
            }
            EngineRequest::Search { request, resources, stop } => {
                let (start, position) = (Instant::now(), request.position);
                let request = Request { experience: experience.clone(), ..*request };
                engine.set_resources(resources);
                let Some(answer) = engine.search(&request, &stop) else { continue };
                if request.strength == Strength::FULL {
                    experience.add_if_decided(&position, &request.moves);
                }
                let (time, nodes, cell) = (start.elapsed(), answer.nodes, position.size().cell_name(answer.cell));
                let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
                let mut lines = vec![format!("info nodes {nodes} time {} nps {speed} pv {cell}", time.as_millis())];
                lines.extend(answer.is_lower_bound.then(|| "info string bound lower".to_owned()));
                lines.extend([format!("info string value {}", answer.value.keyword()), format!("bestmove {cell}")]);
                // If nobody reads any more, the reading thread finds that out too.
                let _ = output.write_lines(&lines);
            }
        }
    }
}
