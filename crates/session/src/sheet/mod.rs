//! The printable sheet: a board, counters to cut out, and the rules in brief.
//!
//! The words come from the UI as a picture, set in the device's own fonts. So the page prints the
//! same everywhere and in any script, and the app carries no font.

mod layout;
mod lettering;
mod pdf;

use merels_rules::Rules;
use serde::Deserialize;

pub(crate) use layout::SheetLayout;
use lettering::Lettering;

use crate::Refusal;
use crate::command::Answer;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase")]
pub(crate) enum SheetCommand {
    /// Asks where everything goes, for the preview and the words.
    LayOut {
        rules: Rules,
        paper: Paper,
    },
    Print {
        rules: Rules,
        paper: Paper,
        title: String,
        lettering: Lettering,
    },
}

impl SheetCommand {
    pub(crate) fn answer(self) -> Result<Answer, Refusal> {
        Ok(match self {
            Self::LayOut { rules, paper } => {
                Answer::SheetLayout { layout: SheetLayout::of(rules, paper) }
            }
            Self::Print { rules, paper, title, lettering } => {
                let layout = SheetLayout::of(rules, paper);
                let cause = "the lettering does not fill its place on the sheet".to_owned();
                let ink = lettering
                    .packed_rows(layout.words.pixels)
                    .ok_or(Refusal::Malformed { cause })?;
                Answer::Pdf { bytes: pdf::write(&layout, &title, &ink) }
            }
        })
    }
}
