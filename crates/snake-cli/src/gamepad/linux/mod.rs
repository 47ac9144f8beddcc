//! Pads through the kernel's event devices. One `poll` waits for all of them and for new ones.

mod controls;
mod hotplug;
mod model;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Result;
use controls::Controls;
use evdev::{AbsoluteAxisCode, Device};
use hotplug::Hotplug;
use model::Model;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use snake_core::pad::{PadEvent, PadId};

use super::Reporter;

pub fn listen(game: &Reporter) -> Result<()> {
    let mut hotplug = Hotplug::watch(Path::new("/dev/input"))?;
    let (mut pads, mut plugged) = (Vec::<Pad>::new(), 0);
    loop {
        // Read known pads first, since a new device may have the path of a pad that has just gone.
        for mut pad in std::mem::take(&mut pads) {
            match pad.read() {
                Ok(events) => {
                    events.into_iter().try_for_each(|event| game.report(pad.id, event))?;
                    pads.push(pad);
                }
                Err(_) => game.report(pad.id, PadEvent::Disconnected)?,
            }
        }
        for path in hotplug.new_devices() {
            let is_new = pads.iter().all(|pad| pad.path != path);
            if is_new && let Some(pad) = Pad::open(path, PadId::new(plugged)) {
                game.report(pad.id, PadEvent::Connected)?;
                pads.push(pad);
                plugged += 1;
            }
        }
        let mut sources = vec![PollFd::new(&hotplug, PollFlags::IN)];
        sources.extend(pads.iter().map(|pad| PollFd::new(&pad.device, PollFlags::IN)));
        retry_on_intr(|| poll(&mut sources, None))?;
    }
}

struct Pad {
    id: PadId,
    path: PathBuf,
    device: Device,
    controls: Controls,
}

impl Pad {
    /// `None` for a device that is no pad, or that this user may not read.
    fn open(path: PathBuf, id: PadId) -> Option<Self> {
        let device = Device::open(&path).ok()?;
        let maker = device.input_id();
        let model = Model::of(&maker, device.supported_keys()?, device.supported_absolute_axes())
            .filter(|_| !model::is_duplicate(&maker, |name| std::env::var(name).ok()))?;
        device.set_nonblocking(true).ok()?;
        let travel = |wanted| {
            let (_, axis) = device.get_absinfo().ok()?.find(|(code, _)| *code == wanted)?;
            Some(axis.minimum()..=axis.maximum())
        };
        let controls =
            Controls::new(model, [AbsoluteAxisCode::ABS_X, AbsoluteAxisCode::ABS_Y].map(travel));
        Some(Self { id, path, device, controls })
    }

    /// What it has done since the last call. Fails once it is unplugged.
    fn read(&mut self) -> io::Result<Vec<PadEvent>> {
        match self.device.fetch_events() {
            Ok(events) => Ok(events.flat_map(|event| self.controls.take_in(event)).collect()),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }
}
