//! Who still stands: a bitmap under a 16-way tree of counts.
//!
//! A *seat* is a player's fixed place, from 0. A *rank* is their place among those standing.
//! Going from one to the other reads one cache line a level, and ten million seats make five
//! levels. The loops over a node have no branches, so that the compiler vectorises them.

use std::iter::successors;

/// The seats in a word of the bitmap.
const WORD: usize = u64::BITS as usize;
/// The children of a node.
const FAN: usize = 16;

/// A window of `FAN` on this is a mask, with all bits set for each child after a given one.
static IS_LATER: [i32; 2 * FAN] = {
    let mut masks = [0; 2 * FAN];
    let mut at = FAN;
    while at < masks.len() {
        masks[at] = -1;
        at += 1;
    }
    masks
};

/// For each child, how many stand under the children before it. Signed, since SSE2 has no
/// unsigned comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Node {
    before: [i32; FAN],
}

impl Node {
    /// From how many stand under each child.
    fn of(counts: &[i32]) -> Self {
        Self { before: std::array::from_fn(|child| counts.iter().take(child).sum()) }
    }

    /// The child that holds the player of this rank within the node.
    #[inline]
    fn child_with(&self, rank: i32) -> usize {
        // A bit for each child that begins after that player.
        let mut later = 0u16;
        for child in 0..FAN {
            later |= u16::from(self.before[child] > rank) << child;
        }
        // The remainder changes nothing, but spares the caller a bounds check.
        (later.trailing_zeros() as usize).wrapping_sub(1) % FAN
    }

    /// Notes that `change` more players stand under `child`.
    #[inline]
    fn add(&mut self, child: usize, change: i32) {
        let is_later = &IS_LATER[FAN - 1 - child..][..FAN];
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

    /// One seat for each item, taken where `stands` says so.
    pub fn of<T>(seats: &[T], stands: impl Fn(&T) -> bool) -> Self {
        let pack =
            |seats: &[T]| seats.iter().rfold(0, |word, seat| (word << 1) | u64::from(stands(seat)));
        let words: Vec<u64> = seats.chunks(WORD).map(pack).collect();
        let mut counts: Vec<i32> = words.iter().map(|word| word.count_ones() as i32).collect();
        let mut levels = Vec::new();
        while counts.len() > 1 {
            levels.push(counts.chunks(FAN).map(Node::of).collect());
            counts = counts.chunks(FAN).map(|children| children.iter().sum()).collect();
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

    /// The same, but calls `prefetch` with a guess at the seat while the search is still closing
    /// in, so that what the caller needs next is on its way from memory.
    pub fn seat_with_prefetch(&self, rank: usize, prefetch: impl Fn(usize)) -> usize {
        // The node that the search has come to in its level, and the player's rank within it.
        let mut at = 0;
        let mut rank = rank as i32;
        // In 256ths, how many seats there are to each player who stands.
        let spacing = 256 * WORD * self.words.len() / self.len;
        for height in (0..self.levels.len()).rev() {
            let node = &self.levels[height][at];
            let child = node.child_with(rank);
            rank -= node.before[child];
            at = at * FAN + child;
            // Higher up the guess is too rough, and lower down it comes too late.
            if (1..=2).contains(&height) {
                let first_seat = at * WORD * FAN.pow(height as u32);
                prefetch(first_seat + rank as usize * spacing / 256);
            }
        }
        at * WORD + nth_bit(self.words[at], rank as u64)
    }

    /// The seats that are taken, in order.
    pub fn seats(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate();
        words.flat_map(|(at, &word)| set_bits(word).map(move |bit| at * WORD + bit))
    }

    /// How many stand before `seat`.
    pub fn rank(&self, seat: usize) -> usize {
        let mut rank = self.earlier_in_word(seat).count_ones() as usize;
        let mut at = seat / WORD;
        for level in &self.levels {
            rank += level[at / FAN].before[at % FAN] as usize;
            at /= FAN;
        }
        rank
    }

    /// The last seat taken before `seat`, where that needs no search because they share a word.
    pub fn just_before(&self, seat: usize) -> Option<usize> {
        let bit = self.earlier_in_word(seat).checked_ilog2()?;
        Some(seat / WORD * WORD + bit as usize)
    }

    /// Empties a seat that is taken.
    pub fn remove(&mut self, seat: usize) {
        self.flip(seat, -1);
    }

    /// Fills a seat that is empty.
    pub fn restore(&mut self, seat: usize) {
        self.flip(seat, 1);
    }

    fn flip(&mut self, seat: usize, change: i32) {
        let mut at = seat / WORD;
        self.words[at] ^= 1 << (seat % WORD);
        self.len = self.len.wrapping_add_signed(change as isize);
        for level in &mut self.levels {
            level[at / FAN].add(at % FAN, change);
            at /= FAN;
        }
    }

    /// The word that holds `seat`, with only the bits of the seats before it.
    fn earlier_in_word(&self, seat: usize) -> u64 {
        self.words[seat / WORD] & ((1 << (seat % WORD)) - 1)
    }
}

/// The places of the set bits, the lowest first.
fn set_bits(word: u64) -> impl Iterator<Item = usize> {
    let without_lowest_bit = |word: &u64| Some(word & word.wrapping_sub(1));
    successors(Some(word), without_lowest_bit)
        .take_while(|&word| word != 0)
        .map(|word| word.trailing_zeros() as usize)
}

/// The place of the set bit that has `n` set bits below it. The instruction for this (`pdep`) is
/// not portable, so it finds the right byte, counting all eight at once, and looks that up.
fn nth_bit(word: u64, n: u64) -> usize {
    /// Multiplying a byte by this repeats it eight times.
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

    // How many bits are set in each pair of bits, then in each four, then in each byte.
    let pairs = word - ((word >> 1) & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE);
    // In each byte, how many are set in that byte and those below it.
    let running = bytes.wrapping_mul(EACH_BYTE);
    // Each byte's top bit is set where its running count has passed `n`.
    let passed = (running + (0x7f - n) * EACH_BYTE) & (0x80 * EACH_BYTE);

    let byte_start = passed.trailing_zeros() - 7;
    let byte = (word >> byte_start) & 0xff;
    let in_lower_bytes = ((running << 8) >> byte_start) & 0xff;
    let n_in_byte = (n - in_lower_bytes) as usize % 8;
    byte_start as usize + usize::from(NTH_BIT_OF_BYTE[byte as usize][n_in_byte])
}

/// For each byte, the places of its set bits.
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
