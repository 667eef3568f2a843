//! The processes below this one, whatever their group or session.

use procfs::process::{Stat, all_processes};
use rustix::process::{Pid, Signal, getpid, kill_process};

pub fn resident_bytes() -> u64 {
    all().iter().map(|process| process.rss).sum::<u64>() * procfs::page_size()
}

/// Kills them, and counts those that were running.
pub fn kill() -> usize {
    let all = all();
    for pid in all.iter().filter_map(|process| Pid::from_raw(process.pid)) {
        // It may have ended by itself since it was listed.
        let _ = kill_process(pid, Signal::KILL);
    }
    all.iter().filter(|process| process.state != 'Z').count()
}

fn all() -> Vec<Stat> {
    let processes = all_processes().into_iter().flatten();
    let mut others: Vec<_> = processes.filter_map(|process| process.ok()?.stat().ok()).collect();
    let (mut found, mut parents) = (Vec::new(), vec![getpid().as_raw_nonzero().get()]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.ppid == parent) {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}
