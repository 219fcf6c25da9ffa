//! Where cases come from.

use std::collections::HashSet;

use common::stress::{Case, Family, Generator, JudgeInputs, Problem, Rng};

/// The seed of every random choice, unless `--seed` gives another.
pub const DEFAULT_SEED: u64 = 1;

/// Numbered cases. Each is made from its number alone, so none has to be stored or made in turn.
///
/// `verify` uses a `Source<Case>`. Other people's programs get a `Source<String>`, which is input
/// alone, and so can never carry one of our options.
pub struct Source<T> {
    /// How many there are.
    pub len: u64,
    make: Box<dyn Fn(u64) -> T + Sync>,
    origin: Box<dyn Fn(u64) -> String + Sync>,
}

impl<T: Clone + Sync + 'static> Source<T> {
    /// These cases, each with its name.
    pub fn list(named: Vec<(String, T)>) -> Self {
        let (names, cases): (Vec<_>, Vec<_>) = named.into_iter().unzip();
        Self {
            len: cases.len() as u64,
            make: Box::new(move |number| cases[number as usize].clone()),
            origin: Box::new(move |number| names[number as usize].clone()),
        }
    }

    /// The case that has this number, from 0.
    pub fn get(&self, number: u64) -> T {
        (self.make)(number)
    }

    /// The name of the file, family or generator that a case comes from.
    pub fn origin(&self, number: u64) -> String {
        (self.origin)(number)
    }

    /// All the cases, in order.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        (0..self.len).map(|number| self.get(number))
    }

    /// The same cases, each changed by `change`.
    pub fn map<U: 'static>(self, change: fn(T) -> U) -> Source<U> {
        let Self { len, make, origin } = self;
        Source { len, make: Box::new(move |number| change(make(number))), origin }
    }

    /// Cases from generators that take turns. `make` is given the place of one in `shares`.
    fn mixed(
        shares: Vec<Share>,
        seed: u64,
        len: u64,
        make: impl Fn(usize, &mut Rng) -> T + Sync + 'static,
    ) -> Self {
        let mut turns = Vec::new();
        for round in 0..shares.iter().map(|&(_, weight)| weight).max().unwrap_or(0) {
            turns.extend((0..shares.len()).filter(|&place| shares[place].1 > round));
        }
        let names: Vec<_> = turns.iter().map(|&place| shares[place].0).collect();
        Self {
            len: if turns.is_empty() { 0 } else { len },
            make: Box::new(move |number| {
                make(turns[number as usize % turns.len()], &mut rng_for(seed, number))
            }),
            origin: Box::new(move |number| names[number as usize % names.len()].to_owned()),
        }
    }
}

impl Source<Case> {
    /// The cases of a family.
    pub fn family(family: Family, seed: u64) -> Self {
        let Family { name, len, case, .. } = family;
        Self {
            len,
            make: Box::new(move |number| case(number, &mut rng_for(seed, number))),
            origin: Box::new(move |_| name.clone()),
        }
    }

    /// Random cases for `verify`, from the judge's generators and from its own.
    pub fn for_verifying(problem: &Problem, seed: u64, len: u64) -> Self {
        let own = problem.generators;
        let judges = match problem.statement.inputs {
            JudgeInputs::Generated(generators) => generators,
            JudgeInputs::NumbersUpTo(_) => &[],
        };
        let make = move |place: usize, rng: &mut Rng| match judges.get(place) {
            Some(generator) => Case::new((generator.make)(rng)),
            None => (own[place - judges.len()].make)(rng),
        };
        Self::mixed([shares(judges), shares(own)].concat(), seed, len, make)
    }
}

impl Source<String> {
    /// At most `len` inputs that the real judge could give, to follow the `fixed` ones.
    pub fn for_judging(problem: &Problem, fixed: &Self, seed: u64, len: u64) -> Self {
        match problem.statement.inputs {
            JudgeInputs::Generated(all) => {
                Self::mixed(shares(all), seed, len, |place, rng| (all[place].make)(rng))
            }
            JudgeInputs::NumbersUpTo(last) => Self::whole_range(last, fixed, seed, len),
        }
    }

    /// The numbers next to the powers of ten, and then the others in a random order.
    fn whole_range(last: u64, fixed: &Self, seed: u64, len: u64) -> Self {
        let edges = (0..=last.ilog10()).map(|power| 10_u64.pow(power)).chain([last]);
        let boundaries = edges.flat_map(|edge| edge - 1..=edge + 1).collect();
        let mut others: Vec<_> = (1..=last).collect();
        Rng::with_seed(seed).shuffle(&mut others);

        let mut seen: HashSet<_> = fixed.iter().collect();
        let mut inputs = Vec::new();
        for (origin, numbers) in [("boundary", boundaries), ("whole range", others)] {
            for number in numbers {
                let input = format!("{number}\n");
                if (1..=last).contains(&number) && seen.insert(input.clone()) {
                    inputs.push((origin.to_owned(), input));
                }
            }
        }
        inputs.truncate(len.try_into().unwrap_or(usize::MAX));
        Self::list(inputs)
    }
}

/// The name and the weight of a generator.
type Share = (&'static str, usize);

fn shares<T>(generators: &[Generator<T>]) -> Vec<Share> {
    generators.iter().map(|generator| (generator.name, generator.weight)).collect()
}

/// The seed is scrambled first, so that seeds next to each other share no cases.
fn rng_for(seed: u64, number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ number)
}
