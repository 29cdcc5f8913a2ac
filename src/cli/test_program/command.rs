//! The user's command, made to mean in a case's folder what it means where it was typed.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use crate::safe_text::SafeText;

pub struct TypedCommand {
    program: PathBuf,
    arguments: Vec<OsString>,
    /// Where it was typed.
    home: PathBuf,
}

impl TypedCommand {
    pub fn new(words: &[OsString]) -> Result<Self> {
        let (program, arguments) = words.split_first().context("there is no command to run")?;
        let home = env::current_dir().context("cannot find the current folder")?;
        Ok(Self { program: program.into(), arguments: arguments.to_vec(), home })
    }

    /// The command for a case whose `folder` holds `case_file`.
    pub fn in_folder(&self, folder: &Path, case_file: &str) -> Command {
        let mut command = Command::new(self.program_path());
        for argument in &self.arguments {
            command.arg(self.argument(argument, case_file));
        }
        command.current_dir(folder).env("PWD", folder);
        // Java looks for its classes in the current folder, unless it is told of another.
        let class_path = env::var_os("CLASSPATH").unwrap_or_else(|| ".".into());
        let class_folders = env::split_paths(&class_path).map(|path| self.home.join(path));
        if let Ok(class_path) = env::join_paths(class_folders) {
            command.env("CLASSPATH", class_path);
        }
        // On Windows, Python would otherwise fail to write an emoji to a pipe.
        command.env("PYTHONIOENCODING", "utf-8");
        command
    }

    /// A bare name is left for the system to find. Windows also finds one in the current folder.
    fn program_path(&self) -> PathBuf {
        let here = self.home.join(&self.program);
        let is_windows_program_here = cfg!(windows) && here.with_extension("exe").is_file();
        if self.is_bare_name() && !is_windows_program_here { self.program.clone() } else { here }
    }

    fn is_bare_name(&self) -> bool {
        self.program.components().count() <= 1
    }

    /// The name of the case's file stays as it is, even if the user has a file of that name.
    fn argument(&self, argument: &OsStr, case_file: &str) -> OsString {
        let parts = Path::new(argument).components().filter(|part| *part != Component::CurDir);
        let is_case_file = parts.eq(Path::new(case_file).components());
        let path = self.home.join(argument);
        let is_users_path = !argument.is_empty() && !is_case_file && path.exists();
        if is_users_path { path.into() } else { argument.into() }
    }

    pub fn cannot_start(&self, error: &io::Error) -> anyhow::Error {
        let name = SafeText::name(&self.program);
        let is_here = self.home.join(&self.program).is_file();
        let has_spaces = name.as_str().contains(' ');
        let cause = match error.kind() {
            ErrorKind::NotFound if is_here && self.is_bare_name() => format!(
                "there is no such command. To run the file in this folder, type ./{name}, \
                 or put a command such as python3 before it."
            ),
            _ if is_here => format!(
                "{error}. If it is source code, compile it, or put a command such as python3 \
                 before it."
            ),
            ErrorKind::NotFound if has_spaces => {
                "there is no such program. Type the command with no quotes round it.".into()
            }
            ErrorKind::NotFound => "there is no such program.".into(),
            _ => error.to_string(),
        };
        anyhow!("cannot start {name}: {cause}")
    }
}
