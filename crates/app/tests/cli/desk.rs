//! An empty folder in which to run the binary.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Child, Command, Output},
};

use reliquary::{Games, Roster};
use serde_json::Value;
use tempfile::TempDir;

/// Any one game, for tests of what all games share.
pub(crate) fn game() -> &'static str {
    Games::ids()[0]
}

pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// The binary with these space-separated arguments, and its saves in `data`.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_reliquary"));
        command.args(arguments.split(' ')).args(["--data-dir", "data"]).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ended {
        Ended(self.command(arguments).output().unwrap())
    }

    /// Runs the binary where no file can grow past its first block.
    #[cfg(unix)]
    pub(crate) fn run_on_a_full_disk(&self, arguments: &str) -> Ended {
        Ended(self.command_after("trap '' XFSZ; ulimit -f 1", arguments).output().unwrap())
    }

    /// Runs the binary as a user who cannot write to `data`.
    #[cfg(unix)]
    pub(crate) fn run_read_only(&self, arguments: &str) -> Ended {
        use std::os::unix::{
            fs::{MetadataExt, PermissionsExt},
            process::CommandExt,
        };
        const NOBODY: u32 = 65534;

        let permit =
            |path: PathBuf, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        let permit_data = |folder, files| {
            permit(self.path("data"), folder);
            fs::read_dir(self.path("data")).unwrap().for_each(|file| permit(file.unwrap().path(), files));
        };
        let mut command = self.command(arguments);
        // Permissions do not hold root back, and nobody else may be able to reach the binary where it is.
        if fs::metadata(self.0.path()).unwrap().uid() == 0 {
            permit(self.0.path().into(), 0o755);
            if !self.path("binary").exists() {
                let mut copy = Command::new("cp");
                assert!(copy.arg(command.get_program()).arg(self.path("binary")).status().unwrap().success());
            }
            let mut unprivileged = Command::new(self.path("binary"));
            unprivileged.args(command.get_args()).current_dir(self.0.path()).env_remove("TMPDIR").uid(NOBODY);
            command = unprivileged;
        }
        permit_data(0o555, 0o444);
        let ended = Ended(command.output().unwrap());
        permit_data(0o755, 0o644);
        ended
    }

    /// [`Desk::command`], started by a shell that has run `script`.
    #[cfg(unix)]
    pub(crate) fn command_after(&self, script: &str, arguments: &str) -> Command {
        let (binary, mut shell) = (self.command(arguments), Command::new("sh"));
        shell.args(["-c", &format!(r#"{script}; exec "$0" "$@""#)]).current_dir(self.0.path());
        shell.arg(binary.get_program()).args(binary.get_args());
        shell
    }

    /// The replies of `reliquary pipe` to this input.
    pub(crate) fn pipe(&self, arguments: &str, input: &str) -> Vec<Value> {
        self.write("input", input);
        let mut command = self.command(&format!("pipe {arguments}"));
        let ended = Ended(command.stdin(File::open(self.path("input")).unwrap()).output().unwrap());
        ended.prints("").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) struct Ended(Output);

impl Ended {
    /// Asserts success, and that standard output holds `part`. Returns all of it.
    #[track_caller]
    pub(crate) fn prints(&self, part: &str) -> String {
        let output = String::from_utf8_lossy(&self.0.stdout);
        assert!(self.0.status.success() && output.contains(part), "no {part:?} in {:?}", self.0);
        output.into()
    }

    /// Asserts the exit status, and that standard error holds `part`. Returns standard output.
    #[track_caller]
    pub(crate) fn fails(&self, status: i32, part: &str) -> String {
        let says = String::from_utf8_lossy(&self.0.stderr).contains(part);
        assert!(self.0.status.code() == Some(status) && says, "no {part:?} in {:?}", self.0);
        String::from_utf8_lossy(&self.0.stdout).into()
    }
}

/// A process that is killed when it is dropped, so that a failed test leaves none behind.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
