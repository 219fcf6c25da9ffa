//! A set of small numbers, at one bit each.

/// A set of the numbers below some bound. Asking about a number far past the bound panics.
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
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words[number / Self::WORD] & (1 << (number % Self::WORD)) != 0
    }

    /// Adds `number`, and tells whether it is new.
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

    /// Grows the set by a bit per byte, set where it equals `member`, and pads to a whole word.
    pub(crate) fn push_row(&mut self, bytes: &[u8], member: u8) {
        self.words.extend(bytes.chunks(Self::WORD).map(|chunk| {
            let mut flags = [0; Self::WORD];
            for (flag, &byte) in flags.iter_mut().zip(chunk) {
                *flag = u8::from(byte == member);
            }
            // The product gathers the low bits of eight bytes in its top byte.
            let gather = |eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8;
            let (eights, _) = flags.as_chunks();
            u64::from_le_bytes(std::array::from_fn(|index| gather(eights[index])))
        }));
    }
}

const GATHER: u64 = 0x0102_0408_1020_4080;
