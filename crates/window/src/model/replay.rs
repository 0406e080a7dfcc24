//! With a key, every window is replayed: a backdated version can lower the anchor, so a wider one may lose more.

use super::ranks::Ranks;
use super::versions::{ABSENT, Versions};
use super::{Loss, Model, Outcome, Repairs, Totals};

pub(crate) struct Replay(pub Versions);

/// How a replay ends.
struct Ending {
    rows_read: u64,
    repairs: Repairs,
    /// For each key that the table does not have right: its last version, and the one that the table has, if any.
    wrong: Vec<(u32, u32)>,
}

impl Replay {
    fn play(&self, window: i64, refresh_stride: Option<usize>) -> Ending {
        let Versions { schedule, keys, by_rank: versions, .. } = &self.0;
        // `unread` is what the source has and the table does not.
        let [mut source, mut unread, mut table] = [(); 3].map(|()| Ranks::new(versions.len()));
        let (mut in_source, mut in_table) = (vec![ABSENT; *keys], vec![ABSENT; *keys]);
        let (mut rows_read, mut repairs) = (0, Repairs::default());
        for run in 0..schedule.runs {
            for &rank in self.0.first_seen_by(run) {
                let replaced = std::mem::replace(&mut in_source[versions[rank as usize].key as usize], rank);
                if replaced != ABSENT {
                    source.remove(replaced as usize);
                    unread.remove(replaced as usize);
                }
                source.insert(rank as usize);
                unread.insert(rank as usize);
            }
            let least = match self.0.anchor(run, &mut table) {
                _ if run == 0 => 0,
                Some(anchor) => self.0.rank_from(anchor + schedule.rule.strictness() - window),
                None => versions.len(),
            };
            let mut write = |rank: usize| {
                let replaced = std::mem::replace(&mut in_table[versions[rank].key as usize], rank as u32);
                if replaced != ABSENT {
                    table.remove(replaced as usize);
                }
                table.insert(rank);
            };
            unread.drain_from(least, &mut write);
            if run > 0 {
                rows_read += source.count_from(least);
                if refresh_stride.is_some_and(|stride| run % stride == 0) {
                    repairs.refresh(unread.count_from(0), source.count_from(0));
                    unread.drain_from(0, &mut write);
                }
            }
        }
        let wrong: Vec<_> = in_source.into_iter().zip(in_table).filter(|(last, held)| last != held).collect();
        repairs.worst = repairs.worst.max(wrong.len() as u64);
        Ending { rows_read, repairs, wrong }
    }
}

impl Model for Replay {
    fn totals(&self) -> &Totals {
        &self.0.totals
    }

    fn outcome(&self, window: i64) -> Outcome {
        let ending = self.play(window, None);
        let (mut loss, mut held_amount) = (Loss::default(), 0);
        let mut missed_by_period = vec![0; self.0.schedule.periods];
        for (last, held) in ending.wrong {
            let last = &self.0.by_rank[last as usize];
            loss.add(last.amount);
            held_amount += self.0.by_rank.get(held as usize).map_or(0, |held| i128::from(held.amount));
            missed_by_period[self.0.schedule.period_of(last.run as usize)] += 1;
        }
        Outcome { loss, rows_read: ending.rows_read, net_error: Some(held_amount - loss.amount), missed_by_period }
    }

    fn monotone_loss(&self, _: i64) -> Option<Loss> {
        None
    }

    fn refresh(&self, window: i64, stride: usize) -> Option<Repairs> {
        Some(self.play(window, Some(stride)).repairs)
    }

    fn missed_rows(&self, window: i64) -> Vec<u32> {
        self.play(window, None).wrong.into_iter().map(|(last, _)| self.0.by_rank[last as usize].row).collect()
    }
}
