//! A binary arithmetic coder, which spends a fraction of a bit on a likely choice.

/// How likely a choice is to be `true`, learnt as the game goes.
#[derive(Clone, Copy)]
pub struct Odds {
    in_4096: u16,
    weight: u8,
}

impl Odds {
    pub const EVEN: Self = Self { in_4096: 2048, weight: 5 };
    pub const RARE: Self = Self { in_4096: 128, weight: 8 };

    /// The step shrinks to 1/64. Integer division then stops it short of certainty, so every
    /// choice costs something and a short text cannot hold an endless game.
    fn learn(&mut self, bit: bool) {
        let weight = u16::from(self.weight);
        if bit {
            self.in_4096 += (4095 - self.in_4096) / weight;
        } else {
            self.in_4096 -= (self.in_4096 - 1) / weight;
        }
        self.weight = (self.weight + 1).min(64);
    }
}

/// Writing and reading look the same to the model: it offers a bit, and gets the real one back.
pub trait Coder {
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool;
}

#[derive(Clone, Copy)]
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// Values up to this one mean `true`.
    fn split(self, odds: Odds) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds.in_4096)) >> 12) as u32
    }

    fn narrow(&mut self, odds: &mut Odds, bit: bool) {
        let split = self.split(*odds);
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        odds.learn(bit);
    }

    /// Shifts out the top byte once both ends agree on it.
    fn settled_byte(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            self.low <<= 8;
            self.high = self.high << 8 | 255;
            byte as u8
        })
    }
}

#[derive(Clone)]
pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    /// Goes on from the bytes of a header.
    pub fn after(bytes: Vec<u8>) -> Self {
        Self { interval: Interval::WHOLE, bytes }
    }

    pub fn finish(mut self) -> Vec<u8> {
        // Followed by the zeros that the decoder supplies, this lies inside the interval.
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool {
        self.interval.narrow(odds, bit);
        while let Some(byte) = self.interval.settled_byte() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub struct Decoder {
    interval: Interval,
    bytes: Vec<u8>,
    position: usize,
    value: u32,
}

impl Decoder {
    /// Starts at `position`, past a header.
    pub fn new(bytes: Vec<u8>, position: usize) -> Self {
        let mut decoder = Self { interval: Interval::WHOLE, bytes, position, value: 0 };
        (0..4).for_each(|_| decoder.take_byte());
        decoder
    }

    /// Bytes not yet decoded: zero at the end of a sound record, and negative past it.
    pub fn bytes_left(&self) -> isize {
        self.bytes.len() as isize + 3 - self.position as isize
    }

    /// The share of the bytes read so far, 0 to 1.
    pub fn progress(&self) -> f64 {
        self.position as f64 / (self.bytes.len() + 3) as f64
    }

    fn take_byte(&mut self) {
        self.value = self.value << 8 | u32::from(self.bytes.get(self.position).copied().unwrap_or(0));
        self.position += 1;
    }
}

impl Coder for Decoder {
    fn code(&mut self, odds: &mut Odds, _: bool) -> bool {
        let bit = self.value <= self.interval.split(*odds);
        self.interval.narrow(odds, bit);
        while self.interval.settled_byte().is_some() {
            self.take_byte();
        }
        bit
    }
}
