//! The designer's loop: export, edit, check, play.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Stdio,
};

use reliquary::{Games, Roster};
use serde_json::Value;

use crate::desk::{Desk, Running, game};

fn poster(name: &str) -> String {
    format!(
        "name: {name}\nblurb: A test.\ncast: []\ntheme: {{background: aaaaaa, panel: bbbbbb, accent: cccccc, art: forest}}"
    )
}

#[test]
fn exported_packs_name_their_schemas_and_play_like_the_built_in_ones() {
    let desk = Desk::new();
    desk.run("export packs").prints("Wrote");
    let verdicts = desk.run("check packs").prints("");
    for game in Games::ids() {
        assert!(verdicts.contains(&format!("{game}: ok\n")));
        let first_line = "# yaml-language-server: $schema=poster.schema.json\n";
        assert!(desk.read(&format!("packs/{game}/poster.yaml")).starts_with(first_line));
        let schema: Value =
            serde_json::from_str(&desk.read(&format!("packs/{game}/poster.schema.json"))).unwrap();
        assert_eq!(schema["properties"]["name"]["type"], "string");
        let built_in = desk.pipe(&format!("{game} --seed 1"), "");
        assert_eq!(desk.pipe(&format!("{game} --seed 1 --content packs"), ""), built_in);
    }
}

#[test]
fn export_does_not_write_over_edits_unless_forced() {
    let (desk, file) = (Desk::new(), format!("packs/{}/poster.yaml", game()));
    desk.write(&file, "# my work");
    desk.run("export packs").fails(1, "--force");
    assert_eq!(desk.read(&file), "# my work");
    desk.run("export packs --force").prints("Wrote");
    desk.run("export packs").prints("Wrote");
}

#[test]
fn bad_content_exits_with_1_and_shows_its_place() {
    let desk = Desk::new();
    desk.write(&format!("packs/{}/poster.yaml", game()), &poster("Mine").replace("blurb", "blrub"));
    for command in
        ["check packs", "serve --port 0 --content packs", &format!("pipe {} --content packs", game())]
    {
        desk.run(command).fails(1, "poster.yaml:2:1");
    }
    desk.run("check --set poster.nmae=Mine").fails(1, "did you mean `name`?");
}

#[test]
fn a_folder_that_would_be_ignored_is_an_error() {
    let desk = Desk::new();
    desk.write(&format!("packs/{}s/poster.yaml", game()), &poster("Mine"));
    desk.run("check packs").fails(1, &format!("did you mean `{}`?", game()));
    desk.run(&format!("check packs/{}s", game())).fails(1, "give the directory above");
    desk.run(&format!("pipe {} --content nowhere", game())).fails(1, "nowhere");
}

/// Every command that takes a content directory, with `{}` for that.
fn commands_with_content() -> Vec<String> {
    let game = game();
    let mut commands = vec!["check {}".into(), format!("compare {game} {{}} {{}} --runs 1 --bot random")];
    let others = [
        "serve --port 0 --no-open".into(),
        "bench --fights 1".into(),
        format!("pipe {game}"),
        format!("sim {game} --runs 1 --bot random"),
        format!("sweep {game} poster.name=a,b --runs 1 --bot random"),
    ];
    commands.extend(others.map(|command| command + " --content {}"));
    commands
}

#[test]
fn a_directory_with_no_pack_for_any_game_is_an_error() {
    let (desk, game) = (Desk::new(), game());
    desk.write(&format!("work/packs/{game}/poster.yaml"), &poster("Mine"));
    desk.write(&format!("work/packs/{game}/.vscode/settings.json"), "{}");
    desk.write(&format!("unzipped/{game}/{game}/poster.yaml"), &poster("Mine"));
    std::fs::create_dir(desk.path("empty")).unwrap();
    for (directory, advice) in [
        ("empty", "empty holds no game's folder"),
        ("work", "did you mean work/packs?"),
        (&format!("work/packs/{game}"), "give the directory above"),
        ("unzipped", "too deep to be read"),
    ] {
        for command in commands_with_content() {
            desk.run(&command.replace("{}", directory)).fails(1, advice);
        }
    }
}

#[test]
fn a_file_of_a_pack_beside_the_folders_is_an_error_but_other_yaml_is_not() {
    let desk = Desk::new();
    desk.write(&format!("packs/{}/poster.yaml", game()), &poster("Mine"));
    desk.write("packs/compose.yml", "services: {}");
    desk.run("check packs").prints("ok");
    desk.write("packs/Rules.yaml", "start: [");
    for command in commands_with_content() {
        desk.run(&command.replace("{}", "packs")).fails(1, "packs/Rules.yaml would not be read");
    }
}

#[test]
fn a_game_that_the_directory_leaves_alone_is_named() {
    let (desk, other) = (Desk::new(), Games::ids()[1]);
    desk.write(&format!("packs/{}/poster.yaml", game()), &poster("Mine"));
    desk.run(&format!("pipe {other} --content packs")).fails(0, &format!("packs has no files for {other}"));
}

#[test]
fn a_resumed_run_refuses_content_that_it_was_not_started_with() {
    let (desk, file) = (Desk::new(), format!("packs/{}/poster.yaml", game()));
    let resume = |options: &str| desk.run(format!("pipe {} --run a {options}", game()).trim());
    desk.write(&file, &poster("Mine").replace("[]", "[wolf, ogre]"));
    let all = "--content packs --set poster.blurb=One --set poster.blurb=Two --set poster.cast.0=null";
    let opening = resume(all).prints("\"ok\":true");
    for same in [all, "", "--content packs", "--set Poster.blurb='Two'", "--set poster.cast.0=null"] {
        resume(same).prints(&opening);
    }
    for other in ["--set poster.blurb=One", "--set poster.name=Yours", "--set poster.nmae=Mine"] {
        resume(other).fails(1, &format!("{other} cannot take effect"));
    }
    desk.write(&file, &(desk.read(&file) + "\n# Only a comment."));
    resume(all).prints(&opening);
    desk.write(&file, &poster("Edited"));
    resume(all).fails(1, "--content packs (with another poster.yaml) cannot take effect");
}

#[test]
fn an_option_that_a_study_would_replace_is_an_error() {
    let (desk, game) = (Desk::new(), game());
    for name in ["a", "b"] {
        desk.write(&format!("{name}/{game}/poster.yaml"), &poster(name));
    }
    desk.run("export c").prints("Wrote");
    desk.write(&format!("c/{game}/poster.yaml"), &poster("c"));
    let study = |command: &str| desk.run(&format!("{command} --runs 1 --bot random"));
    study(&format!("compare {game} a b --content c")).fails(2, "--content c cannot take effect");
    study(&format!("sweep {game} poster.name=a,b --set poster.Name=c"))
        .fails(2, "poster.Name=c cannot take effect");
    let tune = format!("tune {game} rules.start.gold=1..9 --win-rate 0.5");
    study(&format!("{tune} --set rules.start.gold=5")).fails(2, "cannot take effect");
    study(&format!("sweep {game} poster.name=a,b --set poster.blurb=c")).prints("");

    let rules = format!("c/{game}/rules.yaml");
    desk.write(&rules, &desk.read(&rules).replacen("hp: ", "hp: 1", 1));
    study(&format!("compare {game} a b --content c")).fails(0, "b replaces the edited poster.yaml of c");
}

#[test]
fn the_server_takes_up_good_edits_and_reports_bad_ones() {
    let (desk, file) = (Desk::new(), format!("packs/{}/poster.yaml", game()));
    desk.write(&file, &poster("First"));
    let mut command = desk.command("serve --port 0 --no-open --content packs");
    let mut server = Running(command.stdout(Stdio::piped()).spawn().unwrap());
    let url = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let home = || {
        let address = url.trim_start_matches("http://").trim_end_matches('/');
        let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
        write!(stream, "GET /api/home HTTP/1.0\r\nHost: {address}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        let home: Value = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
        (home["games"][0]["name"].clone(), home["problems"].to_string())
    };
    assert_eq!(home(), ("First".into(), "[]".into()));
    desk.write(&file, &poster("[Broken"));
    assert!(matches!(home(), (name, problems) if name == "First" && problems.contains("poster.yaml:")));
    desk.write(&file, &poster("Later"));
    assert_eq!(home(), ("Later".into(), "[]".into()));
}
