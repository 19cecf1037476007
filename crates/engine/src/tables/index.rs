//! Numbers the positions of the standard board.
//!
//! One side is numbered by its class under the board's 16 symmetries, the other by its rank among
//! the points left free. Sets of points are bit sets: bit `ring * 8 + k`, with `k` running clockwise
//! from the top centre.

use std::sync::OnceLock;

/// The points on the board.
pub const POINTS: u32 = 24;
/// The most pieces that a side has.
pub const MOST_PIECES: u32 = 9;

/// One of the 16 ways to turn or mirror the board, or to swap its inner and outer rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

/// What each of the eight symmetries of a square does to one ring.
static RING_IMAGES: [[u8; 256]; 8] = {
    let mut images = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (symmetry, ring) = (entry / 256, (entry % 256) as u8);
        let mirrored = if symmetry < 4 { ring } else { ring.reverse_bits().rotate_left(1) };
        images[symmetry][ring as usize] = mirrored.rotate_left(2 * (symmetry as u32 % 4));
        entry += 1;
    }
    images
};

impl Symmetry {
    /// Every symmetry, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// Where this symmetry takes `set`.
    #[inline]
    pub fn apply(self, set: u32) -> u32 {
        let image = &RING_IMAGES[usize::from(self.0 % 8)];
        let [inner, middle, outer, _] = set.to_le_bytes().map(|ring| image[usize::from(ring)]);
        let (inner, outer) = if self.0 < 8 { (inner, outer) } else { (outer, inner) };
        u32::from_le_bytes([inner, middle, outer, 0])
    }
}

/// The least set of each class of `pieces` points, in rising order. Listed on first use.
///
/// # Panics
/// If `pieces` is more than [`MOST_PIECES`].
pub fn classes(pieces: u32) -> &'static [u32] {
    static CLASSES: [OnceLock<Vec<u32>>; MOST_PIECES as usize + 1] =
        [const { OnceLock::new() }; MOST_PIECES as usize + 1];
    CLASSES[pieces as usize].get_or_init(|| {
        let is_least = |&set: &u32| Symmetry::all().all(|symmetry| symmetry.apply(set) >= set);
        subsets(POINTS, pieces).filter(is_least).collect()
    })
}

/// The place of `set`'s class in [`classes`], and a symmetry that takes `set` to the set listed there.
#[inline]
pub fn classify(set: u32) -> (usize, Symmetry) {
    let keys = Symmetry::all().map(|symmetry| symmetry.apply(set) << 4 | u32::from(symmetry.0));
    let key = keys.fold(u32::MAX, u32::min);
    let class = classes(set.count_ones()).partition_point(|&least| least < key >> 4);
    (class, Symmetry(key as u8 % 16))
}

static BINOMIALS: [[u32; 32]; 32] = {
    let mut table = [[0; 32]; 32];
    let mut n = 0;
    while n < 32 {
        table[0][n] = 1;
        let mut k = 1;
        while k <= n {
            table[k][n] = table[k - 1][n - 1] + table[k][n - 1];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of ways to choose `pieces` of `points`, both below 32.
#[inline]
pub fn choose(points: u32, pieces: u32) -> usize {
    BINOMIALS[pieces as usize % 32][points as usize % 32] as usize
}

/// The sets of `pieces` among the first `points` points, in rising order.
pub fn subsets(points: u32, pieces: u32) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << pieces) - 1), next).take(choose(points, pieces))
}

/// Each point of `set` as a set of its own, lowest first.
#[inline]
pub fn singles(mut set: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// `set` with its points renumbered as if those of `taken` did not exist.
#[inline]
pub fn squeeze(set: u32, taken: u32) -> u32 {
    singles(set).fold(0, |squeezed, point| squeezed | point >> (taken & (point - 1)).count_ones())
}

/// The inverse of [`squeeze`].
#[inline]
pub fn spread(squeezed: u32, taken: u32) -> u32 {
    singles(taken).fold(squeezed, |set, gap| set + (set & gap.wrapping_neg()))
}

/// The place of `set` among the sets of its size that avoid `taken`, in rising order.
#[inline]
pub fn rank(set: u32, taken: u32) -> usize {
    let free_below = |point: u32| (!taken & (point - 1)).count_ones();
    singles(set).zip(1..).map(|(point, nth)| choose(free_below(point), nth)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn class_counts_are_the_known_ones() {
        let counts = [0, 1, 2, 3, 4, 5].map(|pieces| classes(pieces).len());
        assert_eq!(counts, [1, 4, 30, 158, 757, 2830]);
    }

    #[test]
    fn classify_names_the_symmetry_that_reaches_the_class() {
        for set in subsets(POINTS, 3) {
            let (class, symmetry) = classify(set);
            assert_eq!(symmetry.apply(set), classes(3)[class]);
        }
    }

    #[test]
    fn ranks_count_the_sets_that_avoid_the_taken_points() {
        let taken = 0b1000_0000_0010_0110_0000_0001;
        for (place, squeezed) in subsets(POINTS - 5, 4).enumerate() {
            let set = spread(squeezed, taken);
            assert_eq!((set & taken, set >> POINTS), (0, 0));
            assert_eq!(squeeze(set, taken), squeezed);
            assert_eq!(rank(set, taken), place);
        }
    }
}
