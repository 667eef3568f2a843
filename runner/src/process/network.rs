//! A Linux network namespace in which only the loopback interface exists.

use std::ffi::CStr;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use rustix::process::{getegid, geteuid};

/// Whether the kernel lets this user make such a namespace.
pub fn can_isolate() -> bool {
    static ALLOWED: LazyLock<bool> = LazyLock::new(|| {
        let mut probe = Command::new("/proc/self/exe");
        isolate(probe.arg("--version").stdout(Stdio::null()));
        probe.status().is_ok_and(|status| status.success())
    });
    *ALLOWED
}

/// Makes the command start in a namespace of its own, or not at all.
pub(super) fn isolate(command: &mut Command) {
    let [user, group] = [geteuid().as_raw(), getegid().as_raw()].map(|id| format!("{id} {id} 1"));
    let enter = move || {
        // Without the privilege, a user namespace lends it. The process keeps its own ids there.
        if unshare(libc::CLONE_NEWNET).is_err() {
            unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWNET)?;
            write(c"/proc/self/setgroups", "deny")?;
            write(c"/proc/self/uid_map", &user)?;
            write(c"/proc/self/gid_map", &group)?;
        }
        raise_loopback()
    };
    // SAFETY: the closure makes only system calls, and allocates nothing.
    unsafe { command.pre_exec(enter) };
}

fn unshare(namespaces: libc::c_int) -> io::Result<()> {
    // SAFETY: the call takes no pointer, and leaves the table of descriptors alone.
    checked(unsafe { libc::unshare(namespaces) }).map(drop)
}

fn write(path: &CStr, text: &str) -> io::Result<()> {
    // SAFETY: the path is a C string, and nothing else owns the new descriptor.
    let file = unsafe { OwnedFd::from_raw_fd(checked(libc::open(path.as_ptr(), libc::O_WRONLY))?) };
    rustix::io::write(file, text.as_bytes())?;
    Ok(())
}

fn raise_loopback() -> io::Result<()> {
    // SAFETY: nothing else owns the new descriptor, all zeros is a valid request, and the request outlives the call.
    unsafe {
        let socket = OwnedFd::from_raw_fd(checked(libc::socket(libc::AF_INET, libc::SOCK_DGRAM, 0))?);
        let mut request: libc::ifreq = std::mem::zeroed();
        request.ifr_name[..2].copy_from_slice(&b"lo".map(|byte| byte as libc::c_char));
        request.ifr_ifru.ifru_flags = libc::IFF_UP as libc::c_short;
        checked(libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS, &request)).map(drop)
    }
}

fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
