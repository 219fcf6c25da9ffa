//! Calling a problem's code so that a panic becomes a result.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use anyhow::Result;

thread_local! {
    /// During [`catch`], the place where the panic hook leaves its message.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The function's value, or a description of its error or panic. Other panics print as usual.
pub fn catch<T>(function: impl FnOnce() -> Result<T>) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            CAUGHT.with_borrow_mut(|caught| match caught {
                Some(message) => *message = format!("The code {panic}"),
                None => usual(panic),
            });
        }));
    });

    let outer = CAUGHT.replace(Some(String::new()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(function));
    let message = CAUGHT.replace(outer).unwrap_or_default();
    outcome.map_err(|_| message)?.map_err(|error| format!("{error:#}"))
}
