//! `reliquary bench`: how fast the arena's fights run.

use std::time::Instant;

use clap::Args;
use reliquary_game_api::{Game, Staged};
use reliquary_game_arena::Arena;
use reliquary_host::load;
use reliquary_rng::Stream;
use serde_json::json;

use super::{ContentOptions, Failure, failure::print};
use crate::Games;

#[derive(Args)]
pub(super) struct Bench {
    /// How many fights to play
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..=200_000))]
    fights: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentOptions,
}

impl Bench {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.content.vet_directory::<Games>(Arena::ID)?;
        let content = load::<Arena>(&self.content.pack::<Arena>()?)?.content;
        let fights = u64::from(self.fights);
        let setups = Vec::from_iter((0..fights).map(|number| Arena::benchmark(&content, number)));
        let (mut wins, mut unit_ticks) = (0, 0);
        let start = Instant::now();
        for (setup, number) in setups.iter().zip(0..) {
            let outcome = Arena::fight(&content, setup, Stream::new(number, "combat"));
            wins += u32::from(outcome.won);
            unit_ticks += outcome.fighter_ticks;
        }
        let nanos = start.elapsed().as_nanos() as f64;
        let each = nanos / unit_ticks.max(1) as f64;
        let win_rate = f64::from(wins) / fights as f64;
        if self.json {
            let report = json!({ "fights": fights, "unit_ticks": unit_ticks, "ns_per_unit_tick": each, "win_rate": win_rate });
            return print(format_args!("{report}\n"));
        }
        print(format_args!(
            "{fights} fights, {:.0}% won, {unit_ticks} unit-ticks\n{each:.1} ns a unit-tick, {:.0} µs a fight\n",
            win_rate * 100.0,
            nanos / 1000.0 / fights as f64,
        ))
    }
}
