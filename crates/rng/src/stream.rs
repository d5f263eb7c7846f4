//! A named PCG stream that can be saved.

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::Dice;

/// A sequence of rolls fixed by a seed and a name, so that rolling in the shop never changes the loot.
///
/// It is saved as a string, since JSON numbers lose digits in a browser.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stream {
    pcg: Pcg32,
    origin: u64,
    drawn: u64,
}

impl Stream {
    /// The stream called `name` of a run with this seed.
    pub fn new(seed: u64, name: &str) -> Self {
        Self::resume(name.bytes().fold(mix(seed), |origin, byte| mix(origin ^ u64::from(byte))), 0)
    }

    /// A stream of its own for round, floor or fight number `index`, however far this one has been drawn.
    pub fn branch(&self, index: u64) -> Self {
        Self::resume(mix(self.origin ^ mix(index)), 0)
    }

    fn resume(origin: u64, drawn: u64) -> Self {
        let mut pcg = Pcg32::new(origin, mix(origin));
        pcg.advance(drawn);
        Self { pcg, origin, drawn }
    }

    #[inline]
    fn draw(&mut self) -> u64 {
        self.drawn = self.drawn.wrapping_add(1);
        u64::from(self.pcg.next_u32())
    }
}

/// SplitMix64's step: neighbouring seeds get unrelated streams.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl Dice for Stream {
    /// Scales 64 random bits to the bound. The bias, `bound` in 2^64, is far too small to show.
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        let bits = self.draw() << 32 | self.draw();
        ((u128::from(bits) * u128::from(bound)) >> 64) as u64
    }
}

impl Serialize for Stream {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:016x}+{}", self.origin, self.drawn))
    }
}

impl<'de> Deserialize<'de> for Stream {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let parse = |(origin, drawn): (&str, &str)| {
            Some(Self::resume(u64::from_str_radix(origin, 16).ok()?, drawn.parse().ok()?))
        };
        text.split_once('+').and_then(parse).ok_or_else(|| D::Error::custom("not the state of a dice stream"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(stream: &mut Stream) -> [u64; 6] {
        [(); 6].map(|()| stream.below(1000))
    }

    /// The values come from a separate implementation of PCG-XSH-RR 64/32 and SplitMix64.
    #[test]
    fn the_rolls_of_a_seed_never_change() {
        assert_eq!(rolls(&mut Stream::new(1, "shop")), [694, 48, 735, 170, 72, 801]);
        assert_eq!(rolls(&mut Stream::new(1, "shop").branch(7)), [157, 417, 817, 461, 746, 670]);
    }

    #[test]
    fn a_saved_stream_goes_on_where_it_stopped() {
        let mut stream = Stream::new(u64::MAX, "loot");
        rolls(&mut stream);
        let mut twin: Stream = serde_json::from_str(&serde_json::to_string(&stream).unwrap()).unwrap();
        assert_eq!(rolls(&mut twin), rolls(&mut stream));
    }

    #[test]
    fn a_branch_does_not_depend_on_earlier_rolls() {
        let mut stream = Stream::new(3, "rounds");
        let before = stream.branch(2);
        rolls(&mut stream);
        assert_eq!(stream.branch(2), before);
        assert_ne!(stream.branch(3), before);
    }
}
