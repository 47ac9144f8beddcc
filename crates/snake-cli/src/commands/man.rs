//! `snake man`: one page, with every command in it.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::commands::Cli;

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone()).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    commands(&command, out)?;
    page.render_extra_section(out)?;
    page.render_version_section(out)
}

fn commands(parent: &Command, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut text)?;
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        let name = command.get_bin_name().unwrap_or_default().to_uppercase();
        let text =
            String::from_utf8_lossy(&text).replace(".SH DESCRIPTION\n", "").replace(".SH ", ".SS ");
        write!(out, ".SH \"{name}\"\n{text}")?;
        commands(command, out)?;
    }
    Ok(())
}
