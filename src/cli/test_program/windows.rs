//! Processes on Windows.

use std::io;
use std::ops::RangeInclusive;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

/// The exit codes with which Windows ends a program, such as 0xC0000005 for a bad address.
const EXCEPTIONS: RangeInclusive<u32> = 0xC000_0000..=0xCFFF_FFFF;

/// The name of the exception that ended a program, if one did.
pub fn crash(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    EXCEPTIONS.contains(&code).then(|| format!("exception 0x{code:08X}"))
}

/// A program and every process that it starts. Dropping it ends them all.
pub struct Family {
    parent: Child,
    /// Closing it ends every process in it.
    _job: Job,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut limits = ExtendedLimitInfo::new();
        let job = Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let parent = command.spawn()?;
        // This fails if the program has already ended.
        let _ = job.assign_process(parent.as_raw_handle() as isize);
        Ok(Self { parent, _job: job })
    }

    pub fn parent(&mut self) -> &mut Child {
        &mut self.parent
    }
}

impl Drop for Family {
    /// The case's folder cannot be removed until the program has gone.
    fn drop(&mut self) {
        let _ = self.parent.kill();
        let _ = self.parent.wait();
    }
}
