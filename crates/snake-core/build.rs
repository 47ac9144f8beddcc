//! Lists the files in `locales/`, so that a new language is one new file.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    // The tests try fewer cases in an unoptimised build.
    println!("cargo::rustc-env=OPT_LEVEL={}", env::var("OPT_LEVEL")?);
    // A page fetches the one language that it needs.
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY")?.contains("wasm");
    let mut codes = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut table = String::from("&[");
    for code in codes {
        let path = format!("locales/{code}.ftl");
        let source = fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name ="));
        let name = name.ok_or(format!("{path} needs a line such as: language-name = English"))?;
        let (name, source) = (name.trim(), (code == "en" || !is_page).then(|| messages(&source)));
        write!(table, "Locale {{ code: {code:?}, name: {name:?}, source: {source:?} }},")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), table + "]")?)
}

/// A file without its comments, which only a translator needs.
fn messages(source: &str) -> String {
    let is_needed = |line: &&str| !line.starts_with('#') && !line.trim().is_empty();
    source.split_inclusive('\n').filter(is_needed).collect()
}
