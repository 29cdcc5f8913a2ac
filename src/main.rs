//! The `marooned` program.

fn main() -> std::process::ExitCode {
    marooned::main()
}
