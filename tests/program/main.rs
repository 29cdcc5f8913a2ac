//! Runs the real program in scratch folders.

mod cases;
mod check;
mod class_lists;
mod every_pupil;
#[cfg(unix)]
mod game;
mod left_out;
mod new;
#[cfg(target_os = "linux")]
mod older_data;
mod opening;
mod output;
#[cfg(unix)]
mod own_files;
mod pins;
#[cfg(unix)]
mod pty;
mod refusals;
mod samples;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod shells;
#[cfg(unix)]
mod stand_in;
#[cfg(unix)]
mod students;
#[cfg(unix)]
mod terminal;
mod test_program;
#[cfg(unix)]
mod transcripts;
mod walk;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_marooned");
/// The example in the manual.
const ISLAND: &str = "-3 10\n5 6\n-2 4\n-6 -3\n3 -5\n";
const TRACKER: &str = "tracker\nboat -1 3\nelephant -2 1\nlion 1 2";
/// The start is walled in.
const TRAP: &str = "-3 10  1 0  -1 0  0 1  0 -1";
const PLAYERS: &str = "1 3\n2 5\n3 2\n4 6\n5 4\n";

/// A file or folder in `tests/cases`.
fn case_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// A `PATH` on which a shell finds the program as `marooned`.
#[cfg(unix)]
fn path_with_program() -> String {
    let folder = Path::new(PROGRAM).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

/// A scratch folder to run the program in.
struct Folder(TempDir);

/// How a run of the program went.
#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    /// A folder with a copy of one of the files in `tests/cases`.
    fn with_case(case: &str) -> Self {
        let case = case_path(case);
        let folder = Self::with(&[]);
        folder.write(case.file_name().unwrap().to_str().unwrap(), fs::read(&case).unwrap());
        folder
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Environment variables that keep the program away from the user's real data folder.
    fn home(&self) -> [(&str, PathBuf); 2] {
        ["HOME", "XDG_DATA_HOME"].map(|name| (name, self.path(".home")))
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
        Ran::of(child)
    }

    /// Runs `test-program` with these `args` on `command`. Unlike `args`, `command` is not split at
    /// spaces.
    fn test(&self, args: &str, command: &[&str]) -> Ran {
        Ran::of(self.command(&format!("test-program {args} --")).args(command).spawn().unwrap())
    }

    #[cfg(unix)]
    fn on_terminal(&self, program: &str, args: &[&str]) -> portable_pty::CommandBuilder {
        let mut command = portable_pty::CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.0.path());
        for (name, path) in self.home() {
            command.env(name, path);
        }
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
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn prints(&self, status: i32, out: &str) {
        assert_eq!(self, &Self { status, out: out.into(), err: String::new() });
    }

    /// Checks the status, and that `text` is part of the standard output.
    #[track_caller]
    fn says(&self, status: i32, text: &str) {
        assert!(self.status == status && self.out.contains(text), "no {text:?} in {self:?}");
    }

    #[track_caller]
    fn is_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}
