//! Every command of `cargo xtask` but `verify`.

fn main() -> std::process::ExitCode {
    xtask::tools::owners_main()
}
