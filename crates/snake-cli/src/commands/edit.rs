//! `snake edit`.

#[derive(Debug, clap::Args)]
pub struct EditArgs {}

pub fn run(
    _: &EditArgs,
    _: &crate::args::ScreenFlags,
    _: crate::disk::Paths,
) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
