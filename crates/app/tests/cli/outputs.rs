//! What the commands that write files may replace, and what they leave when they fail.

use std::fs;

use crate::desk::{Desk, game};

fn desk_with_a_run() -> Desk {
    let desk = Desk::new();
    desk.pipe(&format!("{} --seed 1 --run a", game()), "");
    desk
}

fn sim(options: &str) -> String {
    format!("sim {} --bot random --runs 2 {options}", game())
}

#[test]
fn an_export_replaces_an_export_and_anything_else_only_when_forced() {
    let desk = desk_with_a_run();
    for notes in ["my notes", r#"{"name":"a","header":"mine"}"#] {
        desk.write("notes.txt", notes);
        desk.run("runs export a notes.txt").fails(1, "notes.txt is not an exported run");
        assert_eq!(desk.read("notes.txt"), notes);
    }
    desk.run("runs export a data/saves.sqlite").fails(1, "--force");
    desk.run("runs export a notes.txt --force").prints("");
    desk.run("runs export a notes.txt").prints("");
    desk.write("empty", "");
    desk.run("runs export a empty").prints("");
    assert_eq!(desk.read("empty"), desk.run("runs export a").prints("\"header\""));
}

#[test]
fn a_report_replaces_a_report_and_never_its_own_input() {
    let desk = Desk::new();
    let shard = desk.run(&sim("--shard 1/1 --json")).prints("");
    desk.write("1.json", &shard);
    let printed = desk.run("merge 1.json --report 1.json").fails(1, "1.json is not a report");
    assert_eq!((desk.read("1.json"), printed), (shard, String::new()));
    desk.write("page.html", "<!doctype html><title>Mine</title>");
    desk.run(&sim("--report page.html")).fails(1, "--force");
    desk.run(&sim("--report page.html --force")).prints("");
    desk.run("merge 1.json --report page.html").prints("");
}

#[test]
fn exporting_packs_spares_a_file_that_has_a_schemas_name() {
    let (desk, file) = (Desk::new(), format!("packs/{}/rules.schema.json", game()));
    desk.write(&file, "my work");
    desk.run("export packs").fails(1, "is not a schema");
    assert_eq!(desk.read(&file), "my work");
    assert_eq!(fs::read_dir(desk.path("packs")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    let desk = desk_with_a_run();
    let pack_file = format!("out/{}/rules.yaml", game());
    for (command, file) in
        [(sim("--report out/report.html").as_str(), "out/report.html"), ("export out", &pack_file)]
    {
        fs::create_dir_all(desk.path("out")).unwrap();
        desk.run(command).prints("");
        let files = || fs::read_dir(desk.path(file).parent().unwrap()).unwrap().count();
        let before = (desk.read(file), files());
        desk.run_on_a_full_disk(command).fails(1, "error: out/");
        assert_eq!((desk.read(file), files()), before, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn links_permissions_and_devices_stay_what_they_are() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = desk_with_a_run();
    desk.write("private.json", "");
    fs::set_permissions(desk.path("private.json"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private.json", desk.path("link.json")).unwrap();
    desk.run("runs export a link.json").prints("");
    assert!(desk.path("link.json").is_symlink());
    assert_eq!(fs::metadata(desk.path("private.json")).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(desk.run("runs export a /dev/stdout").prints(""), desk.read("private.json"));
}
