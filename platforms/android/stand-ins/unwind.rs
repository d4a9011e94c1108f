//! Stands in for the NDK's libunwind, which the standard library names even though panics abort.

#![no_std]

unsafe extern "C" {
    safe fn abort() -> !;
}

/// Reports the end of the stack at once, so a backtrace is empty.
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    const END_OF_STACK: i32 = 5;
    END_OF_STACK
}

/// For those that are called only about a frame, of which there are none.
macro_rules! never_called {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> ! {
            abort()
        }
    )*};
}

never_called! {
    _Unwind_GetDataRelBase _Unwind_GetIP _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData
    _Unwind_GetRegionStart _Unwind_GetTextRelBase _Unwind_Resume _Unwind_SetGR _Unwind_SetIP
}
