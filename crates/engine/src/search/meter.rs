//! Counts nodes and ends a search that is over its limits.

use std::time::Duration;

use crate::{Limits, Watch};

/// Asking the watch costs as much as several nodes, and far more in a browser.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// Held back from a time, but never more than two fifths of it: a busy system may pause the
/// search this long just when the answer is due.
const RESERVE: Duration = Duration::from_millis(20);

/// The search ran out of time or nodes, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

pub(crate) struct Meter<'a> {
    watch: &'a dyn Watch,
    nodes: u64,
    next_look: u64,
    /// `None` while only a cancellation may stop the search.
    limits: Option<Limits>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(watch: &'a dyn Watch) -> Self {
        Self { watch, nodes: 0, next_look: 0, limits: None }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// From now on, stops at this many percent of the time and nodes in `limits`.
    pub(crate) fn enforce(&mut self, limits: Limits, percent: u32) {
        self.limits = Some(Limits {
            time: limits
                .time
                .map(|time| ((time - RESERVE.min(time / 5 * 2)) / 100).saturating_mul(percent)),
            nodes: limits.nodes.map(|nodes| nodes.saturating_mul(percent.into()) / 100),
            ..limits
        });
        self.look_soon();
    }

    /// Counts a node, if there is room for one.
    #[inline(always)]
    pub(crate) fn visit(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_look {
            self.look()?;
        }
        self.count();
        Ok(())
    }

    /// Counts a node that is visited in any case.
    #[inline(always)]
    pub(crate) fn count(&mut self) {
        self.nodes += 1;
    }

    /// Looks at the watch before the next node, because this one takes long.
    #[inline]
    pub(crate) fn look_soon(&mut self) {
        self.next_look = self.nodes;
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stopped> {
        let most_nodes = self.limits.and_then(|limits| limits.nodes).unwrap_or(u64::MAX);
        let is_late = |limits: Limits| {
            self.watch.hurried() || self.watch.elapsed() >= limits.time.unwrap_or(Duration::MAX)
        };
        if self.nodes >= most_nodes || self.watch.cancelled() || self.limits.is_some_and(is_late) {
            return Err(Stopped);
        }
        self.next_look = most_nodes.min(self.nodes + NODES_BETWEEN_LOOKS);
        Ok(())
    }
}
