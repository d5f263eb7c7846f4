use reliquary_lab::{Error, Experiment, Plan, Results, Shard, merge};

use crate::climb::subject;

fn shard(experiment: &Experiment, seed: u64, place: &str) -> (String, String) {
    let mut plan = Plan::new("expert", 101, seed);
    plan.shard = Some(place.parse().unwrap());
    (format!("{}.json", place.replace('/', "-")), experiment.run(&plan).unwrap().json())
}

fn part(place: &str) -> (String, String) {
    shard(&Experiment::sim(subject(&[])), 1, place)
}

fn merged(files: impl IntoIterator<Item = (String, String)>) -> Result<Results, Error> {
    merge(files.into_iter().map(|(name, text)| Ok((name, text.into_bytes()))))
}

fn refusal(files: impl IntoIterator<Item = (String, String)>) -> String {
    merged(files).unwrap_err().to_string()
}

#[test]
fn shards_in_any_order_give_the_bytes_of_one_process() {
    for experiment in
        [Experiment::sim(subject(&[])), Experiment::compare(subject(&[]), subject(&["rules.risk=9"]))]
    {
        let whole = experiment.run(&Plan::new("expert", 101, 1)).unwrap();
        let joined = merged(["3/3", "1/3", "2/3"].map(|place| shard(&experiment, 1, place))).unwrap();
        assert_eq!((joined.json(), joined.to_string()), (whole.json(), whole.to_string()));
        assert_eq!(joined.report(), whole.report());
    }
}

#[test]
fn a_missing_or_repeated_shard_is_named() {
    assert_eq!(refusal(["1/3", "3/3"].map(part)), "shard 2/3 is missing");
    assert_eq!(refusal(["2/3"].map(part)), "shards 1/3, 3/3 are missing");
    assert_eq!(
        refusal(["1/2", "2/2", "1/2"].map(part)),
        "shard 1/2 is repeated: in 1-2.json and in 1-2.json"
    );
}

#[test]
fn a_shard_of_another_study_is_named_with_what_differs() {
    assert_eq!(
        refusal([part("1/2"), shard(&Experiment::sim(subject(&[])), 9, "2/2")]),
        "2-2.json belongs to another study: its seed is 9, but that of 1-2.json is 1"
    );
    let edited = shard(&Experiment::sim(subject(&["rules.risk=9"])), 1, "2/2");
    assert!(refusal([part("1/2"), edited]).starts_with("2-2.json belongs to another study: its content"));
    assert!(refusal(["1/2", "2/3"].map(part)).contains("its number of shards is 3"));
}

#[test]
fn a_cut_edited_or_unsharded_file_is_named() {
    let (name, text) = part("1/1");
    assert!(refusal([(name.clone(), text[..500].into())]).starts_with("1-1.json is not the whole"));
    assert!(
        refusal([(name.clone(), text.replace("\"tries\":101", "\"tries\":1"))])
            .starts_with("1-1.json is damaged")
    );
    assert!(refusal([(name, crate::climb::sim(&[], 5).json())]).starts_with("1-1.json is not a shard"));
}

#[test]
fn a_shard_saved_by_powershell_is_read() {
    let (name, text) = part("1/1");
    let bytes = format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(merge([Ok((name, bytes))]).unwrap().json(), crate::climb::sim(&[], 101).json());
}

#[test]
fn shards_count_from_one() {
    assert!(["0/2", "3/2", "1/0", "2", "a/b", "-1/2"].iter().all(|place| place.parse::<Shard>().is_err()));
}

#[test]
fn a_tally_stops_growing_with_its_runs() {
    let size = |runs| {
        let mut plan = Plan::new("expert", runs, 1);
        plan.shard = "1/1".parse().ok();
        Experiment::sim(subject(&[])).run(&plan).unwrap().json().len()
    };
    assert!(size(20_000) < size(200) * 11 / 10, "only the counts get more digits");
}
