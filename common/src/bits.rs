//! A set of small numbers, at one bit each.

/// A set of the numbers below some bound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// How many numbers share a word.
    pub(crate) const WORD: usize = 64;

    /// An empty set with room for `0..bound`.
    pub fn new(bound: usize) -> Self {
        Self { words: vec![0; bound.div_ceil(Self::WORD)] }
    }

    /// Whether `number` is in the set.
    ///
    /// # Panics
    ///
    /// May panic if `number` is not below the bound.
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words[number / Self::WORD] & (1 << (number % Self::WORD)) != 0
    }

    /// Adds `number`, and tells whether it is new.
    ///
    /// # Panics
    ///
    /// May panic if `number` is not below the bound.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.words[number / Self::WORD] |= 1 << (number % Self::WORD);
        is_new
    }

    /// How many numbers are in the set.
    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Grows the set by a bit for each byte, which is set where the byte is `member`. The rest of
    /// the last word stays empty.
    pub(crate) fn push_row(&mut self, bytes: &[u8], member: u8) {
        let (whole_words, rest) = bytes.as_chunks();
        self.words.extend(whole_words.iter().map(|bytes| word_of(bytes, member)));
        if !rest.is_empty() {
            let mut padded = [!member; Self::WORD];
            padded[..rest.len()].copy_from_slice(rest);
            self.words.push(word_of(&padded, member));
        }
    }
}

/// A word whose bit `i` is set if `bytes[i]` is `member`.
#[inline]
fn word_of(bytes: &[u8; BitSet::WORD], member: u8) -> u64 {
    // Multiplying by this moves the lowest bit of each of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; BitSet::WORD];
    for (flag, &byte) in flags.iter_mut().zip(bytes) {
        *flag = u8::from(byte == member);
    }
    let mut word = 0;
    for (index, &eight_flags) in flags.as_chunks().0.iter().enumerate() {
        let eight_bits = u64::from_le_bytes(eight_flags).wrapping_mul(GATHER) >> 56;
        word |= eight_bits << (8 * index);
    }
    word
}
