//! A private X server, window manager, message bus and home folder.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use gtk::gio;
use tempfile::TempDir;

use super::notifications::{self, Notifications};
use super::screen::Screen;
use super::{accessible, wait_until};

pub const SETTINGS: &str = ".config/ttt3d/settings.json";
pub const HISTORY: &str = ".local/share/ttt3d/history.jsonl";

/// The bus has no services to activate, so that no portal or settings daemon outlives a test.
const BUS_CONFIGURATION: &str = r#"<busconfig><type>session</type><listen>unix:dir=FOLDER</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"#;

/// Openbox has no mouse bindings. For a binding it would freeze the pointer at each press until it had looked at it.
/// If it is late with that, the X server drops the release and the next press, and two clicks arrive as one drag.
const OPENBOX_CONFIGURATION: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>"#;

/// The tests make no noise, and can tell what would have been heard.
const SOUND_PLAYER: &str =
    "#!/bin/sh\nenv >\"$HOME/player-env\"\n[ \"$1\" = --media-role=Game ] && basename \"$2\" >>\"$HOME/played\"\n";

/// A process that is ended when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    pub fn start(command: &mut Command) -> Process {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        Process(child.unwrap_or_else(|error| panic!("{command:?}: {error}; build-aux/test installs what tests need")))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn first_line(&mut self) -> Option<String> {
        let output = self.0.stdout.as_mut().unwrap();
        BufReader::new(output).lines().next()?.ok()
    }
}

pub struct Desktop {
    pub bus: gio::DBusConnection,
    pub notifications: Notifications,
    pub variables: Vec<(&'static str, String)>,
    /// They are ended in this order, so each comes before those that it needs.
    services: Vec<Process>,
    home: TempDir,
}

impl Default for Desktop {
    fn default() -> Desktop {
        Desktop::new()
    }
}

impl Desktop {
    pub fn new() -> Desktop {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().to_str().unwrap().to_owned();
        let mut server = start_x_server(&folder);
        let mut daemon = start_bus_daemon(&folder);
        let address = daemon.first_line().unwrap();
        let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let bus = gio::DBusConnection::for_address_sync(&address, flags, None, gio::Cancellable::NONE).unwrap();
        let mut desktop = Desktop {
            notifications: notifications::collect(&bus),
            bus,
            variables: vec![
                ("DISPLAY", format!(":{}", server.first_line().unwrap())),
                ("DBUS_SESSION_BUS_ADDRESS", address.clone()),
                ("AT_SPI_BUS_ADDRESS", address),
                ("HOME", folder.clone()),
                ("XDG_RUNTIME_DIR", folder),
                ("PATH", format!("{}:{}", home.path().join("bin").display(), std::env::var("PATH").unwrap())),
                ("GDK_BACKEND", "x11".into()),
                ("GSETTINGS_BACKEND", "memory".into()),
                ("GIO_USE_VFS", "local".into()),
                ("GIO_USE_VOLUME_MONITOR", "unix".into()),
                ("LANG", "C".into()),
            ],
            services: vec![daemon, server],
            home,
        };
        let player = desktop.write("bin/pw-play", SOUND_PLAYER);
        fs::set_permissions(player, fs::Permissions::from_mode(0o755)).unwrap();
        desktop.start_services();
        desktop
    }

    fn start_services(&mut self) {
        let candidates = ["/usr/libexec", "/usr/lib"].map(|folder| Path::new(folder).join("at-spi2-registryd"));
        let registry = candidates.iter().find(|path| path.exists()).expect("at-spi2-core is installed");
        self.write(".config/openbox/rc.xml", OPENBOX_CONFIGURATION);
        let started = [
            Process::start(&mut self.command(registry.to_str().unwrap())),
            Process::start(self.command("openbox").args(["--sm-disable", "--startup", "touch managed"])),
        ];
        self.services.splice(..0, started);
        wait_until("the window manager", || self.path("managed").exists());
        wait_until("the accessibility registry", || accessible::applications(&self.bus).is_some());
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables.clone()).current_dir(&self.home);
        command
    }

    pub fn click_notification(&self) {
        notifications::click(&self.bus);
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = self.command("xdotool").env("LANG", "C.UTF-8").args(arguments).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn active_title(&self) -> String {
        self.xdotool(&["getactivewindow", "getwindowname"])
    }

    pub fn screen(&self) -> Screen {
        Screen::open(&self.path("Xvfb_screen0"))
    }

    /// A path below the home folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// Makes the default program for a content type one that writes its argument to the file `opened`.
    pub fn install_program_for(&self, content_type: &str) {
        let script = self.write("viewer", "env >\"$HOME/viewer-env\"\necho \"$1\" >\"$HOME/opened\"\n");
        let entry = format!("[Desktop Entry]\nType=Application\nName=Viewer\nExec=sh {} %u\n", script.display());
        self.write(".local/share/applications/viewer.desktop", entry);
        let others = self.read(".config/mimeapps.list");
        self.write(".config/mimeapps.list", format!("{others}[Default Applications]\n{content_type}=viewer.desktop\n"));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    #[track_caller]
    pub fn expect_in_file(&self, name: &str, part: &str) {
        wait_until(&format!("“{part}” in {name}"), || self.read(name).contains(part));
    }

    /// Writes settings in which only these switches differ from the defaults.
    pub fn switch_on(&self, switches: &[&str]) {
        let fields: Vec<String> = switches.iter().map(|switch| format!(r#""{switch}":true"#)).collect();
        let fields = fields.join(",");
        self.write(SETTINGS, format!(r#"{{"format":"ttt3d-settings","version":1,"switches":{{{fields}}}}}"#));
    }
}

/// The server prints its display's number, and keeps its frame buffer in the folder.
fn start_x_server(folder: &str) -> Process {
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1800x1600x24", "-fbdir", folder]);
    // Keys do not repeat, however late xdotool is in releasing one.
    command.arg("-r");
    Process::start(&mut command)
}

/// The daemon prints its address.
fn start_bus_daemon(folder: &str) -> Process {
    let configuration = Path::new(folder).join("bus.conf");
    fs::write(&configuration, BUS_CONFIGURATION.replace("FOLDER", folder)).unwrap();
    Process::start(Command::new("dbus-daemon").args(["--print-address", "--config-file"]).arg(configuration))
}
