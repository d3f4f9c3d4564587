//! The commands `sim`, `shot` and `bench`, and the exit status for each kind of mistake.

use std::fs;

use crate::support::{Cli, assert_contains, base, edited, finished, rule, scripted, write_files};

#[test]
fn sim_prints_a_line_of_json_for_each_game() {
    let games = Cli::new().json(0, "sim --games 3 --seed 10 --one-level --json");
    let keys: Vec<_> = games[0].as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(
        keys,
        [
            "balls",
            "bricks_left",
            "errors",
            "hash",
            "levels_cleared",
            "lives",
            "outcome",
            "score",
            "seed",
            "ticks"
        ]
    );
    assert_eq!(games.iter().map(|game| game["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [10, 11, 12]);
    assert!(
        games
            .iter()
            .all(|game| game["outcome"] == "won" && game["levels_cleared"] == 1 && game["bricks_left"] == 0)
    );
}

#[test]
fn sim_times_out_at_its_tick_limit_or_after_twenty_minutes_on_a_level() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &scripted("")[1]);
    for (line, ticks) in [("--ticks 50", 50), ("--pack t --mode arena --bot idle", 144_000)] {
        let game = &cli.json(0, &format!("sim --json {line}"))[0];
        assert_eq!((game["outcome"].as_str(), game["ticks"].as_u64()), (Some("timeout"), Some(ticks)));
    }
}

#[test]
fn a_script_error_is_in_the_line_and_print_stays_out_of_it() {
    let cli = Cli::new();
    write_files(
        &cli.path("t"),
        &scripted(&rule("tick = function()\nprint('hello', 1)\nerror('oops') end"))[1],
    );
    let (out, err) = cli.expect(1, "sim --pack t --mode t:arena --ticks 9 --json");
    let game: serde_json::Value = out.parse().unwrap();
    assert_contains(game["errors"][0].as_str().unwrap(), "t/scripts/init.lua:3: oops");
    assert_contains(&err, "hello\t1\n");
    assert_contains(&err, "3 | error('oops')");
}

#[test]
fn levels_can_come_from_a_file_or_a_folder_and_start_anywhere() {
    let cli = Cli::new();
    fs::create_dir(cli.path("set")).unwrap();
    fs::write(cli.path("set/level9.toml"), "bricks = '11'").unwrap();
    fs::write(cli.path("set/level10.toml"), "bricks = '11111'").unwrap();
    let game = |line: &str| cli.json(0, &format!("sim --json {line}")).remove(0);
    assert_eq!(game("--levels set/level10.toml")["levels_cleared"], 1);
    assert_eq!(game("--levels set")["levels_cleared"], 2);
    assert_eq!(game("--levels set --level 2 --ticks 0")["bricks_left"], 5);
}

#[test]
fn a_checkout_takes_the_place_of_the_built_in_base() {
    let cli = Cli::new();
    let with_nine_lives = edited(&base(), "scripts/modes/campaign.lua", "lives = 3", "lives = 9");
    write_files(&cli.path("mine"), &with_nine_lives);
    let lives =
        |line: &str| cli.json(0, &format!("sim --ticks 0 --json {line}"))[0]["lives"].as_u64().unwrap();
    assert_eq!((lives(""), lives("--pack mine")), (3, 9));
    write_files(cli.0.path(), &with_nine_lives);
    assert_eq!(lives(""), 9);
}

#[test]
fn bad_usage_exits_with_2_and_bad_content_with_1() {
    let cli = Cli::new();
    for (status, line, message) in [
        (2, "sim --bot genius", "expert"),
        (2, "sim --mode campain", "did you mean `base:campaign`?"),
        (2, "sim --level 999", "has no level 999"),
        (2, "sim --set difficulty=brutal", "one of easy, normal, hard"),
        (2, "sim --set dificulty=easy", "did you mean `base:difficulty`?"),
        (2, "shot --size 0x5 --out a.png", "like 1280x720"),
        (2, "bench storm 0", "0 is not in"),
        (1, "sim --levels nowhere.toml", "nowhere.toml"),
        (1, "sim --pack .", "a pack needs this file"),
        (1, "sim --ticks 1 --record nowhere/a.replay", "cannot be written"),
        (1, "replay nowhere.replay", "cannot be read"),
    ] {
        assert_contains(&cli.expect(status, line).1, message);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn shot_writes_the_same_picture_on_vulkan_and_on_opengl() {
    let cli = Cli::new();
    let pictures = ["vulkan", "gl"].map(|backend| {
        finished(
            0,
            cli.command("shot --ticks 900 --size 401x300 --out a.png")
                .env("WGPU_BACKEND", backend)
                .output()
                .unwrap(),
        );
        let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(cli.path("a.png")).unwrap()))
            .read_info()
            .unwrap();
        assert_eq!(reader.info().size(), (401, 300));
        let mut bytes = vec![0; 401 * 300 * 3];
        reader.next_frame(&mut bytes).unwrap();
        bytes
    });
    assert!(pictures[0].iter().filter(|&&level| level > 150).count() > 3_000);
    let differing = pictures[0].iter().zip(&pictures[1]).filter(|(a, b)| a.abs_diff(**b) > 12).count();
    assert!(differing < 300, "{differing} channels differ by more than 12 levels");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_or_adapter_it_says_what_to_install() {
    let cli = Cli::new();
    let message = cli.expect(1, "play").1;
    assert!(message.starts_with("error: no display") && message.contains("xvfb"), "{message}");
    // Linux has no Metal.
    let (_, message) =
        finished(1, cli.command("shot --out a.png").env("WGPU_BACKEND", "metal").output().unwrap());
    assert!(
        message.starts_with("error: no graphics adapter") && message.contains("mesa-vulkan-drivers"),
        "{message}"
    );
}

#[test]
fn bench_storm_and_pegs_run_the_scenes_that_they_describe() {
    for (scene, hits) in [("storm", 0.019..0.023), ("pegs", 0.018..0.022)] {
        let line = &Cli::new().json(0, &format!("bench {scene} 5000"))[0];
        assert_eq!((line["scene"].as_str(), line["count"].as_u64()), (Some(scene), Some(5000)));
        assert!(hits.contains(&line["hits_per_ball_tick"].as_f64().unwrap()), "{line}");
        assert!(line["ns_per_ball_tick"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn bench_actors_gives_a_ratio_for_boxes_and_for_circles() {
    let line = &Cli::new().json(0, "bench actors 50")[0];
    assert!(["box_ratio", "circle_ratio"].iter().all(|key| line[key].as_f64().unwrap() > 0.0), "{line}");
}

#[test]
fn a_closed_standard_error_is_no_crash() {
    let cli = Cli::new();
    let noisy = rule("tick = function() print('hello') error('oops') end");
    write_files(&cli.path("t"), &scripted(&noisy)[1]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = cli.command("sim --pack t --mode arena --ticks 5").stderr(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(&String::from_utf8(output.stdout).unwrap(), "errors 1");
}
