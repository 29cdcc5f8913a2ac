//! Processes, pipes and links on Windows.

use std::ops::RangeInclusive;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

use tempfile::TempDir;
use win32job::{ExtendedLimitInfo, Job};

/// The exit codes with which Windows ends a program, such as 0xC0000005 for a bad address.
const EXCEPTIONS: RangeInclusive<u32> = 0xC000_0000..=0xCFFF_FFFF;

/// A temporary folder. On Windows, each user's temporary folder is already private.
pub fn private_folder() -> io::Result<TempDir> {
    tempfile::tempdir()
}

/// Makes a junction for a folder, or a hard link for a file. A symbolic link would need special
/// rights. A hard link does not, but it cannot cross to another disk.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() { junction::create(original, link) } else { fs::hard_link(original, link) }
}

pub fn may_run(program: &Path) -> bool {
    program.is_file() || program.with_extension("exe").is_file()
}

/// Safe Rust cannot peek into a pipe on Windows, so each move counts as read once it is typed.
pub fn has_unread_input(_pipe: &io::PipeReader) -> io::Result<bool> {
    Ok(false)
}

/// The name of the exception that ended a program, if one did.
pub fn killed_by(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    EXCEPTIONS.contains(&code).then(|| format!("exception 0x{code:08X}"))
}

/// A program and every process that it starts. Dropping the group kills them all.
pub struct ProcessGroup {
    leader: Child,
    /// Closing the job object kills every process in the job.
    _job: Job,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut limits = ExtendedLimitInfo::new();
        let job = Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let leader = command.spawn()?;
        // This fails if the program has already ended.
        let _ = job.assign_process(leader.as_raw_handle() as isize);
        Ok(Self { leader, _job: job })
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }
}

impl Drop for ProcessGroup {
    /// Waits for the program to exit, since the case's folder cannot be removed until then.
    fn drop(&mut self) {
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
