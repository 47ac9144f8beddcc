//! miniaudio's default output. The `maudio` crate would wrap these five calls, but does not
//! compile for `x86_64-pc-windows-gnu`.
#![allow(unsafe_code, reason = "miniaudio is a C library")]

use std::ffi::c_void;
use std::{io, ptr, slice};

use maudio_sys::ffi;
use snake_core::sound::RATE;

/// The backends are listed to leave out miniaudio's last resort, a silent device that wakes 100
/// times a second.
const BACKENDS: [ffi::ma_backend; 4] = [
    ffi::ma_backend_ma_backend_wasapi,
    ffi::ma_backend_ma_backend_coreaudio,
    ffi::ma_backend_ma_backend_pulseaudio,
    ffi::ma_backend_ma_backend_alsa,
];
/// A cue is heard one or two periods later. With shorter ones, a busy machine leaves gaps that click.
const PERIOD_MILLIS: u32 = 16;

type Fill = Box<dyn FnMut(&mut [f32]) + Send>;

/// Both pointers are boxes, which miniaudio's thread uses until this is dropped.
pub struct Output {
    device: *mut ffi::ma_device,
    fill: *mut Fill,
}

impl Output {
    /// Opens it, stopped. `fill` is asked for samples of one channel.
    pub fn open(fill: Fill) -> io::Result<Self> {
        // SAFETY: zeros are a device that is not initialised, which may be dropped.
        let device = unsafe { Box::new_zeroed().assume_init() };
        let output = Self { device: Box::into_raw(device), fill: Box::into_raw(Box::new(fill)) };
        // SAFETY: see the type. The settings are copied.
        check(unsafe {
            let mut config =
                ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback);
            (config.playback.format, config.playback.channels) = (ffi::ma_format_ma_format_f32, 1);
            (config.sampleRate, config.periodSizeInMilliseconds) = (RATE, PERIOD_MILLIS);
            config.noFixedSizedCallback = 1;
            config.dataCallback = Some(take_samples);
            config.pUserData = output.fill.cast();
            let count = BACKENDS.len() as u32;
            ffi::ma_device_init_ex(BACKENDS.as_ptr(), count, ptr::null(), &config, output.device)
        })?;
        Ok(output)
    }

    pub fn start(&mut self) -> io::Result<()> {
        // SAFETY: see the type.
        check(unsafe { ffi::ma_device_start(self.device) })
    }

    pub fn stop(&mut self) -> io::Result<()> {
        // SAFETY: see the type.
        check(unsafe { ffi::ma_device_stop(self.device) })
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: the first call ends miniaudio's thread, so nothing uses the boxes afterwards.
        unsafe {
            ffi::ma_device_uninit(self.device);
            drop((Box::from_raw(self.device), Box::from_raw(self.fill)));
        }
    }
}

unsafe extern "C" fn take_samples(
    device: *mut ffi::ma_device,
    out: *mut c_void,
    _recorded: *const c_void,
    count: u32,
) {
    // SAFETY: only miniaudio's one thread calls this, with room for `count` samples.
    unsafe {
        let fill = &mut *(*device).pUserData.cast::<Fill>();
        fill(slice::from_raw_parts_mut(out.cast(), count as usize));
    }
}

fn check(result: ffi::ma_result) -> io::Result<()> {
    match result {
        ffi::ma_result_MA_SUCCESS => Ok(()),
        _ => Err(io::Error::other(format!("miniaudio's error {result}"))),
    }
}
