//! Times a whole program, from its start to its end.

use gosharp_reports::{Exit, Timing};

use super::contenders::{Contenders, Side};
use crate::error::Result;
use crate::harness::{Job, Sides};

pub async fn program(sides: &Sides, job: &Job, rounds: usize) -> Result<Timing> {
    let mut timing = Timing { name: job.case.name.clone(), ..Timing::default() };
    let contenders = match Contenders::build(sides, job).await? {
        Ok(contenders) => contenders,
        Err(why) => return Ok(Timing { failure: Some(why), ..timing }),
    };
    let (mut peaks, mut expected) = ([0; 2], None);
    for (side, executable) in (0..rounds).flat_map(|_| contenders.all()) {
        let (output, usage) = sides.child(job, executable, sides.settings.program_limits())?.measure().await?;
        let failure = if output.exit != Exit::Code(0) {
            Some(format!("{}: {}\n{}", side.name(), output.exit, output.stderr))
        } else {
            let differs = *expected.get_or_insert_with(|| output.stdout.clone()) != output.stdout;
            differs.then(|| format!("{}: stdout differs from that of Go's first run", side.name()))
        };
        if failure.is_some() {
            return Ok(Timing { failure, ..timing });
        }
        side.samples(&mut timing).push(usage.time.as_nanos() as f64);
        if side != Side::Assembly {
            peaks[side as usize] = peaks[side as usize].max(usage.peak_bytes);
        }
    }
    Ok(Timing { peak_bytes: Some(peaks), ..timing })
}
