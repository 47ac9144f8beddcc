//! `snake desktop`.

#[derive(Debug, clap::Args)]
pub struct DesktopArgs {}

pub fn run(_: &DesktopArgs, _: &mut impl std::io::Write) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
