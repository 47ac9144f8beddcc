//! `snake arena`.

#[derive(Debug, clap::Args)]
pub struct ArenaArgs {}

pub fn run(
    _: &ArenaArgs,
    _: &crate::disk::Paths,
    _: &mut impl std::io::Write,
) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
