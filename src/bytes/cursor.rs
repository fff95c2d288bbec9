use super::Fault;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    /// Lowest byte first.
    pub fn fixed(&mut self, value: u64, length: usize) {
        self.0.extend_from_slice(&value.to_le_bytes()[..length]);
    }

    /// Seven bits a byte, lowest first. The top bit means that more follow.
    pub fn varint(&mut self, mut value: u64) {
        while value >= 128 {
            self.0.push(value as u8 | 128);
            value >>= 7;
        }
        self.0.push(value as u8);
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
    pub fn fixed(&mut self, length: usize) -> Result<u64, Fault> {
        Ok(self.take(length)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    /// At most 52 bits, so that JavaScript holds it exactly.
    pub fn varint(&mut self) -> Result<u64, Fault> {
        let mut value = 0;
        for group in 0..8 {
            let byte = self.fixed(1)?;
            value |= (byte & 127) << (7 * group);
            if byte < 128 && value < 1 << 52 {
                return Ok(value);
            }
        }
        Err(Fault::Damaged)
    }

    pub fn varint32(&mut self) -> Result<u32, Fault> {
        self.varint()?.try_into().map_err(|_| Fault::Damaged)
    }

    pub fn block(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.varint32()?;
        self.take(length as usize)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N)?.try_into().map_err(|_| Fault::Damaged)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..length).ok_or(Fault::Damaged)
    }
}
