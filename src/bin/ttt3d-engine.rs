//! The engine, without a window.

#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // SAFETY: no other thread has been started.
    unsafe { ttt3d::run_engine() }
}
