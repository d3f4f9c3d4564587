fn main() -> std::process::ExitCode {
    rebote::cli::run()
}
