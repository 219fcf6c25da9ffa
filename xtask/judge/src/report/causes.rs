//! The words for causes. Each sentence must be true of every program that has that cause.

use common::text::{count, printable, quote};

use crate::diagnose::{Cause, Deeper, Diagnosis, LastLine};
use crate::language::{Crash, Fault};

/// A few words, for a table.
pub(super) fn summary(cause: &Cause) -> String {
    match cause {
        Cause::OddSpaces { .. } => "invisible spaces".into(),
        Cause::OpensFile { .. } => "opens a local file".into(),
        Cause::WritesFile { .. } => "writes to a local file".into(),
        Cause::UnsetVariable(_) => "a variable has no first value".into(),
        Cause::MissingReturn => "a return is missing".into(),
        Cause::RecursionLimit(_) => "passes the recursion limit".into(),
        Cause::StackFull => "fills the stack".into(),
        Cause::Crash(crash) if crash.fault == Fault::Overrun => "goes outside an array".into(),
        Cause::Crash(crash) | Cause::HiddenGlobal { crash, .. } => {
            format!(
                "stops with {}",
                printable(crash.error.split(": ").next().unwrap_or_default(), 40)
            )
        }
        Cause::DivisionFails => "a division fails".into(),
        Cause::ExitCode(code) => format!("exit code {code}"),
        Cause::PrintsNothing | Cause::PrintsNothingHere { .. } => "prints nothing".into(),
        Cause::SpaceFirst => "space before the answer".into(),
        Cause::EndlessOutput => "prints far too much".into(),
        Cause::AnswerTwice => "prints the answer twice".into(),
        Cause::Prompt(_) => "prints a prompt or a label".into(),
        Cause::ExtraOutput(LastLine::Right) => "extra output".into(),
        Cause::ExtraOutput(_) => "extra output, which does not always end with the answer".into(),
        Cause::Float(_) => "prints a float".into(),
        Cause::Varies { .. } => "the output varies".into(),
        Cause::Constant { printed, .. } => format!("always prints {}", quote(printed)),
        Cause::Known(lesson) => lesson.summary.into(),
        Cause::Impossible { printed, .. } => format!("{} cannot be an answer", quote(printed)),
    }
}

/// It follows "Likely mistake:".
pub(super) fn explanation(diagnosis: &Diagnosis) -> String {
    let place = diagnosis.line.map_or("the program".to_owned(), |line| format!("line {line}"));
    match &diagnosis.cause {
        Cause::OddSpaces { lines } => format!(
            "there are no-break or zero-width spaces on {} {}.\n\
             They often come with code that is copied from a blog. Replace them with ordinary spaces.",
            if lines.len() == 1 { "line" } else { "lines" },
            printable(&lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", "), 40),
        ),
        Cause::OpensFile { name } => format!(
            "{place} uses {}, which a judge does not have.\n\
             A judge gives the input on standard input, and takes the answer from standard output.",
            name.as_ref().map_or("a file".to_owned(), |name| format!("the file {}", quote(name))),
        ),
        Cause::WritesFile { name } => format!(
            "the program writes to the file {}, and prints nothing.\n\
             A judge takes the answer only from standard output.",
            quote(name)
        ),
        Cause::UnsetVariable(variables) => {
            let mut text =
                "a variable is read before it has a value, and that changes the result.\n\
                            In C and C++, a local variable does not start at 0."
                    .to_owned();
            for variable in variables.iter().take(3) {
                text += &format!(
                    "\nThe compiler suspects {} on line {}.",
                    variable.name, variable.line
                );
            }
            text
        }
        Cause::MissingReturn => format!(
            "{place} has a function that should return a value, but that ends without one.\n\
             Add the missing `return`, or make the function `void`."
        ),
        Cause::RecursionLimit(deeper) => {
            format!("{place} goes past Python's recursion limit.\n{}", with_a_higher_limit(*deeper))
        }
        Cause::StackFull => format!(
            "{place} fills the stack.\n\
             A recursion that never ends does that, and so can a very deep one or a huge local array."
        ),
        Cause::Crash(crash) => crash_at(&place, crash),
        Cause::HiddenGlobal { crash, name } => format!(
            "{}\nA global variable has the same name. To use that one, write `global {name}` in the \
             function.",
            crash_at(&place, crash)
        ),
        Cause::DivisionFails => format!("{place} has a division that fails, as one by zero does."),
        Cause::ExitCode(code) => format!(
            "the answer is right, but the program ends with exit code {code}.\n\
             A judge takes any code but 0 as a crash."
        ),
        Cause::PrintsNothing => "the program prints nothing.\nCheck that your function is called, \
                                 that its result is printed, and that the output is flushed."
            .into(),
        Cause::PrintsNothingHere { expected } => format!(
            "the program prints nothing on this input, though it prints on others.\n\
             Here it must print {expected}."
        ),
        Cause::SpaceFirst => "the answer is right, but a space or a blank line comes before it.\n\
                              Print nothing before the answer."
            .into(),
        Cause::EndlessOutput => {
            "the program prints more than 1 MB, and the answer is one number.".into()
        }
        Cause::AnswerTwice => "the program prints the answer more than once.\n\
                               A judge reads all of the output, so print it only once."
            .into(),
        Cause::Prompt(text) => format!(
            "the program prints the extra text {} before the answer.\n\
             A judge reads all of the output, so print only the answer.",
            quote(text)
        ),
        Cause::ExtraOutput(last_line) => format!(
            "the program prints more than one number, or extra text. Print only the answer.\n{}",
            about_the_last_line(*last_line)
        ),
        Cause::Float(printed) => format!(
            "the value is right, but it is printed as {printed}, which is a floating-point number.\n\
             Print it as a whole number."
        ),
        Cause::Varies { other } => format!(
            "the output varies. On the same input, another run printed {}.\n\
             The usual reasons are a variable with no first value, chance, and the order of a set.",
            quote(other)
        ),
        Cause::Constant { printed, inputs } => format!(
            "the program printed {} on all of the {} that it finished.\n\
             Check that it reads the input correctly, and that it prints the result that it works out.",
            quote(printed),
            count(inputs, "input"),
        ),
        Cause::Known(lesson) => format!("{}.\n{}", lesson.summary, lesson.advice),
        Cause::Impossible { printed, reason } => {
            format!("the program prints {}, which cannot be an answer.\n{reason}", quote(printed))
        }
    }
}

fn with_a_higher_limit(deeper: Deeper) -> &'static str {
    match deeper {
        Deeper::Passes => {
            "With sys.setrecursionlimit(10**5), it gets this input right. A loop needs no such limit."
        }
        Deeper::PassesThatLimitToo => {
            "Even 100,000 calls are not enough. So the recursion never ends, or it needs a loop."
        }
        Deeper::FailsOtherwise => {
            "With a limit of 100,000 calls it still gets this input wrong, so there is another mistake too."
        }
        Deeper::Unknown => {
            "Check that the recursion is not endless. If it is not, use a loop or raise the limit."
        }
    }
}

fn about_the_last_line(last_line: LastLine) -> String {
    match last_line {
        LastLine::Right => "Its last line does end with the right answer.".into(),
        LastLine::RightOnlyHere { wrong, tried } => format!(
            "Here its last line ends with the right answer, but on {wrong} of {tried} inputs it does not."
        ),
        LastLine::Wrong => "Its last line does not end with the right answer.".into(),
    }
}

fn crash_at(place: &str, crash: &Crash) -> String {
    let meaning = match crash.fault {
        Fault::Overrun => return format!("{place} goes outside an array or a vector."),
        Fault::FreedMemory => return format!("{place} uses memory that has been freed or moved."),
        Fault::WildPointer => return format!("{place} uses memory that is not the program's."),
        Fault::BadIndex => "\nAn index is outside its list, array or string.",
        Fault::EmptyContainer => "\nIt takes an item from a container that is empty.",
        Fault::NotANumber => "\nSome text cannot be read as one number of that type.",
        Fault::EndOfInput => "\nIt asks for a line when the input has none left.",
        Fault::DivisionByZero => "\nIt divides by zero.",
        Fault::UnsetLocal => "\nThat variable has no value at this point of the call.",
        _ => "",
    };
    format!("{place} stops with this error: {}{meaning}", printable(&crash.error, 150))
}
