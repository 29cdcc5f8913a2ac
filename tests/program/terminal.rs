//! The terminal is restored however the game exits. Errors and panics are tested in `src/terminal`.

use std::process::Command;

use crate::pty::Pty;
use crate::{Folder, PROGRAM};

fn kill(signal: &str, process: impl std::fmt::Display) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn quitting_restores_it() {
    for keys in ["q", "\x03", "o\x03", "2g\x03"] {
        assert_eq!(Folder::with(&[]).play(&[]).send(keys).ends_restored(), 0, "{keys:?}");
    }
}

#[test]
fn a_signal_restores_it_even_inside_an_unfinished_escape_sequence() {
    for (signal, status) in [("TERM", 143), ("INT", 130), ("HUP", 129)] {
        let mut game = Folder::with(&[]).play(&[]);
        game.send("k\x1b[").sees("(0, 1)");
        kill(signal, game.process.id());
        assert_eq!(game.ends_restored(), status);
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let folder = Folder::with(&[]);
    // `-m` gives the shell job control.
    let script = "\"$0\"; echo suspended; read go; fg";
    let mut shell = Pty::open(folder.on_terminal("sh", &["-mc", script, PROGRAM]));
    shell
        .sees("q quit")
        .send("k")
        .sees("(0, 1)")
        .send("\x1a")
        .sees("suspended")
        .assert_screen_given_back();
    shell.send("\n").sees("1 ↑ (0, 1)").sees("q quit").send("k").sees("(0, 2)");
    assert_eq!(shell.send("q").ends_restored(), 0);
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_first() {
    let folder = Folder::with(&[]);
    let script = "sh -c 'echo $$ > id; exec \"$0\"' \"$0\"; echo suspended; read go; fg";
    let mut shell = Pty::open(folder.on_terminal("sh", &["-mc", script, PROGRAM]));
    shell.sees("q quit");
    kill("TSTP", std::fs::read_to_string(folder.0.path().join("id")).unwrap());
    shell.sees("suspended").assert_screen_given_back();
    assert_eq!(shell.send("\n").sees("q quit").send("q").ends_restored(), 0);
}

#[test]
fn with_no_shell_to_resume_it_the_game_does_not_stop() {
    assert_eq!(
        Folder::with(&[]).play(&[]).send("\x1ak").sees("(0, 1)").send("q").ends_restored(),
        0
    );
}

#[test]
fn the_mouse_is_asked_for_its_buttons_alone_and_not_under_gnu_screen_or_on_request() {
    use vt100::MouseProtocolMode::{None, PressRelease};
    let folder = Folder::with(&[]);
    let mut in_screen = folder.on_terminal(PROGRAM, &[]);
    in_screen.env("STY", "1.pts");
    let games = [folder.play(&[]), folder.play(&["--no-mouse"]), Pty::open(in_screen)];
    assert_eq!(
        games.map(|mut game| game.sees("q quit").screen().mouse_protocol_mode()),
        [PressRelease, None, None]
    );
}

#[test]
fn the_program_ends_when_the_terminal_goes_whether_or_not_sighup_comes() {
    let folder = Folder::with(&[]);
    for (gets_sighup, keys, shown) in
        [(true, "k", "(0, 1)"), (false, "k", "(0, 1)"), (false, "2", "counting")]
    {
        let mut command = folder.on_terminal(PROGRAM, &["--no-save"]);
        command.set_controlling_tty(gets_sighup);
        let mut game = Pty::open(command);
        game.sees("Jungle").send(keys).sees(shown);
        assert_eq!(game.hang_up().exit_status(), 129);
    }
}

#[test]
fn redirected_output_gets_no_screen() {
    let folder = Folder::with(&[]);
    let mut shell = Pty::open(folder.on_terminal("sh", &["-c", "\"$0\" > out", PROGRAM]));
    assert_eq!(shell.sees("needs a terminal").ends_restored(), 2);
    assert_eq!(std::fs::read(folder.0.path().join("out")).unwrap(), b"");
}

#[test]
fn a_suspended_game_ends_when_it_is_killed() {
    let folder = Folder::with(&[]);
    // The game is watched by its process id, since job numbers are reused. The final `read` keeps
    // the terminal open until its last output has been seen.
    let script = "\"$0\"; game=$(jobs -p); kill %1; kill -CONT $game; \
                  while kill -0 $game 2>/dev/null; do sleep 0.05; done; echo gone; read";
    for _ in 0..8 {
        let mut shell = Pty::open(folder.on_terminal("bash", &["-mc", script, PROGRAM]));
        shell
            .sees("q quit")
            .send("k")
            .sees("(0, 1)")
            .send("\x1a")
            .sees("gone")
            .assert_screen_given_back();
    }
}

#[test]
fn an_unknown_sequence_is_no_command() {
    let mut game = Folder::with(&[]).play(&[]);
    game.send("\x1b[D").sees("1 ← (-1, 0)").send("\x1bO2Qk\x1b[3$k").sees("3 ↑ (-1, 2)");
    game.send("\x1b").sees("Menu");
}

#[test]
fn esc_and_a_quick_letter_are_both_heard() {
    let folder = Folder::with(&[]);
    let mut game = folder.play(&[]);
    game.send("?").sees("Help").send("\x1bi").sees("The voyage");
    // With text to edit, this would be Alt-F.
    game.send("\x1b2?").sees("Help").send("\x1bf").sees("See when a player leaves");
}

#[test]
fn alt_left_sent_as_esc_and_an_arrow_stays_in_the_text_field() {
    let mut game = Folder::with(&[]).play(&[]);
    game.send("oone two\x1b\x1b[Dand ").sees("one and two");
}

#[test]
fn an_arrow_that_is_cut_after_its_esc_opens_no_file_menu() {
    let mut game = Folder::with(&[]).play(&[]);
    game.send("\x1b").sees("Menu").send("OAk").sees("1 ↑ (0, 1)");
}

#[test]
fn ctrl_c_quits_during_a_paste_that_never_ends() {
    assert_eq!(Folder::with(&[]).play(&[]).send("\x1b[200~abc\x03").ends_restored(), 0);
}

#[test]
fn keys_are_heard_when_the_input_is_dev_tty() {
    let folder = Folder::with(&[]);
    let script = "exec \"$0\" --no-save < /dev/tty";
    let mut game = Pty::open(folder.on_terminal("sh", &["-c", script, PROGRAM]));
    game.sees("q quit").send("\x1b[A").sees("1 ↑ (0, 1)").send("\x1b").sees("Menu");
    assert_eq!(game.send("q").ends_restored(), 0);
}

#[test]
fn a_wheel_that_is_left_to_the_terminal_sends_no_arrows_until_the_game_ends() {
    let folder = Folder::with(&[]);
    let mut in_screen = folder.on_terminal(PROGRAM, &[]);
    in_screen.env("STY", "1.pts");
    for (mut game, before, after) in
        [(folder.play(&["--no-mouse"]), "", ""), (Pty::open(in_screen), "\x1bP", "\x1b\\")]
    {
        let has_sent = |game: &Pty, modes: &str| {
            String::from_utf8_lossy(&game.output).contains(&format!("{before}{modes}{after}"))
        };
        assert!(has_sent(game.sees("q quit"), "\x1b[?1007s\x1b[?1007l"));
        game.output.clear();
        game.send("q").ends_restored();
        assert!(has_sent(&game, "\x1b[?1007h\x1b[?1007r"));
    }

    let mut with_mouse = folder.play(&[]);
    with_mouse.send("q").ends_restored();
    assert!(!String::from_utf8_lossy(&with_mouse.output).contains("?1007"));
}

#[test]
fn a_hebrew_name_is_turned_round_unless_the_terminal_does_that_itself() {
    let folder = Folder::with(&[("names", "דנה\nAnn")]);
    folder.play(&["names"]).sees("הנד");
    let mut command = folder.on_terminal(PROGRAM, &["names", "--no-save"]);
    command.env("KONSOLE_VERSION", "221203");
    Pty::open(command).sees("דנה");
}
