//! Keeping the sound libraries' complaints off the board: ALSA has 35 lines for a missing card.

/// Points C's `stderr` stream at nothing. Descriptor 2 stays as it is, so the game's own messages,
/// panics and child processes still reach it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "the stream is a variable of the C library")]
pub fn silence() {
    use std::ffi::{c_char, c_void};

    unsafe extern "C" {
        static mut stderr: *mut c_void;
        fn fopen(path: *const c_char, mode: *const c_char) -> *mut c_void;
    }

    // SAFETY: glibc lets a program assign to `stderr`, and neither stream is ever closed. The only
    // C code that prints runs on this thread, or on the sound's threads, which start afterwards.
    unsafe {
        let nowhere = fopen(c"/dev/null".as_ptr(), c"we".as_ptr());
        if !nowhere.is_null() {
            stderr = nowhere;
        }
    }
}

/// Only ALSA and PulseAudio are known to print.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn silence() {}
