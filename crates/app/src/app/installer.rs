//! Copies looks into the user's folder, and asks first if a name is taken.

use ttt3d_engine::Stop;
use ttt3d_skin::{Installation, Look, Package};

use super::context::Context;
use super::dialog::Question;
use super::job::Job;
use super::job_context::JobContext;
use super::name_clash::NameClash;
use super::scheduler::{JobQueue, Jobs};

#[derive(Default)]
pub struct Installer {
    checks: JobQueue<FindRivals>,
    copies: JobQueue<CopyPackage>,
}

impl Installer {
    /// The installer does not wait for the answer to its question, so it is not busy meanwhile.
    pub fn is_busy(&self) -> bool {
        !self.checks.is_empty() || !self.copies.is_empty()
    }

    /// Does nothing while the installer is busy, so that a double click makes one copy.
    pub fn install(&mut self, package: Package) {
        if !self.is_busy() {
            self.checks.push(FindRivals(package));
        }
    }

    /// A new look whose name is taken gets a number.
    pub fn keep_both(&mut self, clash: NameClash) {
        self.copies.push(CopyPackage { package: clash.package, replaced: Vec::new() });
    }

    pub fn replace_rivals(&mut self, clash: NameClash) {
        let replaced = clash.own_rivals();
        self.copies.push(CopyPackage { package: clash.package, replaced });
    }

    pub fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) -> Option<Installation> {
        if let Some(clash) = jobs.finish_next(&mut self.checks) {
            if clash.pairs().is_empty() {
                self.keep_both(clash);
            } else if clash.pairs().iter().all(|(new, rival)| new.is_update_of(rival)) {
                cx.ask(Question::Update(clash));
            } else {
                cx.ask(Question::KeepBoth(clash));
            }
        }
        jobs.finish_next(&mut self.copies)
    }
}

#[derive(Debug, PartialEq)]
pub struct FindRivals(Package);

impl Job for FindRivals {
    type Output = NameClash;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(NameClash)) {
        let rivals = context.dirs.library().rivals_of(&self.0);
        report(NameClash { package: self.0.clone(), rivals });
    }
}

#[derive(Debug, PartialEq)]
pub struct CopyPackage {
    package: Package,
    /// For each of the package's looks, the one that makes way for it.
    replaced: Vec<Option<Look>>,
}

impl Job for CopyPackage {
    type Output = Installation;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Installation)) {
        report(context.dirs.library().install_package(&self.package, &self.replaced));
    }
}
