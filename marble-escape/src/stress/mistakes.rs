//! The usual solution, with a switch for each mistake that learners make in it.

use std::collections::{HashSet, VecDeque};

use common::stress::{Mistake, Prediction};

use super::naive;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    EleventhTilt,
    EleventhTiltOnce,
    NineTilts,
    VisitedRedAlone,
    VisitedApart,
    RedTestedFirst,
    GivesUpOnBlue,
    WrongPushBack,
    FixedQueue,
}

const SLIPS: [(Slip, &str); 9] = [
    (Slip::EleventhTilt, "an 11th tilt is allowed"),
    (Slip::EleventhTiltOnce, "the limit is tested too late, so one position gets an 11th tilt"),
    (Slip::NineTilts, "only 9 tilts are allowed"),
    (Slip::VisitedRedAlone, "the visited set holds red's cell alone, not the pair of cells"),
    (Slip::VisitedApart, "each marble has its own visited set, so new pairs of old cells are lost"),
    (Slip::RedTestedFirst, "red's drop is tested before blue's, so dropping both counts as a win"),
    (Slip::GivesUpOnBlue, "the whole search gives up when blue drops, not just that tilt"),
    (Slip::WrongPushBack, "after a collision, the marble that was in front is pushed back"),
    (Slip::FixedQueue, "the queue has a fixed size, and up to 786 positions can be reached"),
];

/// The room in one published solution's queue.
const QUEUE_SIZE: usize = 242;

type Place = (isize, isize);

/// What a mistake prints can depend on two choices that are harmless by themselves: the order of
/// the four tilts, and whether the start counts as visited. So each comes in all 48 ways.
pub(super) fn all() -> Vec<Mistake> {
    let way = |(slip, words), number: usize| {
        let mut unused = vec![(0, -1), (0, 1), (-1, 0), (1, 0)];
        let steps = [number % 4, number / 4 % 3, number / 12 % 2, 0].map(|it| unused.remove(it));
        Mistake::new(words, move |input| solve(input, slip, steps, number < 24))
    };
    SLIPS.into_iter().flat_map(|slip| (0..48).map(move |number| way(slip, number))).collect()
}

fn solve(input: &str, slip: Slip, steps: [Place; 4], marks_start: bool) -> Prediction {
    let board = naive::Board::parse(input);
    let at = |(row, col): Place| board.rows[row as usize][col as usize];
    let roll = |mut place: Place, step: Place| {
        let mut distance = 0;
        while at(place) != b'O' && at((place.0 + step.0, place.1 + step.1)) != b'#' {
            (place, distance) = ((place.0 + step.0, place.1 + step.1), distance + 1);
        }
        (place, distance)
    };
    let [red, blue] = board.start.map(|place| place.map_or((0, 0), |(r, c)| (r.into(), c.into())));
    let limit = match slip {
        Slip::EleventhTilt | Slip::EleventhTiltOnce => 11,
        Slip::NineTilts => 9,
        _ => 10,
    };

    let mut queue = VecDeque::from([(red, blue, 0)]);
    let mut pairs: HashSet<_> = marks_start.then_some((red, blue)).into_iter().collect();
    let (mut reds, mut blues) = pairs.iter().copied().collect::<(HashSet<_>, HashSet<_>)>();
    while let Some((red, blue, tilts)) = queue.pop_front().filter(|state| state.2 < limit) {
        for step in steps {
            let ((mut red, red_rolled), (mut blue, blue_rolled)) =
                (roll(red, step), roll(blue, step));
            match (at(red) == b'O', at(blue) == b'O') {
                (true, false) => return Prediction::Prints(tilts + 1),
                (true, true) if slip == Slip::RedTestedFirst => {
                    return Prediction::Prints(tilts + 1);
                }
                (_, true) if slip == Slip::GivesUpOnBlue => return Prediction::Prints(-1),
                (_, true) => continue,
                (false, false) => {}
            }
            if red == blue {
                let push_red = (red_rolled > blue_rolled) != (slip == Slip::WrongPushBack);
                let pushed = if push_red { &mut red } else { &mut blue };
                *pushed = (pushed.0 - step.0, pushed.1 - step.1);
            }
            let is_new = match slip {
                Slip::VisitedRedAlone => reds.insert(red),
                Slip::VisitedApart => reds.insert(red) | blues.insert(blue),
                _ => pairs.insert((red, blue)),
            };
            queue.extend(is_new.then_some((red, blue, tilts + 1)));
            if slip == Slip::FixedQueue && pairs.len() > QUEUE_SIZE {
                return Prediction::Crashes;
            }
        }
        if slip == Slip::EleventhTiltOnce && tilts == 10 {
            break;
        }
    }
    Prediction::Prints(-1)
}
