//! `marooned completions` and `marooned man`, both made from the flags.

use std::io::Write;

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::exit::Exit;

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<Exit> {
    // The generator panics if a write fails, which one to memory cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "marooned", &mut script);
    let mut script = String::from_utf8(script)?;
    if shell == Shell::Zsh {
        // clap takes the first word for the island and the second for the command, where it is one or the other.
        script =
            script.split_inclusive('\n').filter(|line| !line.starts_with("'::island")).collect();
        script = script
            .replace("$line[2]", "$line[1]")
            .replace(":: :_marooned_commands", ":: :{_marooned_commands; _files}");
    }
    out.write_all(script.as_bytes())?;
    Ok(Exit::Success)
}

/// One page, with a section for each command's flags.
pub fn man(out: &mut impl Write) -> Result<Exit> {
    let mut program = Args::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        out.write_all(man_section(command)?.as_bytes())?;
    }
    page.render_extra_section(out)?;
    Ok(Exit::Success)
}

/// A command's description and flags, under one heading that names it.
fn man_section(command: &Command) -> Result<String> {
    let page = Man::new(command.clone());
    let mut text = Vec::new();
    page.render_description_section(&mut text)?;
    page.render_options_section(&mut text)?;
    let heading = format!(".SH \"MAROONED {}\"", command.get_name().to_uppercase());
    Ok(String::from_utf8(text)?.replace(".SH DESCRIPTION", &heading).replace(".SH OPTIONS\n", ""))
}
