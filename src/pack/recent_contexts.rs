//! Remembers the contexts of the latest errors of scripts.
//!
//! A problem reaches the terminal through public types that can get no new field, and often from another thread. So its
//! context waits here, under the problem's own text. If the same problem comes twice, the later context is kept.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::error_context::ErrorContext;

const MAX_CONTEXTS: usize = 1_000;

/// The newest is first.
static CONTEXTS: Mutex<VecDeque<(String, Arc<ErrorContext>)>> = Mutex::new(VecDeque::new());

pub(super) fn remember(problem: String, context: Arc<ErrorContext>) {
    let mut contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    contexts.retain(|(known, _)| *known != problem);
    contexts.truncate(MAX_CONTEXTS - 1);
    contexts.push_front((problem, context));
}

pub(super) fn recall(problem: &str) -> Option<Arc<ErrorContext>> {
    let contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    contexts.iter().find(|(known, _)| known == problem).map(|(_, context)| context.clone())
}
