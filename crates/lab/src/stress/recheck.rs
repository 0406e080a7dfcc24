//! The same search on changed files, as a repair needs it.

use super::hunt::Hunt;
use super::shrink::Counterexample;
use super::trial::{Rig, Trial};
use super::world::World;
use lookback_dbt::Files;
use lookback_sql::Result;

impl Hunt {
    /// A hunt on the project with these files in the place of its own. No history is played yet.
    ///
    /// The sources keep their roles and the runs their period, but histories follow the changed model's windows. Only
    /// the chosen faults are played, and it ends at the first failure, which is not shrunk. It fails if the files do
    /// not build.
    pub fn on_files(&self, files: Files) -> Result<Self> {
        let subject = self.rig.subject.with_files(files)?;
        let mut settings = self.settings.clone();
        (settings.run_every, settings.is_quick) = (Some(self.rig.world.period), true);
        let world = World::study(&subject, &settings, &self.rig.world.sources)?;
        let mut rig = Rig::new(subject, world)?;
        rig.clock_columns = self.rig.clock_columns.clone();
        Ok(Self::new(rig, &settings))
    }

    /// Whether this hunt's model is right throughout a history that broke another version of it.
    pub fn withstands(&self, known: &Counterexample) -> Result<bool> {
        Ok(matches!(self.rig.judge(&known.timeline)?, Trial::Survived(_) | Trial::Empty))
    }
}
