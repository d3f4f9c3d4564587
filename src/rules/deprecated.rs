//! The names that some methods had in release 1.

use std::rc::Rc;

use super::{Game, StatBreakdown};
use crate::sim::LevelPlan;

impl Game {
    #[deprecated = "use `level_preview`"]
    pub fn showing(&self, plan: Rc<LevelPlan>) -> Self {
        self.level_preview(plan)
    }

    #[deprecated = "use `stat_breakdowns`"]
    pub fn explain_stats(&self) -> Vec<StatBreakdown> {
        self.stat_breakdowns()
    }
}
