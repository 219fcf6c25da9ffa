//! Sending a compiled class's calls of `System.exit` to our driver, so that its JVM stays up.
//!
//! A class file starts with a list of constants, which refer to each other by number. A call names
//! its method through one of them. So we add the driver's class to the list, and make that constant
//! refer to it. The format is in chapter 4.4 of the Java Virtual Machine Specification.

/// Where the count of constants is. The constants follow it.
const COUNT: usize = 8;

const TEXT: u8 = 1;
const CLASS: u8 = 7;
const METHOD: u8 = 10;

/// The changed class. It is `None` for one that we cannot read, for one that runs code when the JVM
/// ends, and for one that uses `IO.readln`, which would keep the first case's input.
pub(super) fn redirected(class: &[u8], driver: &str) -> Option<Vec<u8>> {
    let number_at =
        |place: usize| Some(u16::from_be_bytes([*class.get(place)?, *class.get(place + 1)?]));
    let count = number_at(COUNT)?;

    // Where each constant starts. There is no constant 0.
    let mut starts = vec![0];
    let mut end = COUNT + 2;
    while starts.len() < usize::from(count) {
        starts.push(end);
        end += match *class.get(end)? {
            TEXT => 3 + usize::from(number_at(end + 1)?),
            CLASS | 8 | 16 | 19 | 20 => 3,
            15 => 4,
            3 | 4 | 9..=12 | 17 | 18 => 5,
            // A `long` or a `double` takes two numbers.
            5 | 6 => {
                starts.push(0);
                9
            }
            _ => return None,
        };
    }
    // Both a class and a method's name-and-type begin with the number of the text of their name.
    let name_through = |place: usize| {
        let constant = *starts.get(usize::from(number_at(place)?))?;
        let text = *starts.get(usize::from(number_at(constant + 1)?))?;
        class.get(text + 3..text + 3 + usize::from(number_at(text + 1)?))
    };

    let mut changed = class.get(..end)?.to_vec();
    for &start in starts.iter().filter(|&&start| class[start] == METHOD) {
        match (name_through(start + 1)?, name_through(start + 3)?) {
            (b"java/lang/System", b"exit") => {
                changed[start + 1..start + 3].copy_from_slice(&count.checked_add(1)?.to_be_bytes());
            }
            (_, b"addShutdownHook") | (b"java/lang/IO", b"readln") => return None,
            _ => {}
        }
    }
    // The two new constants are the driver's name, and then its class.
    changed[COUNT..COUNT + 2].copy_from_slice(&count.checked_add(2)?.to_be_bytes());
    changed.push(TEXT);
    changed.extend((driver.len() as u16).to_be_bytes());
    changed.extend(driver.bytes());
    changed.push(CLASS);
    changed.extend(count.to_be_bytes());
    changed.extend(&class[end..]);
    Some(changed)
}
