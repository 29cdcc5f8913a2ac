//! `marooned completions` and `marooned man`, both generated from the clap definition.

use std::io::Write;

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::exit::Exit;

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<Exit> {
    // The generator panics if a write fails, so give it a buffer in memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "marooned", &mut script);
    let script = String::from_utf8(script)?;
    let script = match shell {
        Shell::Zsh => patch_zsh(&script),
        Shell::Fish => patch_fish(&script),
        _ => script,
    };
    out.write_all(script.as_bytes())?;
    Ok(Exit::Success)
}

/// Patches clap's zsh completion script. As generated, it expects a file and then a command,
/// whereas `marooned` takes either a file or a command.
fn patch_zsh(script: &str) -> String {
    // This spec hands the remaining words to a subcommand. It must apply only after a command, and
    // not after a file.
    const REST: &str = "\"*::: :->marooned\"";
    const START: &str = "    local ret=1\n";
    let commands = Args::command_names().join("|");
    let choose_rest =
        format!("    local -a rest\n    [[ $words[2] == ({commands}) ]] && rest=({REST})\n");

    let lines = script.split_inclusive('\n');
    let without_file: String =
        lines.filter(|line| !line.starts_with("'::file -- An island")).collect();
    without_file
        .replace("$line[2]", "$line[1]")
        .replace(":: :_marooned_commands", ":: :{_marooned_commands; _files}")
        .replacen(REST, "$rest", 1)
        .replacen(START, &format!("{START}{choose_rest}"), 1)
}

/// Patches clap's fish script. The script mistakes a file argument for a command, and so stops
/// offering the game's flags after a file.
fn patch_fish(script: &str) -> String {
    let commands = Args::command_names().join(" ");
    let before_command = "\"__fish_marooned_needs_command\"";
    let outside_command = format!("\"not __fish_marooned_using_subcommand {commands}\"");
    script
        .replace(&format!("{before_command} -l"), &format!("{outside_command} -l"))
        .replace(&format!("{before_command} -s"), &format!("{outside_command} -s"))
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
