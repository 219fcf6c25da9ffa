//! `cargo xtask`.

fn main() -> std::process::ExitCode {
    xtask::owners_main()
}
