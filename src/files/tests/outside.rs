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
    assert_eq!(forms.map(typed_path::plain), ["/a/my isle.txt"; 6]);
    assert_eq!(
        ["'/it'\\''s'", "/it's", "C:\\maps\\w2"].map(typed_path::plain),
        ["/it's", "/it's", "C:\\maps\\w2"]
    );
    assert_eq!(typed_path::split("~"), (std::env::home_dir(), ""));
}

#[test]
fn outside_text_is_short_and_harmless() {
    assert_eq!(
        SafeText::quote("a\x1b[2J\u{202e}\u{9b}é日\u{200d}\n").as_str(),
        "a�[2J�é日\u{200d}�"
    );
    assert_eq!(SafeText::quote(&"x".repeat(999)).as_str(), "xxxxxxxxxxxxxxxxxxxx...");
    assert!(SafeText::name("folder/".repeat(999) + "end").as_str().ends_with("/end"));
}

#[test]
fn on_windows_an_address_names_a_drive_or_a_share() {
    let paths = ["/C:/my%20isle", "localhost/C:/isle", "C:/isle", "server/share/x"]
        .map(|address| typed_path::of_address(address, true));
    assert_eq!(paths, ["C:/my isle", "C:/isle", "C:/isle", "//server/share/x"]);
}
