//! The executable of a converted program. It starts .NET as the SDK's own host does, but with settings that .NET reads only
//! from the environment. The runner carries it, and fills its slots for each program.
//!
//! Every program in the cache has a copy, so it does without the standard library. Only the linters' build has that.

#![no_main]
#![cfg_attr(panic = "abort", no_std)]

mod slots;

use core::ffi::{CStr, c_char, c_int, c_void};
use core::hint::black_box;
use core::ptr::{null, null_mut};

static ASSEMBLY: slots::Slot = slots::ASSEMBLY;
static RUNTIME: slots::Slot = slots::RUNTIME;

/// They follow the user's variables, which therefore win. Numbers are hexadecimal. `docs/timing.md` gives the reasons.
const SETTINGS: [&CStr; 7] = [
    // golib shows Go the environment up to here.
    c"GOSHARP_LAUNCHER=",
    c"DOTNET_JitInlineBudget=60",
    c"DOTNET_JitMaxLocalsToTrack=1000",
    c"DOTNET_JitHostMaxSlabCache=0",
    c"DOTNET_GCWriteBarrier=3",
    c"DOTNET_GCgen0size=200000",
    c"DOTNET_GCGen1MaxBudget=400000",
];

const PATH_MAX: usize = 4096;
const RTLD_LAZY: c_int = 1;

type Text = *const c_char;
type FindHost = unsafe extern "C" fn(*mut c_char, *mut usize, *const Search) -> c_int;
type RunHost = unsafe extern "C" fn(c_int, *const Text, Text, Text, Text) -> c_int;

/// `get_hostfxr_parameters` of `nethost.h`.
#[repr(C)]
struct Search {
    size: usize,
    assembly: Text,
    root: Text,
}

#[link(name = "dl")]
#[link(name = "c")]
unsafe extern "C" {
    static mut environ: *mut Text;
    fn access(path: Text, mode: c_int) -> c_int;
    fn asprintf(result: *mut Text, format: Text, ...) -> c_int;
    fn calloc(count: usize, size: usize) -> *mut c_void;
    fn dirname(path: *mut c_char) -> *mut c_char;
    fn dlerror() -> Text;
    fn dlopen(path: Text, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: Text) -> *mut c_void;
    fn errx(code: c_int, format: Text, ...) -> !;
    fn realpath(path: Text, resolved: *mut c_char) -> *mut c_char;
    fn strdup(text: Text) -> *mut c_char;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn main(argc: c_int, argv: *const Text) -> c_int {
    // SAFETY: every text ends in a NUL and is never freed, and the two functions have the types of .NET's hosting headers.
    unsafe {
        let executable = realpath(c"/proc/self/exe".as_ptr(), null_mut());
        if executable.is_null() {
            errx(1, c"cannot find its own file: .NET needs /proc".as_ptr());
        }
        let assembly = beside(executable, black_box(&ASSEMBLY).as_ptr().cast());
        let find_host = function(beside(assembly, slots::NETHOST.as_ptr()), c"get_hostfxr_path");
        let find_host = core::mem::transmute::<*mut c_void, FindHost>(find_host);

        // The .NET that built the program, else that of DOTNET_ROOT, else the one that is installed.
        let root: Text = black_box(&RUNTIME).as_ptr().cast();
        let is_there = access(joined(root, c"host/fxr".as_ptr()), 0) == 0;
        let search = Search { size: size_of::<Search>(), assembly: null(), root: if is_there { root } else { null() } };
        let (mut host, mut room) = ([0; PATH_MAX], PATH_MAX);
        if find_host(host.as_mut_ptr(), &mut room, &search) != 0 {
            errx(1, c"needs .NET, which is not in %s: install it, or set DOTNET_ROOT".as_ptr(), root);
        }
        let run = core::mem::transmute::<*mut c_void, RunHost>(function(host.as_ptr(), c"hostfxr_main_startupinfo"));
        // It is ROOT/host/fxr/VERSION/libhostfxr.so.
        let root = dirname(dirname(dirname(dirname(host.as_mut_ptr()))));
        add_settings();
        run(argc, argv, executable, root, assembly)
    }
}

unsafe fn add_settings() {
    // SAFETY: the environment ends in a null, as does the longer one, and there is no other thread yet.
    unsafe {
        let mut count = 0;
        while !(*environ.add(count)).is_null() {
            count += 1;
        }
        let longer: *mut Text = calloc(count + SETTINGS.len() + 1, size_of::<Text>()).cast();
        longer.copy_from(environ, count);
        longer.add(count).copy_from(SETTINGS.map(CStr::as_ptr).as_ptr(), SETTINGS.len());
        environ = longer;
    }
}

/// A path that counts from the folder of a file, unless it is absolute.
unsafe fn beside(file: Text, path: Text) -> Text {
    // SAFETY: the caller passes C strings.
    unsafe { if *path == b'/' as c_char { path } else { joined(dirname(strdup(file)), path) } }
}

unsafe fn joined(folder: Text, name: Text) -> Text {
    let mut path = null();
    // SAFETY: the caller passes C strings.
    unsafe { asprintf(&mut path, c"%s/%s".as_ptr(), folder, name) };
    path
}

unsafe fn function(library: Text, name: &CStr) -> *mut c_void {
    // SAFETY: the caller passes C strings.
    unsafe {
        let library = dlopen(library, RTLD_LAZY);
        let function = if library.is_null() { library } else { dlsym(library, name.as_ptr()) };
        if function.is_null() {
            errx(1, c"%s".as_ptr(), dlerror());
        }
        function
    }
}

#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: the format is a C string, and takes no arguments.
    unsafe { errx(1, c"the launcher has a fault".as_ptr()) }
}
