//! Whole commands on large inputs and outputs: their time, and their peak memory.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use criterion::{Criterion, SamplingMode};
use wait4::Wait4;

fn main() {
    let program = &build();
    let folder = tempfile::tempdir().unwrap();
    let input = |lines: u32| {
        let path = folder.path().join(lines.to_string());
        let mut generate = command(program, &format!("generate --seed 1 --lines {lines}"), None);
        peak_memory(generate.stdout(File::create(&path).unwrap()), 0);
        println!("{lines} lines are {} KiB", path.metadata().unwrap().len() >> 10);
        path
    };
    // Neither finds a known mistake, so both search to the end, and exit with 1.
    let (check, log) = ("check --part 2 1234567", folder.path().join("log"));
    fs::write(&log, "answer: 1234567").unwrap();
    let usual = input(100);
    let mut compare = command(program, "compare --part 2", Some(&log));
    compare.arg(&usual);
    let rows = folder.path().join("rows");
    let mut file = File::create(&rows).unwrap();
    // This is 64 MiB, written in pieces so that this process stays small.
    let piece = "119315717510148 119315717264511\n".repeat(1 << 10);
    (0..1 << 11).for_each(|_| file.write_all(piece.as_bytes()).unwrap());
    let mut compare_rows = command(program, "compare --part 2", Some(&rows));
    compare_rows.arg(&usual);
    let mut commands = vec![
        ("check 100 lines", command(program, check, Some(&usual)), 1),
        ("check 10,000 lines", command(program, check, Some(&input(10_000))), 1),
        ("compare", compare, 1),
        ("compare 64 MiB", compare_rows, 1),
        ("solve 300,000 lines", command(program, "solve", Some(&input(300_000))), 0),
        ("solve 3,000,000 lines", command(program, "solve", Some(&input(3_000_000))), 0),
        ("deck", command(program, "deck --part 2 --count 20000000", Some(&usual)), 0),
    ];
    if cfg!(unix) {
        commands.push((
            "seq",
            command(Path::new("seq"), "100000000000000 100000019999999", None),
            0,
        ));
    }

    // Memory comes first, while this process is small: a child's peak can include its parent's.
    for (name, command, code) in &mut commands {
        println!("{name}: peak memory {} KiB", peak_memory(command, *code) >> 10);
    }
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut group = criterion.benchmark_group("commands");
    group.sampling_mode(SamplingMode::Flat);
    for (name, command, code) in &mut commands {
        group.bench_function(*name, |bencher| bencher.iter(|| peak_memory(command, *code)));
    }
    group.finish();
    criterion.final_summary();
}

/// Builds the command as it is installed. Cargo does that unasked only for a package's own.
fn build() -> PathBuf {
    let arguments = "build --release --locked --package slam-shuffle --target-dir";
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    assert!(command(Path::new(env!("CARGO")), arguments, Some(target)).status().unwrap().success());
    target.join("release/slam-shuffle")
}

fn command(program: &Path, arguments: &str, file: Option<&Path>) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).args(file).stdout(Stdio::null());
    command
}

/// Runs `command`, which must exit with `code`, and gives the most bytes that it held at once.
fn peak_memory(command: &mut Command, code: i32) -> u64 {
    let usage = command.spawn().and_then(Wait4::wait4).unwrap();
    assert_eq!(usage.status.code(), Some(code));
    usage.rusage.maxrss
}
