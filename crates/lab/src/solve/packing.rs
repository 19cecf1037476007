//! Packs a cube for the disk by dropping the sets of a size that the prey cannot have.

use std::ops::RangeInclusive;

use super::cube;

pub(super) struct Packing {
    /// For each word of a cube, the bits that are kept.
    kept: Vec<u64>,
    /// For each word of a cube, the number of bits kept before it.
    starts: Vec<u32>,
}

impl Packing {
    /// Serves cubes of up to `points` points: a smaller cube is the start of a larger one.
    pub(super) fn new(points: u32, sizes: &RangeInclusive<u32>) -> Self {
        let kept = cube::of_sizes(points, sizes);
        let count = |total: &mut u32, bits: &u64| {
            Some(std::mem::replace(total, *total + bits.count_ones()))
        };
        Self { starts: kept.iter().scan(0, count).collect(), kept }
    }

    /// The bit of a packed row that stands for `set`.
    pub(super) fn place(&self, set: u32) -> usize {
        let word = set as usize / 64;
        (self.starts[word] + (self.kept[word] & ((1 << (set % 64)) - 1)).count_ones()) as usize
    }

    pub(super) fn pack(&self, cube: &[u64], packed: &mut [u8]) {
        let mut words = packed.as_chunks_mut::<8>().0.iter_mut();
        let mut emit =
            |word: u64| words.next().into_iter().for_each(|out| *out = word.to_le_bytes());
        let (mut pending, mut count) = (0_u128, 0);
        for (&word, &kept) in cube.iter().zip(&self.kept) {
            pending |= u128::from(extract(word, kept)) << count;
            count += kept.count_ones();
            if count >= 64 {
                emit(pending as u64);
                (pending, count) = (pending >> 64, count - 64);
            }
        }
        emit(pending as u64);
    }

    /// Restores a cube, and adds to it the sets of `also`.
    pub(super) fn unpack(&self, packed: &[u8], also: &[u64], cube: &mut [u64]) {
        let words = packed.as_chunks::<8>().0;
        let at =
            |index: usize| u128::from(words.get(index).map_or(0, |word| u64::from_le_bytes(*word)));
        for (((word, &kept), &start), also) in
            cube.iter_mut().zip(&self.kept).zip(&self.starts).zip(also)
        {
            let index = start as usize / 64;
            *word =
                deposit(((at(index + 1) << 64 | at(index)) >> (start % 64)) as u64, kept) | also;
        }
    }
}

/// The bits of `word` under `mask`, closed up.
#[inline]
fn extract(word: u64, mask: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        // SAFETY: the processor has the instruction.
        return unsafe { std::arch::x86_64::_pext_u64(word, mask) };
    }
    extract_portably(word, mask)
}

/// The inverse of [`extract`].
#[inline]
fn deposit(bits: u64, mask: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        // SAFETY: the processor has the instruction.
        return unsafe { std::arch::x86_64::_pdep_u64(bits, mask) };
    }
    deposit_portably(bits, mask)
}

fn places(mask: u64) -> impl Iterator<Item = (usize, u32)> {
    let rest = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(u64::trailing_zeros).enumerate()
}

fn extract_portably(word: u64, mask: u64) -> u64 {
    places(mask).fold(0, |bits, (nth, place)| bits | (word >> place & 1) << nth)
}

fn deposit_portably(bits: u64, mask: u64) -> u64 {
    places(mask).fold(0, |word, (nth, place)| word | (bits >> nth & 1) << place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_routes_agree_with_the_instructions() {
        let (word, mask) = (0xB00F_0000_0000_00A5, 0xF000_0000_0000_00F0);
        assert_eq!([extract(word, mask), extract_portably(word, mask)], [0xBA; 2]);
        assert_eq!([deposit(0xBA, mask), deposit_portably(0xBA, mask)], [word & mask; 2]);
    }
}
