//! `trace --svg` writes its file, and loses no other.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::shell::Shell;
use crate::{EXAMPLE, output, program, refusal};

#[test]
fn a_picture_is_written_only_if_it_fits() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments| program(arguments).current_dir(folder.path()).stdin(EXAMPLE).assert();

    assert!(refusal(draw("trace --svg out.svg")).contains("fits up to 32 cards"));
    assert!(refusal(draw("trace --cards 10 --svg no/out.svg")).contains("cannot write no/out.svg"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    draw("trace --cards 10 --svg out.svg").success().stdout_eq(output("trace --cards 10", EXAMPLE));
    let picture = fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert_eq!(picture, output("trace --cards 10 --svg -", EXAMPLE));
}

#[test]
fn the_input_is_never_replaced() {
    let shell = Shell::new();
    fs::write(shell.path("s.txt"), EXAMPLE).unwrap();
    shell.run("ln -s s.txt soft && ln s.txt hard").success();
    for line in [
        "$draw s.txt s.txt",
        "$draw soft s.txt",
        "$draw hard ./s.txt",
        "$draw s.txt < s.txt",
        "cat s.txt | $draw s.txt",
    ] {
        let outcome = shell.run(&line.replace("$draw", "slam-shuffle trace --cards 10 --svg"));
        outcome.code(2).stdout_eq("error: [..] is not an SVG picture[..]\n");
        assert_eq!(fs::read_to_string(shell.path("s.txt")).unwrap(), EXAMPLE, "{line}");
    }
}

#[test]
fn a_picture_is_written_whole_or_not_at_all() {
    let shell = Shell::new();
    fs::write(shell.path("s.txt"), EXAMPLE).unwrap();
    shell
        .run(
            "mkdir out && echo '<svg/>' > out/a.svg && chmod 640 out/a.svg && ln -s out/a.svg link",
        )
        .success();
    let (draw, old) = ("slam-shuffle trace --cards 10 --svg link s.txt", shell.path("out/a.svg"));

    // A limit on the size of files stands in for a full disk.
    shell.run(&format!("trap '' XFSZ; ulimit -f 1; {draw}")).code(2);
    assert_eq!(fs::read_to_string(&old).unwrap(), "<svg/>\n");
    shell.run("ln -s out/c.svg dangling").success();
    for new in ["out/b.svg", "dangling"] {
        shell.run(&format!("trap '' XFSZ; ulimit -f 1; {}", draw.replace("link", new))).code(2);
    }
    assert_eq!(fs::read_dir(shell.path("out")).unwrap().count(), 1);

    shell.run(draw).success();
    assert!(fs::read_to_string(&old).unwrap().ends_with("</svg>\n"));
    assert_eq!(old.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn only_a_picture_or_an_empty_file_is_replaced() {
    let shell = Shell::new();
    fs::write(shell.path("s.txt"), EXAMPLE).unwrap();
    for (old, is_replaced) in [
        ("", true),
        (&*output("trace --cards 10 --svg -", "cut 1"), true),
        ("<?xml version='1.0'?>\r\n<!-- drawn by hand -->\r\n<svg><g/></svg>\r\n", true),
        (&*output("learn --starter python", ""), false),
        ("print('<svg></svg>')", false),
        ("<html><svg></svg>", false),
        ("<svg></svg>\n<script>work()</script>", false),
        ("\0\u{1}", false),
    ] {
        fs::write(shell.path("old"), old).unwrap();
        shell.run("slam-shuffle trace --cards 10 --svg old s.txt").code(if is_replaced {
            0
        } else {
            2
        });
        assert_eq!(fs::read_to_string(shell.path("old")).unwrap() != old, is_replaced, "{old}");
    }
}
