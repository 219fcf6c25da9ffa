//! Each language's crashes are read from text in the form that its tools print.

use std::path::Path;

use super::{Crash, Fault, Language};

#[test]
fn a_crash_has_its_fault_and_the_users_own_line() {
    let python = |error| {
        format!(
            "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
             File \"a.py\", line 4, in f\n  File \"/lib/a.py\", line 70, in g\n{error}"
        )
    };
    let java = |error| {
        format!(
            "Exception in thread \"main\" java.lang.{error}\n\tat java.base/X.y(X.java:1)\n\
             \tat Main.main(a.java:4)"
        )
    };
    let native =
        |report| format!("{report}\n    #0 0x1 in f /usr/x.h:8\n    #1 0x2 in main a.cpp:4:2");
    for (name, stderr, fault) in [
        ("a.py", python("IndexError: list index out of range"), Fault::BadIndex),
        ("a.py", python("IndexError: pop from an empty deque"), Fault::EmptyContainer),
        ("a.py", python("IndexError: index out of range"), Fault::Other),
        ("a.py", python("KeyError: 'EOFError'"), Fault::Other),
        ("a.java", java("OutOfMemoryError: Java heap space"), Fault::OutOfMemory),
        ("a.java", java("OutOfMemoryError: unable to create native thread"), Fault::NoMemory),
        (
            "a.js",
            "RangeError: Maximum call stack size\n    at f (a.js:4:1)".into(),
            Fault::StackFull,
        ),
        (
            "a.rs",
            "thread 'main' panicked at a.rs:4:5:\nindex out of bounds".into(),
            Fault::BadIndex,
        ),
        ("a.cpp", native("==1==ERROR: AddressSanitizer: container-overflow on"), Fault::Overrun),
        ("a.cpp", native("x.h:8: f(): Assertion '!this->empty()' failed."), Fault::EmptyContainer),
        ("a.cpp", native("x.h:8: assertion __n < size() failed: vector[]"), Fault::Overrun),
        ("a.cpp", native("main: main(): Assertion `!q.empty()' failed."), Fault::Other),
        (
            "a.cpp",
            native("terminating due to uncaught exception of type std::bad_alloc"),
            Fault::NoMemory,
        ),
    ] {
        let reader = Language::of(Path::new(name)).unwrap().read_crash;
        let crash = Crash::read(reader, &stderr, Some(name)).unwrap();
        assert_eq!((crash.fault, crash.line), (fault, Some(4)), "{stderr}");
    }
}

#[test]
fn a_capital_c_is_cpp() {
    let usual = |name| Language::of(Path::new(name)).map(|language| language.extensions[0]);
    let expected = [Some("cpp"), Some("c"), Some("cpp"), Some("py"), None];
    assert_eq!(["a.C", "a.c", "a.CPP", "a.PY", "a.go"].map(usual), expected);
}
