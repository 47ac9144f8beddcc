//! The page's WebAssembly module, which `build` links with `opt-level=2`.
//!
//! Only at that level does the linker give the painter's loops SIMD, which halves their time. This
//! crate has no code of its own, so all else stays as small as its profile has made it.

pub use snake_web::Page;
