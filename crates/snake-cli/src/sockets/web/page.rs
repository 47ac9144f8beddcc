//! The files that are served. They are part of the program, so no request reaches the disk.

/// All of them. By default, those that `build.rs` found.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "web"), derive(Default))]
pub struct PageFiles(pub &'static [PageFile]);

pub struct PageFile {
    /// Its path under the page's folder.
    pub name: &'static str,
    /// Tells a browser whether its copy is still good.
    pub checksum: u32,
    pub plain: &'static [u8],
    pub zipped: &'static [u8],
}

#[cfg(feature = "web")]
impl Default for PageFiles {
    fn default() -> Self {
        Self(include!(concat!(env!("OUT_DIR"), "/page.rs")))
    }
}

impl PageFiles {
    pub fn is_there(self) -> bool {
        !self.0.is_empty()
    }

    /// The file whose name is exactly what follows the first slash.
    pub(super) fn file(self, path: &str) -> Option<&'static PageFile> {
        let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
        self.0.iter().find(|file| file.name == name)
    }
}

impl PageFile {
    pub(super) fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js" | "mjs") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("txt" | "ftl") => "text/plain; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("json") => "application/json",
            Some("webmanifest") => "application/manifest+json",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("woff2") => "font/woff2",
            _ => "application/octet-stream",
        }
    }
}
