//! Starting a bot on Windows so that nothing outlives it.
#![allow(unsafe_code, reason = "calls into the system")]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` would need the main thread's handle, which a `Child` keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// A job. Its processes end when it is closed, which the system does however the game ends.
pub struct Guard(#[expect(dead_code, reason = "it is only ever closed")] OwnedHandle);

/// By itself Windows looks only for `.exe` files, and `npm` is `npm.cmd`.
pub fn command(program: &str) -> Command {
    Command::new(which::which(program).unwrap_or_else(|_| program.into()))
}

pub fn spawn(mut command: Command) -> io::Result<(Child, Guard)> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: the new handle is ours.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    // Suspended, so that it starts nothing before it is in the job. A hidden console of its own
    // keeps Ctrl-C from it.
    let mut bot = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
    // SAFETY: both handles are open, and the limits are as large as they are said to be.
    let is_running = unsafe {
        let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        SetInformationJobObject(job.as_raw_handle(), kind, (&raw const limits).cast(), size) != 0
            && AssignProcessToJobObject(job.as_raw_handle(), bot.as_raw_handle()) != 0
            && NtResumeProcess(bot.as_raw_handle()) >= 0
    };
    if !is_running {
        let cause = io::Error::last_os_error();
        let _ = bot.kill();
        return Err(cause);
    }
    Ok((bot, Guard(job)))
}
