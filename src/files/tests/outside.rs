//! Names and paths that come from outside.

use crate::files::typed_path;
use crate::safe_text::SafeText;

#[cfg(unix)]
#[test]
fn a_path_is_taken_as_terminals_and_file_managers_write_it() {
    let forms = [
        "/a/my\\ isle.txt ",
        "'/a/my isle.txt' ",
        "\"/a/my isle.txt\"",
        "file:///a/my%20isle.txt",
        "file://host/a/my%20isle.txt",
        "/a/my isle.txt",
    ];
    for form in forms {
        assert_eq!(typed_path::plain(form), "/a/my isle.txt");
    }
    assert_eq!(typed_path::plain("'/it'\\''s'"), "/it's");
    assert_eq!(typed_path::plain("/it's"), "/it's");
    assert_eq!(typed_path::plain("C:\\maps\\w2"), "C:\\maps\\w2");
    assert_eq!(typed_path::split("~"), (std::env::home_dir(), ""));
}

#[test]
fn outside_text_is_short_and_harmless() {
    let hostile = SafeText::quote("a\x1b[2J\u{202e}\u{9b}é日\u{200d}\n");
    assert_eq!(hostile.as_str(), "a�[2J�é日\u{200d}�");

    let long_quote = SafeText::quote(&"x".repeat(999));
    assert_eq!(long_quote.as_str(), "xxxxxxxxxxxxxxxxxxxx...");

    let long_path = SafeText::name("folder/".repeat(999) + "end");
    assert!(long_path.as_str().ends_with("/end"));
}

#[test]
fn on_windows_an_address_names_a_drive_or_a_share() {
    let cases = [
        ("/C:/my%20isle", "C:/my isle"),
        ("localhost/C:/isle", "C:/isle"),
        ("C:/isle", "C:/isle"),
        ("server/share/x", "//server/share/x"),
    ];
    for (address, path) in cases {
        assert_eq!(typed_path::of_address(address, true), path);
    }
}
