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

    /// Cases from generators that take turns, each as often as its weight says.
    fn mixed(generators: Vec<Mixed<T>>, seed: u64, len: u64) -> Self {
        let mut turns = Vec::new();
        for round in 0..generators.iter().map(|it| it.weight).max().unwrap_or(0) {
            turns.extend((0..generators.len()).filter(|&index| generators[index].weight > round));
        }
        let names: Vec<_> = turns.iter().map(|&index| generators[index].name).collect();
        Self {
            len: if turns.is_empty() { 0 } else { len },
            make: Box::new(move |number| {
                let generator = &generators[turns[number as usize % turns.len()]];
                (generator.make)(&mut rng_for(seed, number))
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
        let mut generators = Vec::new();
        if let JudgeInputs::Generated(judges) = problem.statement.inputs {
            generators.extend(judges.iter().map(|generator| Mixed::new(generator, Case::new)));
        }
        generators
            .extend(problem.generators.iter().map(|generator| Mixed::new(generator, |it| it)));
        Self::mixed(generators, seed, len)
    }
}

impl Source<String> {
    /// At most `len` inputs that the real judge could give, to follow the `fixed` ones.
    pub fn for_judging(problem: &Problem, fixed: &Self, seed: u64, len: u64) -> Self {
        match problem.statement.inputs {
            JudgeInputs::Generated(generators) => Self::mixed(
                generators.iter().map(|it| Mixed::new(it, |it| it)).collect(),
                seed,
                len,
            ),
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

/// A generator whose results have been turned into a `T`.
struct Mixed<T> {
    name: &'static str,
    weight: usize,
    make: Box<dyn Fn(&mut Rng) -> T + Sync>,
}

impl<T: 'static> Mixed<T> {
    fn new<G: 'static>(generator: &Generator<G>, convert: fn(G) -> T) -> Self {
        let &Generator { name, weight, make } = generator;
        Self { name, weight, make: Box::new(move |rng| convert(make(rng))) }
    }
}

/// The seed is scrambled first, so that seeds next to each other share no cases.
fn rng_for(seed: u64, number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ number)
}
