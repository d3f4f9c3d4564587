//! Runs ticks again for the Log and Trace tabs, and remembers the last one.

use std::rc::Rc;

use crate::pack::Problem;
use crate::script::WantedLines;
use crate::session::{Fork, Rerun, Revision, Session, Timeline, TracedCall};

#[derive(Default)]
pub struct Reruns {
    fork: Fork,
    last: Option<Rc<Rerun>>,
    /// A tick that could not be run, and why. Trying again in every frame might load the packs each time.
    refused: Option<(u64, Revision, String)>,
}

impl Reruns {
    pub fn get(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        tick: u64,
        with_reloads: bool,
    ) -> Result<Rc<Rerun>, String> {
        let fits = |last: &Rc<Rerun>| {
            last.tick == tick && last.is_current(timeline) && !(with_reloads && last.skips_reloads)
        };
        if let Some(last) = self.last.clone().filter(fits) {
            return Ok(last);
        }
        if tick > timeline.reached() {
            return Err("This tick has not been played yet.".to_owned());
        }
        match &self.refused {
            Some((own, revision, why)) if (*own, *revision) == (tick, timeline.revision()) => {
                Err(why.clone())
            }
            _ => match self.fork.rerun(timeline, real, tick, with_reloads) {
                Ok(rerun) => Ok(self.last.insert(rerun.into()).clone()),
                Err(problems) => {
                    Err(self.refused.insert((tick, timeline.revision(), say(&problems))).2.clone())
                }
            },
        }
    }

    pub fn trace(
        &mut self,
        timeline: &Timeline,
        real: &Session,
        rerun: &Rerun,
        wanted: WantedLines,
    ) -> Result<TracedCall, String> {
        self.fork.trace_call(timeline, real, rerun, wanted).map_err(|problems| say(&problems))
    }
}

fn say(problems: &[Problem]) -> String {
    format!("The tick cannot be run again: {}", problems.first().map_or("", |problem| &problem.message))
}
