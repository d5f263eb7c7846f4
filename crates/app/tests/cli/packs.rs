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
