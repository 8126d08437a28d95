//! Chromium as a small phone, driven through its DevTools protocol over a pipe.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::desktop::Process;
use super::{Computer, wait_for, wait_until};

/// An answer is awaited for so long before the test looks whether anything is going on.
const PATIENCE: Duration = Duration::from_millis(500);
const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --no-first-run --no-proxy-server \
    --disable-background-networking --disable-component-update --disable-sync --disable-dev-shm-usage";
/// Finds a control that is in sight by its accessible name, and gives its middle. An open dialog covers the others.
const FIND: &str = "(name) => {
    const root = document.querySelector('dialog[open]') ?? document;
    const nameOf = (control) => control.ariaLabel ?? control.labels[0]?.textContent ?? control.textContent;
    const controls = [...root.querySelectorAll('button:enabled, input')];
    const control = controls.find((control) => control.checkVisibility() && nameOf(control) === name);
    control?.scrollIntoView({ block: 'nearest' });
    const box = control?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}";

pub struct Browser {
    process: Process,
    commands: RefCell<ChildStdin>,
    messages: Receiver<Value>,
    last_id: Cell<u64>,
    session: Option<String>,
    /// Uncaught exceptions and breaches of the content policy, either of which fails the test.
    faults: RefCell<Vec<Value>>,
    _profile: TempDir,
}

impl Browser {
    pub fn open(computer: &Computer, link: &str, languages: &str) -> Browser {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("nsenter");
        // Chromium reads its commands from descriptor 3, and answers on 4.
        command.arg(computer.nsenter_option()).args(["sh", "-c", r#"exec chromium "$@" 3<&0 4>&1 >/dev/null"#, "sh"]);
        command.args(FLAGS.split_whitespace()).arg(format!("--accept-lang={languages}"));
        command.arg(format!("--user-data-dir={}", profile.path().display())).env("HOME", profile.path());
        let is_root = fs::metadata("/proc/self").unwrap().uid() == 0;
        if is_root {
            // Its sandbox does not start for root.
            command.arg("--no-sandbox");
        }
        let mut process = Process::start(command.stdin(Stdio::piped()));
        let mut browser = Browser {
            commands: RefCell::new(process.0.stdin.take().unwrap()),
            messages: read_messages(process.0.stdout.take().unwrap()),
            process,
            last_id: Cell::new(0),
            session: None,
            faults: RefCell::default(),
            _profile: profile,
        };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        for method in ["Runtime.enable", "Log.enable"] {
            browser.call(method, json!({}));
        }
        browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
        browser.resize(360, 640);
        browser.call("Page.navigate", json!({"url": link}));
        browser
    }

    /// Gives the number that the answer will have.
    fn send(&self, method: &str, parameters: Value) -> u64 {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let mut command = json!({"id": id, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            command["sessionId"] = json!(session);
        }
        write!(self.commands.borrow_mut(), "{command}\0").expect("Chromium runs; build-aux/test installs it");
        id
    }

    pub fn call(&self, method: &str, parameters: Value) -> Value {
        let id = self.send(method, parameters);
        loop {
            let mut message = wait_for(method, || self.messages.recv_timeout(PATIENCE).ok());
            if message["id"] == id {
                return message["result"].take();
            }
            let breaks_policy = message["params"]["entry"]["source"] == "security";
            if message["method"] == "Runtime.exceptionThrown" || breaks_policy {
                self.faults.borrow_mut().push(message);
            }
        }
    }

    pub fn evaluate(&self, script: &str) -> Value {
        self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true}))["result"]["value"].take()
    }

    pub fn resize(&self, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 2, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Stops the page's scripts and tells it nothing, as a phone does when its screen locks.
    pub fn lock_while(&self, act: impl FnOnce()) {
        self.call("Debugger.enable", json!({}));
        self.call("Debugger.pause", json!({}));
        act();
        self.call("Debugger.disable", json!({}));
    }

    fn text(&self) -> String {
        self.evaluate("document.body.innerText").as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn expect_text(&self, part: &str) {
        wait_until(&format!("“{part}” on the page"), || self.text().contains(part));
    }

    #[track_caller]
    pub fn find(&self, name: &str) -> [f64; 2] {
        let script = format!("({FIND})({})", json!(name));
        wait_for(&format!("“{name}” on the page"), || serde_json::from_value(self.evaluate(&script)).ok())
    }

    /// Puts a finger down on the first place, and lifts it from the last.
    pub fn touch(&self, places: &[[f64; 2]]) {
        for (index, [x, y]) in places.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            // On a busy machine, waiting for the answer would turn a tap into a long press.
            self.send("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": [{"x": x, "y": y}]}));
        }
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }

    #[track_caller]
    pub fn tap(&self, name: &str) {
        self.touch(&[self.find(name)]);
    }

    /// `code` is the key's number in the web's old key codes.
    pub fn press(&self, key: &str, code: u32) {
        let text = if key == "Enter" { "\r" } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text});
            self.call("Input.dispatchKeyEvent", event);
        }
    }
}

fn read_messages(output: ChildStdout) -> Receiver<Value> {
    let (sender, messages) = mpsc::channel();
    thread::spawn(move || {
        for bytes in BufReader::new(output).split(0).map_while(Result::ok) {
            // Nobody listens once the test has ended.
            let _ = sender.send(serde_json::from_slice(&bytes).unwrap());
        }
    });
    messages
}

impl Drop for Browser {
    fn drop(&mut self) {
        if thread::panicking() {
            println!("The page's faults: {:?}", self.faults.borrow());
            return;
        }
        // Killing it would leave its helpers writing into the profile.
        write!(self.commands.borrow_mut(), "{}\0", json!({"id": 0, "method": "Browser.close"})).unwrap();
        wait_for("Chromium to end", || self.process.0.try_wait().unwrap());
        assert_eq!(*self.faults.borrow(), [] as [Value; 0]);
    }
}
