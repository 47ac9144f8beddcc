//! What the scripts in `page/` do for the game. None of it calls back, so no call is re-entered.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// The core's clock, store, network and sharing, and the painter's typeface. All their state is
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
    #[wasm_bindgen(js_name = measureLetter)]
    pub fn measure_letter(letter: char) -> f32;

    /// A picture of a letter with its pen at `x` and `y`, in four bytes a pixel.
    #[wasm_bindgen(js_name = drawLetter)]
    pub fn draw_letter(letter: char, size: u16, x: f32, y: u16, width: u16, height: u16)
    -> Vec<u8>;
}

#[wasm_bindgen(raw_module = "./dom.js")]
extern "C" {
    /// Shows a message for a few seconds.
    pub fn tell(message: &str);

    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &str);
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

    /// Notes something about this tab, for as long as it keeps its address.
    #[wasm_bindgen(js_name = markTab)]
    pub fn mark_tab(name: &str, value: Option<&str>);

    #[wasm_bindgen(js_name = tabMark)]
    pub fn tab_mark(name: &str) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./devices.js")]
extern "C" {
    #[wasm_bindgen(js_name = secondsEast)]
    pub fn seconds_east() -> i32;

    #[wasm_bindgen(js_name = prepareAudio)]
    pub fn prepare_audio();

    pub fn play(samples: &[f32], rate: u32, gain: f32);

    pub fn copy(text: &str);

    /// Hands on the page's own address with this fragment.
    pub fn share(fragment: &str);

    pub fn download(file_name: &str, bytes: &[u8]);

    /// Offers a file to the share sheet where that takes it, and downloads it where not.
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(file_name: &str, bytes: &[u8]);

    /// Opens the file chooser of the element with this id.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(id: &str);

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
