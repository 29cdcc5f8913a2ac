//! Runs the real program in scratch folders.

mod class_lists;
mod commands;
#[cfg(unix)]
mod game;
mod left_out;
#[cfg(target_os = "linux")]
mod older_data;
#[cfg(unix)]
mod own_files;
mod pins;
#[cfg(unix)]
mod pty;
mod samples;
#[cfg(unix)]
mod saving;
mod self_checks;
#[cfg(unix)]
mod shells;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod transcripts;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_marooned");
/// The example in the manual.
const ISLAND: &str = "-3 10\n5 6\n-2 4\n-6 -3\n3 -5\n";
const TRACKER: &str = "tracker\nboat -1 3\nelephant -2 1\nlion 1 2";
const PLAYERS: &str = "1 3\n2 5\n3 2\n4 6\n5 4\n";

struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// A folder with a copy of one of the files in `tests/cases`.
    fn with_case(case: &str) -> Self {
        let (folder, case) = (
            Self::with(&[]),
            PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(case),
        );
        folder.write(case.file_name().unwrap().to_str().unwrap(), fs::read(&case).unwrap());
        folder
    }

    /// Keeps the program away from the real data folder.
    fn home(&self) -> [(&str, PathBuf); 2] {
        ["HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path().join(".home")))
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace()).current_dir(&self.0).envs(self.home());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    fn feed(&self, args: &str, input: &str) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        // The program is free to end without reading it all.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    #[cfg(unix)]
    fn on_terminal(&self, program: &str, args: &[&str]) -> portable_pty::CommandBuilder {
        let mut command = portable_pty::CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.0.path());
        self.home().into_iter().for_each(|(name, path)| command.env(name, path));
        command
    }

    /// Opens the full-screen game, and waits for its first frame.
    #[cfg(unix)]
    fn play(&self, args: &[&str]) -> pty::Pty {
        self.play_saving(&[args, &["--no-save"]].concat())
    }

    #[cfg(unix)]
    fn play_saving(&self, args: &[&str]) -> pty::Pty {
        let mut game = pty::Pty::open(self.on_terminal(PROGRAM, args));
        game.sees("q quit");
        game
    }
}

impl Ran {
    #[track_caller]
    fn prints(&self, status: i32, out: &str) {
        assert_eq!(self, &Self { status, out: out.into(), err: String::new() });
    }

    #[track_caller]
    fn is_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}
