//! The one step that a student should take next.

use super::findings::{FeatureVerdict, Finding, NotJudged, Report, Status};

impl Report {
    /// Puts first the findings whose features come first in `order`, the one in which they can be built.
    pub fn sort_findings(&mut self, order: &[usize]) {
        let place = |finding: &Finding| order.iter().position(|number| finding.features.contains(number));
        self.findings.sort_by_cached_key(place);
    }

    /// One sentence. There is none if all is met.
    pub fn next(&self) -> Option<String> {
        if let Some(first) = self.findings.iter().find(|finding| finding.status == Status::Fail) {
            return Some(step_for(first));
        }
        let NotJudged { what, reason, .. } = self.not_judged.iter().find(|one| self.holds_back(one))?;
        Some(format!("Look at what we could not judge ({what}): {}.", first_sentence(reason)))
    }

    /// Whether some feature has no verdict for this reason.
    pub fn holds_back(&self, not_judged: &NotJudged) -> bool {
        not_judged.features.iter().any(|&number| self.verdict(number) == FeatureVerdict::NotJudged)
    }
}

fn step_for(finding: &Finding) -> String {
    match (&finding.unwritten, &finding.at) {
        (Some(unwritten), _) => unwritten.task.clone(),
        (None, Some(at)) if finding.is_compile_error => format!("Fix {at}, so that the program compiles."),
        (None, _) => {
            let mut letters = first_sentence(&finding.text).chars();
            let first = String::from_iter(letters.next().into_iter().flat_map(char::to_lowercase));
            format!("Fix this fault: {first}{}.", letters.as_str())
        }
    }
}

/// Without its full stop. One inside a quotation of the program's words ends no sentence.
fn first_sentence(text: &str) -> &str {
    let mut ends = text.match_indices(". ").map(|(end, _)| end);
    let end = ends.find(|&end| text[..end].matches('"').count().is_multiple_of(2));
    end.map_or(text.trim_end_matches('.'), |end| &text[..end])
}
