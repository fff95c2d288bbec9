use serde::{Deserialize, Serialize};

use super::Fault;

/// So that JavaScript holds any varint exactly.
const VARINT_BITS: usize = 52;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    /// In postcard's encoding.
    pub fn value(&mut self, value: &impl Serialize) {
        self.0 = postcard::to_extend(value, std::mem::take(&mut self.0)).expect("a vector takes any value");
    }

    /// Lowest byte first.
    pub fn fixed(&mut self, value: u64, length: usize) {
        self.0.extend_from_slice(&value.to_le_bytes()[..length]);
    }

    /// Seven bits a byte, lowest first. The top bit means that more follow.
    pub fn varint(&mut self, value: u64) {
        self.value(&value);
    }

    /// Bytes after their length.
    pub fn block(&mut self, bytes: &[u8]) {
        self.varint(bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }
}

/// Reads what a [`Writer`] wrote. Reading past the end is damage, which also bounds every count.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn value<T: Deserialize<'a>>(&mut self) -> Result<T, Fault> {
        let (value, rest) = postcard::take_from_bytes(self.0).map_err(|_| Fault::Damaged)?;
        self.0 = rest;
        Ok(value)
    }

    pub fn fixed(&mut self, length: usize) -> Result<u64, Fault> {
        Ok(self.take(length)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    pub fn varint(&mut self) -> Result<u64, Fault> {
        let before = self.0.len();
        let value: u64 = self.value()?;
        let length = before - self.0.len();
        if value < 1 << VARINT_BITS && length <= VARINT_BITS.div_ceil(7) { Ok(value) } else { Err(Fault::Damaged) }
    }

    pub fn varint32(&mut self) -> Result<u32, Fault> {
        self.varint()?.try_into().map_err(|_| Fault::Damaged)
    }

    pub fn block(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.varint32()?;
        self.take(length as usize)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..length).ok_or(Fault::Damaged)
    }
}
