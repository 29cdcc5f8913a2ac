//! Starts the user's command in a temporary mirror of the current folder, or explains why it cannot
//! be started.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use super::system;
use crate::safe_text::SafeText;

pub struct TypedCommand {
    program: PathBuf,
    arguments: Vec<OsString>,
}

impl TypedCommand {
    pub fn new(words: &[OsString]) -> Result<Self> {
        let (program, arguments) = words.split_first().context("there is no command to run")?;
        Ok(Self { program: program.into(), arguments: arguments.to_vec() })
    }

    pub fn in_folder(&self, folder: &Path) -> Command {
        let mut command = Command::new(self.program_path(folder));
        command.args(&self.arguments).current_dir(folder).env("PWD", folder);
        // Python buffers its output to a pipe, and loses that output if it is killed.
        command.env("PYTHONUNBUFFERED", "1");
        // On Windows, Python would otherwise fail to write an emoji to a pipe.
        command.env("PYTHONIOENCODING", "utf-8");
        command
    }

    /// The path of the program to run. A bare name is left for the system to look up in `PATH`,
    /// unless on Windows it names a program in the current folder.
    fn program_path(&self, folder: &Path) -> PathBuf {
        let is_windows_program_here = cfg!(windows) && self.program.with_extension("exe").is_file();
        if self.is_bare_name() && !is_windows_program_here {
            return self.program.clone();
        }
        let copy = folder.join(&self.program);
        // Some systems forbid running programs from the temporary folder. On those, run the user's
        // original instead of the copy.
        if system::may_run(&copy) {
            return copy;
        }
        env::current_dir().unwrap_or_default().join(&self.program)
    }

    fn is_bare_name(&self) -> bool {
        self.program.components().count() <= 1
    }

    pub fn cannot_start(&self, error: &io::Error) -> anyhow::Error {
        let cause = match error.kind() {
            ErrorKind::NotFound => self.why_not_found(),
            _ if self.program.is_file() => format!(
                "{error}. If it is source code, compile it, or put a command such as python3 \
                 before it."
            ),
            _ => error.to_string(),
        };
        anyhow!("cannot start {}: {cause}", SafeText::name(&self.program))
    }

    fn why_not_found(&self) -> String {
        let name = SafeText::name(&self.program);
        if let Some(extension) = self.launcher_extension() {
            return format!("on Windows, type its whole name: {name}.{extension}");
        }
        if !self.program.is_file() {
            let has_spaces = name.as_str().contains(' ');
            let advice = if has_spaces { " Type the command with no quotes round it." } else { "" };
            return format!("there is no such program.{advice}");
        }
        if self.is_bare_name() {
            return format!(
                "there is no such command. To run the file in this folder, type ./{name}, \
                 or put a command such as python3 before it."
            );
        }
        // The file exists, so "not found" must refer to its interpreter.
        match first_line(&self.program).unwrap_or_default().strip_prefix("#!") {
            Some(line) if line.ends_with("\r\n") => {
                "it has Windows line ends (CRLF). Save it with Unix line ends (LF).".into()
            }
            Some(line) => {
                format!("its first line names {}, which is not there.", SafeText::line(line.trim()))
            }
            None => "it seems to have been built for another system.".into(),
        }
    }

    /// The extension, `cmd` or `bat`, if the command is a Windows batch script. Commands such as
    /// `npm` and `gradlew` are such scripts, and only a shell finds them without the extension.
    fn launcher_extension(&self) -> Option<&'static str> {
        let path = env::var_os("PATH").filter(|_| cfg!(windows))?;
        let folders = Vec::from_iter(env::split_paths(&path).chain([PathBuf::new()]));
        ["cmd", "bat"].into_iter().find(|extension| {
            let launcher = self.program.with_extension(extension);
            folders.iter().any(|folder| folder.join(&launcher).is_file())
        })
    }
}

/// The first line of `file`, including its line ending.
fn first_line(file: &Path) -> io::Result<String> {
    const MAX_BYTES: u64 = 256;
    let mut line = String::new();
    BufReader::new(File::open(file)?.take(MAX_BYTES)).read_line(&mut line)?;
    Ok(line)
}
