//! What the scripts in `page/` do for the game. None of it calls back, so no call is re-entered.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// The core's clock, store, network and sharing, and the painter's canvas. All their state is
/// the scripts'.
#[derive(Debug)]
pub struct Browser;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page was asked for.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn milliseconds_since_1970() -> f64;

    /// What a script has thrown.
    pub type Thrown;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Thrown) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = putPixels)]
    pub fn put_pixels(bytes: Clamped<&[u8]>, left: usize, top: usize, width: usize);

    /// The device's whole screen, whichever way up, in CSS pixels.
    #[wasm_bindgen(js_name = screenSides)]
    pub fn screen_sides() -> Vec<f32>;

    #[wasm_bindgen(js_name = sizeCanvas)]
    pub fn size_canvas(width: usize, height: usize);

    /// In ems.
    #[wasm_bindgen(js_name = measureText)]
    pub fn measure_text(text: &str) -> f32;

    /// With the fields of a `Lettering`.
    #[wasm_bindgen(js_name = writeText)]
    pub fn write_text(
        text: &str,
        x: f32,
        y: f32,
        size: u16,
        colour: &str,
        opacity: f32,
        bounds: &[i32],
    );
}

#[wasm_bindgen(raw_module = "./dom.js")]
extern "C" {
    /// Shows a message for a few seconds.
    pub fn tell(message: &str);

    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &str);
}

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    /// What comes of it goes to `Page::take_language`.
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(code: &str);

    /// Has the page kept for play without a network, in this language.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline(code: &str);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn read(key: &str) -> Result<Option<String>, Thrown>;

    /// `None` removes it.
    #[wasm_bindgen(catch)]
    pub fn write(key: &str, text: Option<&str>) -> Result<(), Thrown>;

    #[wasm_bindgen(catch)]
    pub fn keys(prefix: &str) -> Result<Vec<String>, Thrown>;

    /// Notes which game is on screen, for as long as this tab keeps its address.
    #[wasm_bindgen(js_name = setTabsGame)]
    pub fn set_tabs_game(mark: Option<String>);

    #[wasm_bindgen(js_name = tabsGame)]
    pub fn tabs_game() -> Option<String>;

    /// Notes the code of the game that this tab was invited to.
    #[wasm_bindgen(js_name = setTabsCode)]
    pub fn set_tabs_code(code: &str);

    #[wasm_bindgen(js_name = tabsCode)]
    pub fn tabs_code() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./devices.js")]
extern "C" {
    #[wasm_bindgen(js_name = secondsEast)]
    pub fn seconds_east() -> i32;

    #[wasm_bindgen(js_name = prepareAudio)]
    pub fn prepare_audio();

    #[wasm_bindgen(js_name = hasAudioFailed)]
    pub fn has_audio_failed() -> bool;

    pub fn play(samples: &[f32], rate: u32, gain: f32);

    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;

    pub fn vibrate(milliseconds: u32);

    /// A WebSocket to the server of this page.
    pub type Socket;

    #[wasm_bindgen(constructor)]
    pub fn new() -> Socket;

    /// A WebSocket's `readyState`.
    #[wasm_bindgen(method, getter)]
    pub fn state(this: &Socket) -> u8;

    /// The oldest message that has not been taken.
    #[wasm_bindgen(method)]
    pub fn take(this: &Socket) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    pub fn send(this: &Socket, bytes: &[u8]);

    #[wasm_bindgen(method)]
    pub fn close(this: &Socket);
}

#[wasm_bindgen(raw_module = "./sharing.js")]
extern "C" {
    /// Hands on the page's own address with this ending, after a line of text if there is one.
    /// The player is told `copied` or `called_off`.
    pub fn share(ending: &str, line: Option<&str>, copied: &str, called_off: &str);

    pub fn download(file_name: &str, bytes: &[u8], downloading: &str);

    /// Offers a file to the share sheet where that takes it, and downloads it where not.
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(file_name: &str, bytes: &[u8], downloading: &str, called_off: &str);

    /// Opens the file chooser of the element with this id.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(id: &str);
}
