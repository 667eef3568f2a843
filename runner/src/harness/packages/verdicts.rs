//! Pairs the two sides' verdicts, and retries those that differ.

use std::collections::BTreeSet;

use gosharp_reports::{Corpus, Detail, Failure, Package, Stage, Verdict};
use tokio::sync::OnceCell;

use super::names::{adopt_addresses, adopt_changing_numbers};
use super::rounds::Account;
use super::suite::Suite;
use crate::error::{Error, Result};
use crate::harness::{Job, Sides, TestFlags, failure};
use crate::process::can_isolate;

pub async fn compare(sides: &Sides, job: &Job) -> Result<(Detail, Option<Failure>)> {
    let (verdicts, failure) = judge(sides, job).await?;
    Ok((Detail::Package(Package { verdicts }), failure))
}

async fn judge(sides: &Sides, job: &Job) -> Result<(Vec<Verdict>, Option<Failure>)> {
    let (settings, corpus) = (&sides.settings, job.case.corpus);
    let mut is_short = settings.is_short(corpus);
    if corpus == Corpus::Std && !(is_short && can_isolate()) && imports_net(sides, job).await? {
        if !can_isolate() {
            return Ok((Vec::new(), Some(failure::no_namespace())));
        }
        // The long tests of these packages call hosts on the internet.
        is_short = true;
    }
    let run = settings.tests.for_executable().into_iter();
    let suite = Suite { sides, job, flags: run.chain(is_short.then(|| "-test.short".to_owned())).collect() };

    let go_build = OnceCell::new();
    let run_go = async |except| -> Result<Result<Account, String>> {
        Ok(match go_build.get_or_try_init(|| sides.go.tests(&job.target, &job.case.name)).await? {
            Ok(executable) => Ok(suite.run(&executable.path, except).await?),
            Err(errors) => Err(errors.clone()),
        })
    };
    // As in Go, -count asks for a real run, and the tests' own flags may have any effect.
    let TestFlags { count, skip, arguments, .. } = &settings.tests;
    let source = job.source.filter(|_| count.is_none() && skip.is_none() && arguments.is_empty());
    let kept = sides.go.kept(source, &format!("{:?} {:?}", suite.flags, settings.test_limits()))?;
    let go = match kept.get() {
        Some(account) => account,
        None => match run_go(BTreeSet::new()).await? {
            Ok(account) => kept.set(&account).map(|()| account)?,
            Err(errors) => return Ok((Vec::new(), Some(failure::of_go_build(&errors)))),
        },
    };
    if let Some(output) = go.failure.as_ref().filter(|_| go.tests.is_empty()) {
        kept.forget()?;
        return Ok((Vec::new(), Some(Failure::new(Stage::Run, format!("Go's own tests do not start: {output}")))));
    }

    let program = match sides.csharp.test(&job.target).await {
        Ok(program) => program.ok_or_else(|| Error::user(format_args!("{} no longer has tests", job.case.name)))?,
        Err(error) => return Ok((pair(&go, &Account::default()), Some(failure::of_build(error)?))),
    };
    let mut csharp = suite.run(&program.executable, BTreeSet::new()).await?;
    adopt_addresses(&go, &mut csharp);
    let mut verdicts = pair(&go, &csharp);

    let top_levels = |differing: bool| -> BTreeSet<_> {
        let chosen = verdicts.iter().filter(|verdict| (verdict.go != verdict.csharp) == differing);
        chosen.map(|verdict| verdict.top_level().to_owned()).collect()
    };
    let (doubtful, settled) = (top_levels(true), &top_levels(false) - &top_levels(true));
    if settings.retry && !doubtful.is_empty() && !csharp.tests.is_empty() {
        let mut csharp_again = suite.run(&program.executable, settled.clone()).await?;
        let mut go_again = run_go(settled).await?.map_err(Error::user)?;
        adopt_changing_numbers(&go, &mut go_again, [&mut csharp, &mut csharp_again]);
        verdicts = pair(&go, &csharp);
        for verdict in verdicts.iter_mut().filter(|verdict| verdict.go != verdict.csharp) {
            let status = |account: &Account| account.tests.get(&verdict.name).and_then(|entry| entry.status);
            let go_changed = status(&go_again) != verdict.go;
            // Failing in another way is still failing.
            verdict.flaky = go_changed || status(&csharp_again) == verdict.go;
            if go_changed {
                kept.forget()?;
            }
        }
    }
    let failure = csharp.failure.filter(|_| go.failure.is_none());
    Ok((verdicts, failure.map(|output| Failure::new(Stage::Run, output))))
}

fn pair(go: &Account, csharp: &Account) -> Vec<Verdict> {
    let names: BTreeSet<_> = go.tests.keys().chain(csharp.tests.keys()).collect();
    let verdict = |name: &String| {
        let entries = [go, csharp].map(|account| account.tests.get(name));
        let [go_status, csharp_status] = entries.map(|entry| entry?.status);
        let matches = go_status == csharp_status && go_status.is_some();
        let [go_output, csharp_output] =
            entries.map(|entry| entry.filter(|_| !matches).map(|entry| entry.output.clone()).unwrap_or_default());
        let flaky = matches && csharp.unsettled.contains(name);
        Verdict {
            name: name.clone(),
            go: go_status,
            csharp: csharp_status,
            flaky,
            disclosed: false,
            go_output,
            csharp_output,
        }
    };
    names.into_iter().map(verdict).collect()
}

async fn imports_net(sides: &Sides, job: &Job) -> Result<bool> {
    let mut command = sides.go.command(&job.dir, "list", ["-e", "-test", "-deps"]);
    command.arg(&job.case.name);
    let listing = sides.go.run(command).await?.map_err(Error::user)?;
    Ok(String::from_utf8_lossy(&listing).lines().any(|line| line.split(' ').next() == Some("net")))
}
