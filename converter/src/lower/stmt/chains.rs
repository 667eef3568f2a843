//! Chains of tests, and jump tables. The C# compiler's time grows with the square of either, so long ones are cut up.
//!
//! ```text
//! if a { … } else if b { … }      if (a) { …; goto done_; }  if (b) { …; goto done_; }  done_: ;
//! switch n { case 1: …; … }       switch (n) { case 1: …; default: goto rest_; }  goto done_;  rest_: ;  switch (n) …
//! ```

use crate::cs::{self, Section, ends_in_jump};
use crate::lower::Lower;
use crate::tree::*;

/// The most links or cases that stay one statement.
pub(super) const LONGEST: usize = 256;

/// One branch of a chain: the statements that its test needs, the test, and the body.
pub(super) struct Link(pub Vec<cs::Stmt>, pub cs::Expr, pub Vec<cs::Stmt>);

impl<'a> Lower<'a> {
    /// An `if` after its init statement, with each `else if` that has none.
    pub(super) fn if_statement(&mut self, condition: &'a Expr, then: &'a [Stmt], mut otherwise: &'a [Stmt]) {
        let mut branches = vec![(self.pos, condition, then)];
        while let [Stmt { pos, kind: StmtKind::If { init, condition, then, otherwise: rest } }] = otherwise
            && init.is_empty()
        {
            branches.push((*pos, condition, then));
            otherwise = rest;
        }
        let mut links = vec![];
        for (pos, condition, then) in branches {
            self.pos = pos;
            let (first, test) = self.collect(|lower| lower.whole_raw(condition));
            links.push((pos, Link(first, test, self.body(then))));
        }
        self.pos = links[0].0;
        let default = self.body(otherwise);
        self.chain_at(links, default);
    }

    pub(super) fn chain(&mut self, links: Vec<Link>, default: Vec<cs::Stmt>) {
        if links.is_empty() {
            return self.emit(cs::StmtKind::Block(default));
        }
        self.chain_at(links.into_iter().map(|link| (self.pos, link)).collect(), default);
    }

    fn chain_at(&mut self, links: Vec<(Pos, Link)>, default: Vec<cs::Stmt>) {
        if links.len() <= LONGEST {
            let stmts = links.into_iter().rfold(default, |otherwise, (pos, Link(mut first, test, body))| {
                first.push(cs::Stmt { pos, kind: cs::StmtKind::If(test, body, otherwise) });
                first
            });
            return self.out.extend(stmts);
        }
        let done = self.fresh("done");
        for (pos, Link(first, test, mut body)) in links {
            if !ends_in_jump(&body) {
                body.push(cs::Stmt { pos, kind: cs::StmtKind::Goto(done.clone()) });
            }
            self.out.extend(first);
            self.out.push(cs::Stmt { pos, kind: cs::StmtKind::If(test, body, vec![]) });
        }
        self.emit(cs::StmtKind::Block(default));
        self.emit(cs::StmtKind::Label(done));
    }

    /// Emits a switch. Each run is sections that fall through to one another, and so must stay together.
    pub(super) fn switch_of(&mut self, tag: cs::Expr, mut runs: Vec<Vec<Section>>) {
        let cases = |run: &[Section]| run.iter().map(|section| section.labels.len()).sum::<usize>();
        if runs.iter().map(|run| cases(run)).sum::<usize>() <= 2 * LONGEST {
            return self.emit(cs::StmtKind::Switch(tag, runs.into_iter().flatten().collect()));
        }
        runs.sort_by_key(|run| run.iter().any(|section| section.labels.is_empty()));
        let (tag, done, mut sections) = (self.temp(tag), self.fresh("done"), vec![]);
        for run in runs {
            if cases(&sections) >= LONGEST {
                let rest = self.fresh("rest");
                sections.push(Section { labels: vec![], body: vec![self.at_pos(cs::StmtKind::Goto(rest.clone()))] });
                self.emit(cs::StmtKind::Switch(tag.clone(), std::mem::take(&mut sections)));
                self.emit(cs::StmtKind::Goto(done.clone()));
                self.emit(cs::StmtKind::Label(rest));
            }
            sections.extend(run);
        }
        self.emit(cs::StmtKind::Switch(tag, sections));
        self.emit(cs::StmtKind::Label(done));
    }
}
