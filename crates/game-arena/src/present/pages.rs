//! The pages beside a run, and the requests that open them.

use reliquary_frontend_api::Page;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{forecast, last_fight, planner, recap, sandbox, sandbox::Sandbox};
use crate::rules::View;

/// Asks for a page.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "page", rename_all = "snake_case")]
pub(super) enum Request {
    /// The plan so far, which reaches the run only when it is saved.
    Planner {
        units: Vec<Id>,
    },
    Recap,
    Replay,
    /// `board` differs whenever the forecast would, so that frontends ask again.
    Forecast {
        board: String,
    },
    Suggest,
    Sandbox(Sandbox),
}

pub(super) fn page(view: View<'_>, request: &Value) -> Option<Page> {
    let last = view.run.last.as_ref();
    Some(match Request::deserialize(request).ok()? {
        Request::Planner { units } => planner::scene(view, &units).into(),
        Request::Recap => recap::scene(view, last?).into(),
        Request::Replay => last_fight::replay(view, last?).into(),
        Request::Forecast { .. } => forecast::widgets(view).into(),
        Request::Suggest => forecast::suggestion(view).into(),
        Request::Sandbox(request) => sandbox::page(view, last?, &request)?,
    })
}
