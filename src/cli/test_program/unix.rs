//! Processes, pipes and links on Unix.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
use signal_hook::low_level;
use tempfile::TempDir;

/// A temporary folder that other users cannot look into.
pub fn private_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir()
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    symlink(original, link)
}

pub fn may_run(program: &Path) -> bool {
    rustix::fs::access(program, rustix::fs::Access::EXEC_OK).is_ok()
}

pub fn has_unread_input(pipe: &io::PipeReader) -> io::Result<bool> {
    Ok(rustix::io::ioctl_fionread(pipe)? > 0)
}

/// The name of the signal that ended a program, if one did.
pub fn killed_by(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(match low_level::signal_name(signal) {
        Some(name) => format!("signal {name}"),
        None => format!("signal {signal}"),
    })
}

/// A program and every process that it starts. Dropping the group kills them all.
pub struct ProcessGroup {
    leader: Child,
    /// The children that Marooned had before it started the program, such as the `tee` in `marooned
    /// … > >(tee log)`. These are not killed.
    unrelated: Vec<Pid>,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // As a subreaper, Marooned adopts orphaned descendants, so it can kill even those that left
        // the process group. If this call fails, only the group can be killed.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let unrelated = children();
        Ok(Self { leader: command.process_group(0).spawn()?, unrelated })
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    fn orphan(&self) -> Option<Pid> {
        children().into_iter().find(|child| !self.unrelated.contains(child))
    }
}

impl Drop for ProcessGroup {
    /// Errors are ignored, since each call fails if its process has already exited.
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        while let Some(orphan) = self.orphan()
            && kill_process(orphan, Signal::KILL).is_ok()
        {
            let _ = waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// This process's children, on a system that has Linux's `/proc`.
fn children() -> Vec<Pid> {
    let our_line = format!("PPid:\t{}", std::process::id());
    let is_child = |process: &fs::DirEntry| {
        let status = fs::read(process.path().join("status")).unwrap_or_default();
        String::from_utf8_lossy(&status).lines().any(|line| line == our_line)
    };
    let id = |process: fs::DirEntry| Pid::from_raw(process.file_name().to_str()?.parse().ok()?);
    let Ok(processes) = fs::read_dir("/proc") else { return Vec::new() };
    processes.flatten().filter(is_child).filter_map(id).collect()
}
