//! Who still stands: a bitmap under a 16-way tree of counts.
//!
//! A *seat* is a player's fixed place, from 0. A *rank* is their place among those standing.
//! Going from one to the other reads one cache line a level, and ten million seats make five
//! levels. The loops over a node have no branches, so that the compiler vectorises them.

use std::iter::successors;

const WORD: usize = u64::BITS as usize;
const FAN: usize = 16;

/// For each child, how many stand under the children before it. Signed, since SSE2 has no
/// unsigned comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Node([i32; FAN]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Standing {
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
            |seats: &[T]| seats.iter().rfold(0, |word, seat| word << 1 | u64::from(stands(seat)));
        let words: Vec<u64> = seats.chunks(WORD).map(pack).collect();
        let mut counts: Vec<i32> = words.iter().map(|word| word.count_ones() as i32).collect();
        let mut levels = Vec::new();
        while counts.len() > 1 {
            let node = |children: &[i32]| {
                Node(std::array::from_fn(|child| children.iter().take(child).sum()))
            };
            levels.push(counts.chunks(FAN).map(node).collect());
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

    /// The same, but calls `prefetch` with a guess at the seat while the search is still closing in, so that
    /// what the caller needs next is on its way from memory.
    pub fn seat_with_prefetch(&self, rank: usize, prefetch: impl Fn(usize)) -> usize {
        let (mut at, mut rank) = (0, rank as i32);
        // In 256ths, how many seats there are to each player who stands.
        let spacing = 256 * WORD * self.words.len() / self.len;
        for height in (0..self.levels.len()).rev() {
            let Node(before) = &self.levels[height][at];
            let later = (0..FAN)
                .fold(0u16, |later, child| later | u16::from(before[child] > rank) << child);
            let child = (later.trailing_zeros() as usize).wrapping_sub(1) % FAN;
            rank -= before[child];
            at = at * FAN + child;
            if (1..=2).contains(&height) {
                let likely = at * WORD * FAN.pow(height as u32) + rank as usize * spacing / 256;
                prefetch(likely);
            }
        }
        at * WORD + nth_bit(self.words[at], rank as u64)
    }

    /// The seats that are taken, in order.
    pub fn seats(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(at, &word)| {
            let bits = successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
                .take_while(|&word| word != 0);
            bits.map(move |word| at * WORD + word.trailing_zeros() as usize)
        })
    }

    /// How many stand before `seat`.
    pub fn rank(&self, seat: usize) -> usize {
        let mut rank = self.earlier_in_word(seat).count_ones() as usize;
        let mut at = seat / WORD;
        for level in &self.levels {
            rank += level[at / FAN].0[at % FAN] as usize;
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
            let child = (at % FAN) as i32;
            at /= FAN;
            level[at]
                .0
                .iter_mut()
                .zip(0..)
                .for_each(|(before, other)| *before += change * i32::from(other > child));
        }
    }

    fn earlier_in_word(&self, seat: usize) -> u64 {
        self.words[seat / WORD] & ((1 << (seat % WORD)) - 1)
    }
}

/// The place of the set bit that has `rank` set bits below it. All eight bytes are counted at
/// once, because the instruction for this (`pdep`) is not portable.
fn nth_bit(word: u64, rank: u64) -> usize {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let pairs = word - (word >> 1 & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE);
    let running = bytes.wrapping_mul(EACH_BYTE);
    // Each byte's top bit is set where its running count has passed `rank`.
    let passed = (running + (0x7f - rank) * EACH_BYTE) & (0x80 * EACH_BYTE);
    let shift = passed.trailing_zeros() - 7;
    let rank_in_byte = rank - (running << 8 >> shift & 0xff);
    let byte = word >> shift & 0xff;
    shift as usize + usize::from(NTH_BIT_OF_BYTE[byte as usize][rank_in_byte as usize % 8])
}

static NTH_BIT_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < table.len() {
        let (mut rest, mut rank) = (byte, 0);
        while rest != 0 {
            table[byte][rank] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            rank += 1;
        }
        byte += 1;
    }
    table
};
