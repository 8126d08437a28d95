//! The scripts never remove a package unasked. A stand-in for apt records what they ask of it.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const INSTALL: &str = "set -euo pipefail; source build-aux/prerequisites.sh; need_packages new-compiler";

struct System {
    folder: TempDir,
}

impl System {
    /// No package counts as installed, and installing any would remove those in `conflicts`.
    fn new(conflicts: &str) -> System {
        let system = System { folder: tempfile::tempdir().unwrap() };
        system.add_command("dpkg-query", "exit 1");
        system.add_command("sudo", r#"exec "$@""#);
        let apt = format!(
            r#"case "$*" in
            update*) ;;
            *--simulate*) for package in {conflicts}; do echo "Remv $package [1.0]"; done ;;
            *) echo "$*" >>"$(dirname "$0")/installs" ;;
            esac"#
        );
        system.add_command("apt-get", &apt);
        system
    }

    fn add_command(&self, name: &str, script: &str) {
        // A file that this process had open for writing could still be busy in another test's child.
        let path = self.folder.path().join(name);
        let written =
            Command::new("sh").args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#]).arg(&path).arg(script).status();
        assert!(written.unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", format!("{}:/usr/bin:/bin", self.folder.path().display()));
        command
    }

    fn install_without_terminal(&self) -> Output {
        self.command("bash").args(["-c", INSTALL]).output().unwrap()
    }

    fn install_at_terminal(&self, answer: &str) -> Output {
        let mut script = self.command("script");
        script.env("SHELL", "/bin/bash").args(["--quiet", "--return", "--command", INSTALL, "/dev/null"]);
        let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        writeln!(keyboard, "{answer}").unwrap();
        child.wait_with_output().unwrap()
    }

    fn installs(&self) -> String {
        fs::read_to_string(self.folder.path().join("installs")).unwrap_or_default()
    }
}

#[test]
fn an_ordinary_install_may_remove_nothing() {
    let system = System::new("");
    assert!(system.install_without_terminal().status.success());
    assert_eq!(system.installs(), "install -y -qq --no-install-recommends --no-remove new-compiler\n");
}

#[test]
fn without_a_terminal_a_conflict_is_named_and_stops_the_script() {
    let system = System::new("rustc cargo");
    let output = system.install_without_terminal();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("would remove these installed packages: rustc cargo\n"));
    assert_eq!(system.installs(), "");
}

#[test]
fn at_a_terminal_only_a_yes_removes_a_package() {
    let system = System::new("rustc");
    for refusal in ["", "n"] {
        assert_eq!(system.install_at_terminal(refusal).status.code(), Some(1));
        assert_eq!(system.installs(), "");
    }
    assert!(system.install_at_terminal("y").status.success());
    assert_eq!(system.installs(), "install -y -qq --no-install-recommends new-compiler\n");
}
