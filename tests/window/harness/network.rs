//! Networks that reach nothing else: namespaces of the test's own, and a cable that can be cut.

use std::io::Write;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::desktop::Process;

/// A network namespace, which lasts as long as its first process.
pub struct Computer(Process);

impl Computer {
    /// Where the system allows no namespace, this says so and gives nothing. In CI that is a failure.
    pub fn new() -> Option<Computer> {
        let mut command = Command::new("unshare");
        command.args(["--net", "sh", "-c", "ip link set lo up && echo up && exec cat"]).stdin(Stdio::piped());
        let mut holder = Process::start(&mut command);
        if holder.first_line().is_some() {
            return Some(Computer(holder));
        }
        let is_ci = std::env::var("CI").is_ok_and(|value| value == "true");
        assert!(!is_ci, "network namespaces cannot be made here");
        // The test runner would swallow `eprintln!`.
        io::stderr().write_all(b"skipped: network namespaces cannot be made here\n").unwrap();
        None
    }

    /// Makes two computers on one cable, at 192.0.2.1 and 192.0.2.2.
    pub fn pair() -> Option<[Computer; 2]> {
        let first = Computer::new()?;
        let second = Computer::new()?;
        first.run(&format!("ip link add cable type veth peer name cable netns {}", second.0.id()));
        first.run("ip address add 192.0.2.1/24 dev cable && ip link set cable up");
        second.run("ip address add 192.0.2.2/24 dev cable && ip link set cable up");
        Some([first, second])
    }

    /// The option with which `nsenter` runs a command here.
    pub fn nsenter_option(&self) -> String {
        format!("--net=/proc/{}/ns/net", self.0.id())
    }

    pub fn run(&self, script: &str) -> String {
        let output = Command::new("nsenter").arg(self.nsenter_option()).args(["sh", "-c", script]).output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// A relay for connections on loopback.
pub struct Cable {
    pub address: String,
    /// There is no list while the cable is cut.
    connections: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Cable {
    pub fn to(target: String) -> Cable {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Cable { address: listener.local_addr().unwrap().to_string(), connections: Arc::default() };
        cable.mend();
        let connections = cable.connections.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Some(open) = &mut *connections.lock().unwrap() else { continue };
                let Ok(far) = TcpStream::connect(&target) else { continue };
                forward(&near, &far);
                forward(&far, &near);
                open.extend([near, far]);
            }
        });
        cable
    }

    pub fn cut(&self) {
        let open = self.connections.lock().unwrap().take();
        for end in open.unwrap_or_default() {
            let _ = end.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        *self.connections.lock().unwrap() = Some(Vec::new());
    }
}

fn forward(from: &TcpStream, to: &TcpStream) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    thread::spawn(move || {
        // Both calls fail once the cable is cut.
        let _ = io::copy(&mut from, &mut to);
        let _ = to.shutdown(Shutdown::Write);
    });
}
