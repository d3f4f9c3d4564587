//! Keeps a thread in the "C" locale while Lua runs.
//!
//! Lua leaves letter case, pattern classes, the order of strings and the decimal point to the C library, which follows
//! the process's locale. On X11, winit sets that from the environment because input methods need it, so it must not be
//! set back. A thread can have a locale of its own, and that hides the process's.

pub use platform::CLocale;

#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library has no way to set a thread's locale")]
mod platform {
    use std::ptr::null_mut;
    use std::sync::LazyLock;
    use std::sync::atomic::{AtomicPtr, Ordering};

    /// It is never changed or freed, so every thread can use it. It is atomic only so that a static can hold it.
    static C_LOCALE: LazyLock<AtomicPtr<()>> = LazyLock::new(|| {
        // SAFETY: the name is a C string, and a null base asks for a new locale.
        AtomicPtr::new(unsafe { libc::newlocale(libc::LC_ALL_MASK, c"C".as_ptr(), null_mut()) }.cast())
    });

    /// The thread is in the "C" locale until this is dropped.
    pub struct CLocale {
        previous: libc::locale_t,
    }

    impl CLocale {
        pub fn enter() -> Self {
            // SAFETY: the locale lives for ever. If making it failed it is null, and then this changes nothing.
            Self { previous: unsafe { libc::uselocale(C_LOCALE.load(Ordering::Relaxed).cast()) } }
        }
    }

    impl Drop for CLocale {
        fn drop(&mut self) {
            // SAFETY: this is the locale that `uselocale` returned on this thread, as the guard is not `Send`.
            unsafe { libc::uselocale(self.previous) };
        }
    }
}

/// Elsewhere a process starts in the "C" locale, and nothing that Rebote uses changes it.
#[cfg(not(unix))]
mod platform {
    pub struct CLocale;

    impl CLocale {
        pub fn enter() -> Self {
            Self
        }
    }
}
