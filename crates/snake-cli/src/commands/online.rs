//! `snake host` and `snake join`.

#[derive(Debug, clap::Args)]
pub struct HostArgs {}

pub fn host(
    _: &HostArgs,
    _: &crate::args::ScreenFlags,
    _: crate::disk::Paths,
) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}

#[derive(Debug, clap::Args)]
pub struct JoinArgs {}

pub fn join(
    _: &JoinArgs,
    _: &crate::args::ScreenFlags,
    _: crate::disk::Paths,
) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
