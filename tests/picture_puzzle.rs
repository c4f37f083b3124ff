//! The `picture-puzzle` example, end to end. A browser plays the game under tests/interop.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use deck_core::Seed;
use image::{DynamicImage, GenericImageView, Rgba, RgbaImage};

use crate::support::{self, Shell, json_lines};

fn noise(width: u32, height: u32) -> DynamicImage {
    let mut rng = Seed::from(1).rng(1);
    image::ImageBuffer::from_fn(width, height, |_, _| {
        Rgba([(); 4].map(|()| rng.below(65536) as u16))
    })
    .into()
}

fn open(shell: &Shell, name: &str) -> DynamicImage {
    image::open(shell.folder.join(name)).unwrap()
}

#[test]
fn the_examples_in_the_help_run() {
    support::help_examples_run("picture-puzzle");
}

#[test]
fn the_tiles_go_back_together_pixel_for_pixel() {
    let source = noise(50, 43);
    let rgb = DynamicImage::from(source.to_rgb8());
    let grey = DynamicImage::from(source.to_luma8());
    for (name, picture) in [
        ("deep.png", &source),
        ("grey.png", &grey),
        ("a.webp", &source.to_rgba8().into()),
        ("a.jpg", &rgb),
    ] {
        let shell = Shell::new();
        picture.save(shell.folder.join(name)).unwrap();
        let printed = shell.ok(&format!(
            "picture-puzzle {name} --grid 4 --tiles tiles -o board.png --gap 3 -f json"
        ));
        let original = open(&shell, name);
        let board = open(&shell, "board.png");
        assert_eq!((board.dimensions(), board.get_pixel(11, 0)), ((49, 49), Rgba([255; 4])));
        for place in 0..16 {
            let index =
                json_lines(&printed)[0]["arrangement"][place as usize].as_u64().unwrap() as u32;
            let tile = open(&shell, &format!("tiles/{index}.png"));
            // The centred square is 40 pixels wide, from (5, 1).
            assert!(
                tile == original.crop_imm(5 + index % 4 * 10, 1 + index / 4 * 10, 10, 10),
                "{name}"
            );
            assert!(tile == board.crop_imm(place % 4 * 13, place / 4 * 13, 10, 10), "{name}");
        }
    }
}

#[test]
fn one_seed_gives_one_scramble_whatever_is_written() {
    let shell = Shell::new();
    let first = shell.run("picture-puzzle --show-seed");
    for flags in ["-o a.png", "-o a.html", "--explain"] {
        assert!(
            shell.ok(&format!("picture-puzzle {flags} --seed {}", first.err)).ends_with(&first.out)
        );
    }
    support::fits_the_screen_in_both_languages("picture-puzzle --explain --grid 20");
}

#[test]
fn the_noisiest_picture_makes_a_page_under_2_mb() {
    let shell = Shell::new();
    let mut rng = Seed::from(1).rng(1);
    let pixel = |_, _| image::Rgb([(); 3].map(|()| 255 * rng.below(2) as u8));
    image::RgbImage::from_fn(1200, 1200, pixel).save(shell.folder.join("a.png")).unwrap();
    shell.ok("picture-puzzle a.png -o a.html");
    assert!(shell.read("a.html").len() <= 2_000_000);
}

#[test]
fn a_bad_picture_is_refused_and_leaves_nothing() {
    let shell = Shell::new();
    for name in ["cut.png", "cut.jpg", "cut.webp"] {
        noise(90, 90).to_rgb8().save(shell.folder.join(name)).unwrap();
        let whole = shell.read(name);
        shell.write(name, &whole[..whole.len() * 9 / 10]);
    }
    shell.write("text.jpg", "not a picture");
    noise(2, 100).save(shell.folder.join("thin.png")).unwrap();
    RgbaImage::from_pixel(50, 50, Rgba([9, 99, 9, 255]))
        .save(shell.folder.join("flat.png"))
        .unwrap();
    RgbaImage::from_fn(50, 50, |x, y| Rgba([x as u8, y as u8, 0, 0]))
        .save(shell.folder.join("clear.png"))
        .unwrap();
    // A small GIF, whose header claims the largest size.
    noise(9, 9).to_rgb8().save(shell.folder.join("huge.gif")).unwrap();
    shell.write("huge.gif", [b"GIF89a\xff\xff\xff\xff", &shell.read("huge.gif")[10..]].concat());
    let before = shell.files();
    for (name, words) in [
        ("cut.png", "truncated"),
        ("cut.jpg", "truncated"),
        ("cut.webp", "truncated"),
        ("text.jpg", "'text.jpg': it is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture"),
        ("missing.png", "cannot read 'missing.png'"),
        ("thin.png", "2x100 pixels is too small"),
        ("flat.png", "single colour"),
        ("clear.png", "single colour"),
        ("huge.gif", "65535x65535 is past the limit of 250,000,000 pixels"),
    ] {
        shell.refuses(&format!("picture-puzzle {name} -o game.html --tiles new/tiles"), 1, words);
        assert_eq!(shell.files(), before);
    }
    shell.ok("picture-puzzle flat.png -o board.png");
}

#[test]
fn existing_files_are_protected() {
    let shell = Shell::new();
    shell.ok("mkdir tiles && echo old > tiles/8.png && echo old > a.html");
    shell.refuses("picture-puzzle -o a.html", 1, "already exists");
    shell.refuses("picture-puzzle -o b.html --tiles tiles", 1, "'tiles/8.png' already exists");
    assert_eq!(
        shell.ok("ls -A . tiles; cat a.html tiles/*"),
        ".:\na.html\ntiles\n\ntiles:\n8.png\nold\nold\n"
    );
    shell.ok("picture-puzzle -o a.html --tiles tiles --force");
    assert_eq!(open(&shell, "tiles/8.png").width(), 300);
    let fewer = shell.run("picture-puzzle --grid 2 --tiles tiles --force");
    assert_eq!(fewer.err, "note: 'tiles/4.png' and any after it are not from this cut\n");
}

#[test]
fn an_interrupted_run_leaves_no_file_and_no_folder() {
    let shell = Shell::new();
    // It waits for a picture that never comes, with its page begun.
    let mut command = shell.command("exec picture-puzzle - --tiles new/tiles -o new/game.html");
    let mut job = command.stdin(Stdio::piped()).spawn().unwrap();
    let _open_pipe = job.stdin.take();
    while fs::read_dir(shell.folder.join("new")).map_or(0, Iterator::count) < 2 {
        assert!(job.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(1));
    }
    shell.ok(&format!("kill -TERM {}", job.id()));
    assert_eq!((job.wait().unwrap().code(), shell.files()), (None, Vec::new()));
}

#[test]
fn the_board_may_lie_among_the_tiles_but_no_file_is_written_over_another() {
    let shell = Shell::new();
    shell.ok("picture-puzzle --grid 2 --tiles out -o out/board.png && cp -r out before");
    assert_eq!(shell.ok("ls -A out"), "0.png\n1.png\n2.png\n3.png\nboard.png\n");
    shell.ok("ln -s out/3.png link.png");
    for (flags, words) in [
        ("--tiles out -o out/0.png", "'out/0.png' is one of the tiles"),
        ("--tiles ./out/ -o link.png", "is one of the tiles"),
        ("--tiles new -o new/../new/8.png", "is one of the tiles"),
        ("out/1.png --tiles out", "'out/1.png' is named twice, as an input and as an output"),
        ("out/board.png -o out/board.png", "as an input and as an output"),
        ("link.png -o out/3.png", "as an input and as an output"),
        ("- -o out/board.png < out/board.png", "as an input and as an output"),
        ("out/board.png --tiles new >> out/board.png", "as an input and as an output"),
    ] {
        shell.refuses(&format!("picture-puzzle {flags} --force"), 2, words);
    }
    shell.ok("diff -r before out && test ! -e new");
}

#[test]
fn wrong_command_lines_are_refused() {
    support::refusals(
        "picture-puzzle",
        &[
            ("--grid 1", 2, "from 2 to 20"),
            ("--grid 21", 2, "from 2 to 20"),
            ("-o a.gif", 2, "expected .html or .png"),
            ("--gap 2 -o a.html", 2, "--gap is for"),
            ("--force", 2, "--force is for"),
            ("--count 5", 2, "--count is for"),
            ("--audit -o a.png", 2, "cannot be used with"),
        ],
    );
}

#[test]
fn stats_match_and_the_audit_convicts_a_coin_flip_sort() {
    // Six of the 23 scrambles of four tiles are one swap away.
    let one_swap =
        support::stats("picture-puzzle --seed 1 --grid 2")[0]["rows"][0]["exact"].as_f64().unwrap();
    assert!((one_swap - 6.0 / 23.0).abs() < 1e-12);
    support::stats("picture-puzzle --seed 1");
    assert_eq!(support::audit("picture-puzzle")["method"], "coin-flip-sort");
}
