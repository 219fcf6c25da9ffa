//! Whether a run that failed is the program's fault.

use super::verdict::{Attempt, Verdict};
use crate::language::Fault;
use crate::run::{End, MEGABYTE, Resource, Way};

/// Why a failure may not be the program's fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// It had less than the full time, or other runs may have slowed it down.
    Time,
    /// Our driver, or an earlier case, may have changed what it does.
    WarmRun,
    /// Other runs may have changed its files.
    SharedFolder,
}

/// `shares_a_folder` tells whether other runs were going on in the same folder.
pub fn doubt(verdict: Verdict, way: Way, shares_a_folder: bool) -> Option<Doubt> {
    if verdict == Verdict::TimeLimit {
        Some(Doubt::Time)
    } else if way == Way::Warm {
        Some(Doubt::WarmRun)
    } else {
        shares_a_folder.then_some(Doubt::SharedFolder)
    }
}

/// A warm run failed, and fresh ones on that input passed. `again` is a warm run on it in a new
/// process, after one other case. If our driver or an earlier case was at fault, it fails too.
pub fn may_be_random(suspect: &Attempt, again: &Attempt) -> bool {
    let is_near_a_limit =
        matches!(suspect.verdict(), Some(Verdict::TimeLimit | Verdict::MemoryLimit));
    !is_near_a_limit && again.verdict().is_none()
}

/// What a checked run shows, beside the plain run on the same input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Check {
    SameAsPlain,
    BadAccess,
    MissingReturn,
    /// It ran to its end, with another output.
    OtherOutput,
    /// It did not run to its end, so the rest of the case was not checked.
    StoppedEarly,
}

impl Check {
    /// If the checks are strict, every crash that they report is a bad access.
    pub fn of(checked: &Attempt, plain: &Attempt, is_strict: bool) -> Self {
        match checked.fault().filter(|_| checked.has_crashed()) {
            Some(fault) if fault.is_bad_access() => Self::BadAccess,
            Some(_) if is_strict && plain.verdict().is_none() => Self::BadAccess,
            Some(Fault::MissingReturn) => Self::MissingReturn,
            _ if checked.behaves_like(plain) => Self::SameAsPlain,
            _ if checked.run.end == End::Success => Self::OtherOutput,
            _ => Self::StoppedEarly,
        }
    }
}

/// Whether a right program could fail like this for lack of that resource.
pub fn may_explain(resource: Resource, attempt: &Attempt) -> bool {
    let fault = attempt.fault();
    match (resource, attempt.run.end) {
        (Resource::AddressSpace | Resource::Data, End::Exit(_) | End::Signal(_)) => {
            matches!(fault, None | Some(Fault::OutOfMemory | Fault::NoMemory | Fault::StackFull))
        }
        (Resource::Stack, End::Signal(_)) => matches!(fault, None | Some(Fault::StackFull)),
        (Resource::CpuTime, End::Signal(_)) => fault.is_none(),
        (Resource::FileSize, End::TooMuchOutput) => attempt.run.stdout.len() as u64 <= MEGABYTE,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prints(text: &str) -> Attempt {
        Attempt::made_up(End::Success, text, None)
    }

    fn crashes(fault: Fault) -> Attempt {
        Attempt::made_up(End::Exit(1), "", Some(fault))
    }

    fn ends(end: End) -> Attempt {
        Attempt::made_up(end, "", None)
    }

    #[test]
    fn only_a_fresh_run_with_its_own_folder_is_believed_at_once() {
        for (verdict, way, shares_a_folder, expected) in [
            (Verdict::WrongAnswer, Way::Fresh, false, None),
            (Verdict::Crash, Way::Fresh, false, None),
            (Verdict::Crash, Way::Fresh, true, Some(Doubt::SharedFolder)),
            (Verdict::MemoryLimit, Way::Warm, false, Some(Doubt::WarmRun)),
            (Verdict::TimeLimit, Way::Fresh, false, Some(Doubt::Time)),
            (Verdict::TimeLimit, Way::Warm, true, Some(Doubt::Time)),
        ] {
            assert_eq!(doubt(verdict, way, shares_a_folder), expected);
        }
    }

    #[test]
    fn a_warm_failure_that_does_not_come_again_may_be_random() {
        assert!(may_be_random(&prints("-5"), &prints("55")));
        assert!(!may_be_random(&prints("-5"), &prints("-5")));
        assert!(!may_be_random(&ends(End::OutOfMemory), &prints("55")));
    }

    #[test]
    fn a_checked_run_that_stops_early_is_not_a_pass() {
        let right = prints("55");
        for (checked, plain, expected) in [
            (prints("55\n"), &right, Check::SameAsPlain),
            (prints("-16843010"), &right, Check::OtherOutput),
            (crashes(Fault::Overrun), &right, Check::BadAccess),
            (crashes(Fault::Overrun), &ends(End::OutOfTime), Check::BadAccess),
            (crashes(Fault::MissingReturn), &right, Check::MissingReturn),
            (crashes(Fault::StackFull), &right, Check::StoppedEarly),
            (ends(End::OutOfTime), &right, Check::StoppedEarly),
            (ends(End::OutOfTime), &ends(End::OutOfTime), Check::SameAsPlain),
            (crashes(Fault::Other), &ends(End::Signal(6)), Check::SameAsPlain),
        ] {
            assert_eq!(Check::of(&checked, plain, false), expected, "{checked:?}");
        }
        assert_eq!(Check::of(&crashes(Fault::Other), &right, true), Check::BadAccess);
    }

    #[test]
    fn a_low_limit_excuses_only_what_it_can_cause() {
        for (resource, attempt, expected) in [
            (Resource::AddressSpace, crashes(Fault::NoMemory), true),
            (Resource::AddressSpace, crashes(Fault::BadIndex), false),
            (Resource::AddressSpace, prints("1"), false),
            (Resource::Stack, ends(End::Signal(11)), true),
            (Resource::Stack, ends(End::Exit(3)), false),
            (Resource::CpuTime, ends(End::Signal(9)), true),
            (Resource::FileSize, ends(End::TooMuchOutput), true),
        ] {
            assert_eq!(may_explain(resource, &attempt), expected, "{resource:?} {attempt:?}");
        }
    }
}
