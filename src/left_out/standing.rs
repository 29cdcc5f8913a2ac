//! The set of players still standing: a bitmap with a 16-way tree of prefix sums, for rank and
//! select queries.
//!
//! A *seat* is a player's fixed place, from 0. A *rank* is their place among those standing.
//! Converting between the two reads one cache line for each level of the tree, and ten million
//! seats need five levels. The loops over a node have no branches, so that the compiler vectorises
//! them.

use std::iter::successors;

/// The number of seats in one word of the bitmap.
const WORD: usize = u64::BITS as usize;
/// The number of children of a node.
const FANOUT: usize = 16;

/// `FANOUT` zeros and then `FANOUT` times -1. The slice that starts at `FANOUT - 1 - child` is a
/// mask that selects the children after `child`.
static IS_LATER: [i32; 2 * FANOUT] = {
    let mut masks = [0; 2 * FANOUT];
    let mut at = FANOUT;
    while at < masks.len() {
        masks[at] = -1;
        at += 1;
    }
    masks
};

/// Prefix sums: for each child, the number of players standing under the earlier children. The sums
/// are signed, since SSE2 has no unsigned comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Node {
    before: [i32; FANOUT],
}

impl Node {
    /// `counts` has the number of players standing under each child.
    fn of(counts: &[i32]) -> Self {
        Self { before: std::array::from_fn(|child| counts.iter().take(child).sum()) }
    }

    /// The child that holds the player of this rank within the node.
    #[inline]
    fn child_with(&self, rank: i32) -> usize {
        // Set a bit for each child whose players all come after `rank`.
        let mut later = 0u16;
        for child in 0..FANOUT {
            later |= u16::from(self.before[child] > rank) << child;
        }
        // `% FANOUT` does not change the value, but lets the compiler drop the caller's bounds
        // check.
        (later.trailing_zeros() as usize).wrapping_sub(1) % FANOUT
    }

    /// Adds `change` to the number of players standing under `child`.
    #[inline]
    fn add(&mut self, child: usize, change: i32) {
        let is_later = &IS_LATER[FANOUT - 1 - child..][..FANOUT];
        for (before, mask) in self.before.iter_mut().zip(is_later) {
            *before += change & mask;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    /// A bit for each seat, which is set while its player stands.
    words: Vec<u64>,
    /// The level just above the words comes first, and the root last.
    levels: Vec<Vec<Node>>,
    len: usize,
}

impl Standing {
    pub fn all(seats: usize) -> Self {
        Self::of(&vec![(); seats], |()| true)
    }

    /// Makes one seat for each item. The seat is occupied if `stands` returns true for the item.
    pub fn of<T>(seats: &[T], stands: impl Fn(&T) -> bool) -> Self {
        let pack =
            |seats: &[T]| seats.iter().rfold(0, |word, seat| (word << 1) | u64::from(stands(seat)));
        let words: Vec<u64> = seats.chunks(WORD).map(pack).collect();
        let mut counts: Vec<i32> = words.iter().map(|word| word.count_ones() as i32).collect();
        let mut levels = Vec::new();
        while counts.len() > 1 {
            levels.push(counts.chunks(FANOUT).map(Node::of).collect());
            counts = counts.chunks(FANOUT).map(|children| children.iter().sum()).collect();
        }
        Self { words, levels, len: counts[0] as usize }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The seat of the player who has `rank` others standing before them.
    pub fn seat(&self, rank: usize) -> usize {
        self.seat_with_prefetch(rank, |_| {})
    }

    /// Like [`Self::seat`], but calls `prefetch` with estimates of the seat during the search. The
    /// caller can then start to load that seat's data early.
    pub fn seat_with_prefetch(&self, rank: usize, prefetch: impl Fn(usize)) -> usize {
        // The index of the current node in its level, and the player's rank within that node.
        let mut at = 0;
        let mut rank = rank as i32;
        // The average number of seats for each standing player, in fixed point (times 256).
        let spacing = 256 * WORD * self.words.len() / self.len;
        for height in (0..self.levels.len()).rev() {
            let node = &self.levels[height][at];
            let child = node.child_with(rank);
            rank -= node.before[child];
            at = at * FANOUT + child;
            // Prefetch only at heights 1 and 2. Higher up, the estimated seat is too rough, and at
            // height 0 it is too late to help.
            if (1..=2).contains(&height) {
                let first_seat = at * WORD * FANOUT.pow(height as u32);
                prefetch(first_seat + rank as usize * spacing / 256);
            }
        }
        at * WORD + nth_bit(self.words[at], rank as u64)
    }

    /// The occupied seats, in order.
    pub fn seats(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(at, &word)| set_bits(word).map(move |bit| at * WORD + bit))
    }

    /// The number of players standing before `seat`.
    pub fn rank(&self, seat: usize) -> usize {
        let mut rank = self.earlier_in_word(seat).count_ones() as usize;
        let mut at = seat / WORD;
        for level in &self.levels {
            rank += level[at / FANOUT].before[at % FANOUT] as usize;
            at /= FANOUT;
        }
        rank
    }

    /// The nearest occupied seat before `seat`, if it is in the same word of the bitmap. This
    /// avoids a search of the tree.
    pub fn just_before(&self, seat: usize) -> Option<usize> {
        let bit = self.earlier_in_word(seat).checked_ilog2()?;
        Some(seat / WORD * WORD + bit as usize)
    }

    /// The seat must be occupied.
    pub fn remove(&mut self, seat: usize) {
        self.flip(seat, -1);
    }

    /// The seat must be empty.
    pub fn restore(&mut self, seat: usize) {
        self.flip(seat, 1);
    }

    fn flip(&mut self, seat: usize, change: i32) {
        let mut at = seat / WORD;
        self.words[at] ^= 1 << (seat % WORD);
        self.len = self.len.wrapping_add_signed(change as isize);
        for level in &mut self.levels {
            level[at / FANOUT].add(at % FANOUT, change);
            at /= FANOUT;
        }
    }

    /// The bitmap word that holds `seat`, masked to keep only the earlier seats.
    fn earlier_in_word(&self, seat: usize) -> u64 {
        self.words[seat / WORD] & ((1 << (seat % WORD)) - 1)
    }
}

/// The indices of the set bits, lowest first.
fn set_bits(word: u64) -> impl Iterator<Item = usize> {
    let without_lowest_bit = |word: &u64| Some(word & word.wrapping_sub(1));
    successors(Some(word), without_lowest_bit)
        .take_while(|&word| word != 0)
        .map(|word| word.trailing_zeros() as usize)
}

/// The index of the `n`-th set bit, counting from 0. The `pdep` instruction could find it, but is
/// not portable. Instead, this counts the bits of all eight bytes in parallel (SWAR) to find the
/// right byte, and then uses a lookup table.
fn nth_bit(word: u64, n: u64) -> usize {
    /// Multiplying a byte by this repeats it eight times.
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

    // Count the set bits in each pair of bits, then in each nibble, then in each byte.
    let pairs = word - ((word >> 1) & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE);
    // Prefix sums: each byte gets the count for itself and all the lower bytes.
    let running = bytes.wrapping_mul(EACH_BYTE);
    // Each byte's top bit is set where its running count has passed `n`.
    let passed = (running + (0x7f - n) * EACH_BYTE) & (0x80 * EACH_BYTE);

    let byte_start = passed.trailing_zeros() - 7;
    let byte = (word >> byte_start) & 0xff;
    let in_lower_bytes = ((running << 8) >> byte_start) & 0xff;
    let n_in_byte = (n - in_lower_bytes) as usize % 8;
    byte_start as usize + usize::from(NTH_BIT_OF_BYTE[byte as usize][n_in_byte])
}

/// For each value of a byte, the indices of its set bits.
static NTH_BIT_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < table.len() {
        let mut rest = byte;
        let mut n = 0;
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            n += 1;
        }
        byte += 1;
    }
    table
};
