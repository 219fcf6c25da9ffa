//! `four-classics`: `judge` and `export` for people who have no Rust and no checkout.

fn main() -> std::process::ExitCode {
    xtask::tools::learners_main()
}
