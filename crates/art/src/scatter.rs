//! Seeded irregularity for scenery: ridge lines, and where trees, stars and stones fall.

/// A small generator seeded by the step that uses it, so editing one layer never moves another.
pub(crate) struct Scatter(u32);

impl Scatter {
    pub(crate) fn new(seed: &str) -> Self {
        Self(seed.bytes().fold(7, |state, byte| state.wrapping_mul(131).wrapping_add(byte.into())))
    }

    /// From 0 up to 1.
    fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        ((self.0 ^ self.0 >> 15).wrapping_mul(277_803_737) >> 22) as f32 / 1024.0
    }

    /// Places `[x, y, scale]`, spread evenly across an area. Lower is nearer: larger, and drawn later.
    pub(crate) fn places(&mut self, count: f32, area: [f32; 6]) -> Vec<[f32; 3]> {
        let [left, right, top, bottom, small, large] = area;
        let mut place = |index: u32| {
            let (across, depth) = ((index as f32 + self.next()) / count, self.next());
            [left + (right - left) * across, top + (bottom - top) * depth, small + (large - small) * depth]
        };
        let mut places: Vec<_> = (0..count as u32).map(&mut place).collect();
        places.sort_by(|one, other| one[1].total_cmp(&other[1]));
        places
    }

    /// Path data for a skyline that rises up to `height` above `base`, filled down to `foot`.
    pub(crate) fn ridge(&mut self, [base, height, stride, foot]: [f32; 4], smooth: bool) -> String {
        let mut path = format!("M-9 {foot}V{base}");
        let (mut x, mut y, mut crest) = (-9.0, base, true);
        while x < 169.0 {
            let next_x = x + stride * (0.6 + self.next() * 0.8);
            let next_y = base - height * (self.next() + f32::from(u8::from(crest))) / 2.0;
            let middle = (x + next_x) / 2.0;
            path += &if smooth {
                format!("C{middle:.1} {y:.1} {middle:.1} {next_y:.1} {next_x:.1} {next_y:.1}")
            } else {
                let ledge = y + (next_y - y) * (0.2 + self.next() * 0.6);
                format!("L{middle:.1} {ledge:.1} {next_x:.1} {next_y:.1}")
            };
            (x, y, crest) = (next_x, next_y, !crest);
        }
        path + &format!("V{foot}z")
    }
}
