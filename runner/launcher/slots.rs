//! What the launcher and the runner agree on.

use core::ffi::CStr;

/// Room in the executable for a path and its NUL. The runner finds it by what it holds at first.
pub type Slot = [u8; 4096];

/// The assembly that holds `Main`: an absolute path, or one from the executable's folder.
pub const ASSEMBLY: Slot = [b'A'; _];

/// The folder of the .NET that built the program.
pub const RUNTIME: Slot = [b'R'; _];

/// The SDK's library that finds .NET. A copy lies beside the assemblies.
pub const NETHOST: &CStr = c"libnethost.so";
