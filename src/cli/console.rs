//! Printing on Windows, where the program starts with no console so that a double click opens none.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Joins the console of the terminal that started the program, if one did.
#[allow(unsafe_code)]
pub fn attach() {
    // SAFETY: these calls take no pointers to memory and accept invalid handles, and no handle is closed.
    unsafe {
        // Attaching can replace all three handles, which would undo the shell's `>` and `|`.
        let inherited = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        if AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            for (stream, handle) in inherited.into_iter().flatten() {
                SetStdHandle(stream, handle);
            }
        }
    }
}
