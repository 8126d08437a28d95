//! Networks that reach nothing else: namespaces of the test's own, and a cable that can be cut.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::desktop::Process;

/// A network namespace, which lasts as long as its first process.
pub struct Computer(Process);

impl Computer {
    /// Says so, and gives nothing, where the system does not allow it. In CI that is a failure.
    pub fn new() -> Option<Computer> {
        let mut holder = Command::new("unshare");
        holder.args(["--net", "sh", "-c", "ip link set lo up && echo up && exec cat"]).stdin(Stdio::piped());
        let mut holder = Process::start(&mut holder);
        let computer = holder.first_line().map(|_| Computer(holder));
        if computer.is_none() {
            assert!(!std::env::var("CI").is_ok_and(|value| value == "true"), "network namespaces cannot be made here");
            // The test runner would swallow `eprintln!`.
            io::Write::write_all(&mut io::stderr(), b"skipped: network namespaces cannot be made here\n").unwrap();
        }
        computer
    }

    /// Two on one cable, at 192.0.2.1 and 192.0.2.2.
    pub fn pair() -> Option<[Computer; 2]> {
        let pair = [Computer::new()?, Computer::new()?];
        pair[0].run(&format!("ip link add cable type veth peer name cable netns {}", pair[1].0.0.id()));
        for (computer, number) in pair.iter().zip(1..) {
            computer.run(&format!("ip address add 192.0.2.{number}/24 dev cable && ip link set cable up"));
        }
        Some(pair)
    }

    /// What a command line must begin with to run here.
    pub fn prefix(&self) -> [String; 2] {
        ["nsenter".into(), format!("--net=/proc/{}/ns/net", self.0.0.id())]
    }

    pub fn run(&self, script: &str) -> String {
        let [program, namespace] = self.prefix();
        let output = Command::new(program).args([&namespace, "sh", "-c", script]).output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// Relays connections on loopback.
pub struct Cable {
    pub address: String,
    /// Nothing while it is cut.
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
                for ends in [[&near, &far], [&far, &near]] {
                    let [mut from, mut to] = ends.map(|end| end.try_clone().unwrap());
                    thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Write)));
                }
                open.extend([near, far]);
            }
        });
        cable
    }

    pub fn cut(&self) {
        for end in self.connections.lock().unwrap().take().unwrap_or_default() {
            let _ = end.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        *self.connections.lock().unwrap() = Some(Vec::new());
    }
}
