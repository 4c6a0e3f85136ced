fn main() -> std::process::ExitCode {
    peoplekit::cli::main()
}
