//! With the feature `web`, lists the page's files for `sockets::web` to embed. For Windows, gives
//! the program its icon.

use std::env;

/// From `snake desktop --icon | convert - -define icon:auto-resize=128,48,32,16 snake.ico`.
const ICON: &str = "snake.ico";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon(ICON).set("ProductName", "Snake").set("FileDescription", "Snake");
        if let Err(cause) = resources.compile() {
            println!("cargo::warning=snake.exe will have no icon: {cause}");
        }
    }
    #[cfg(feature = "web")]
    if let Err(cause) = page::list() {
        println!(
            "cargo::error=the feature `web` embeds target/web ({cause}). \
             Run crates/snake-web/build first."
        );
    }
}

#[cfg(feature = "web")]
mod page {
    use std::error::Error;
    use std::io::Write;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use flate2::Compression;
    use flate2::write::GzEncoder;

    pub fn list() -> Result<(), Box<dyn Error>> {
        let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../target/web");
        let out = PathBuf::from(env::var("OUT_DIR")?);
        println!("cargo::rerun-if-changed={}", folder.display());
        fs::metadata(folder.join("index.html"))?;
        let mut list = String::new();
        for (number, entry) in
            walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().enumerate()
        {
            let path = entry?.into_path();
            if path.is_file() {
                let (bytes, zipped) = (fs::read(&path)?, out.join(format!("{number}.gz")));
                let mut encoder = GzEncoder::new(fs::File::create(&zipped)?, Compression::best());
                encoder.write_all(&bytes)?;
                encoder.finish()?;
                let name = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
                list += &format!(
                    "PageFile {{ name: {name:?}, checksum: {}, plain: include_bytes!({path:?}), \
                     zipped: include_bytes!({zipped:?}) }},\n",
                    crc32fast::hash(&bytes)
                );
            }
        }
        Ok(fs::write(out.join("page.rs"), format!("&[{list}]"))?)
    }
}
