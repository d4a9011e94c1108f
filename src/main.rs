fn main() -> std::process::ExitCode {
    trilumen::run()
}
