//! What the page is told about how the run is doing.

use serde::Serialize;
use tsify::Tsify;

use super::run::Run;
use crate::inspect::{Findings, Survey, Trouble, diagnose, remedy};
use crate::job::{HasTime, Job};
use crate::settings::Setting;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    pub findings: &'a Findings,
    #[tsify(type = "Trouble | null")]
    pub trouble: Option<Trouble>,
    /// The settings that would help.
    pub remedy: Vec<Setting>,
    /// The count of edits that the findings are from.
    pub edits: u32,
    /// Counts the times that the set of misclassified points has changed.
    pub mistakes_version: u32,
}

#[derive(Default)]
pub struct Reporter {
    /// The survey under way, with the count of edits at which it began.
    survey: Option<(Survey, u32)>,
    findings: Findings,
    /// The count of edits that the findings are from.
    edits: Option<u32>,
    mistakes_version: u32,
}

impl Reporter {
    /// Surveys the run until the deadline, and reports if that is done.
    /// A survey that only training has outdated is still finished, or a large network would never get one.
    pub fn report(&mut self, run: &Run, edits: u32, has_time: HasTime) -> Option<Report<'_>> {
        let under_way = self.survey.take().filter(|&(_, begun)| begun == edits);
        let mut survey = under_way.map_or_else(|| Survey::new(run.playground()), |(survey, _)| survey);
        if !survey.run(has_time) {
            self.survey = Some((survey, edits));
            return None;
        }
        let findings = survey.findings();
        self.mistakes_version += u32::from(findings.wrong != self.findings.wrong);
        (self.findings, self.edits) = (findings, Some(edits));
        let trouble = diagnose(run.playground().trainer(), run.history(), &self.findings);
        let remedy = trouble.map_or(Vec::new(), |trouble| remedy(trouble, run.playground()));
        Some(Report {
            remedy,
            findings: &self.findings,
            trouble,
            edits,
            mistakes_version: self.mistakes_version,
        })
    }

    pub fn findings_at(&self, edits: u32) -> Option<&Findings> {
        (self.edits == Some(edits)).then_some(&self.findings)
    }

    /// Of the last report.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Whether each row is misclassified. An untrained network's mistakes mean nothing, nor do those on other rows.
    pub fn mistakes(&self, run: &Run) -> &[bool] {
        let wrong = &self.findings.wrong;
        if !run.progress().is_at_start() && wrong.len() == run.playground().dataset().len() {
            wrong
        } else {
            &[]
        }
    }
}
