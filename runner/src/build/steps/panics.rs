//! Runs the converter where a panic costs only its package.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread;

use tokio::sync::oneshot;

use crate::error::{Context, Result};

const THREAD: &str = "converter";
const STACK_SIZE: usize = 256 << 20;

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Does work on a thread with a deep stack. The inner error is the message and place of a panic.
pub(super) async fn isolate<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<Result<T, String>> {
    static HOOK: Once = Once::new();
    HOOK.call_once(record_panics);
    let (sender, receiver) = oneshot::channel();
    let run = || drop(sender.send(panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| LAST_PANIC.take())));
    thread::Builder::new().name(THREAD.into()).stack_size(STACK_SIZE).spawn(run).or_user("cannot start a thread")?;
    receiver.await.or_internal("waiting for the converter")
}

fn record_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or("no message");
        LAST_PANIC.set(panic.location().map_or_else(|| message.to_owned(), |place| format!("{message} ({place})")));
        if thread::current().name() != Some(THREAD) || std::env::var_os("RUST_BACKTRACE").is_some() {
            print(panic);
        }
    }));
}

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn a_panic_comes_back_with_its_message_and_place() {
        let message = super::isolate(|| panic!("no such node")).await.unwrap().unwrap_err();
        assert!(message.starts_with("no such node (") && message.contains("panics.rs"), "{message}");
    }
}
