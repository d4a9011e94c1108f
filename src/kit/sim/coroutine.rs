//! Long work that is done a little in each frame. It needs no thread, which the web does not have.
//!
//! The work is an `async` function that calls `yield_now().await` every few milliseconds.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Hands control back to the caller of [`resume`]. The work goes on from here at the next call.
pub async fn yield_now() {
    let mut has_yielded = false;
    poll_fn(|_| {
        if has_yielded {
            return Poll::Ready(());
        }
        has_yielded = true;
        Poll::Pending
    })
    .await
}

/// Does the work as far as its next [`yield_now`], and returns its result if it has finished.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    let mut context = Context::from_waker(Waker::noop());
    match work.poll(&mut context) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all of the work now, and returns its result.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}
