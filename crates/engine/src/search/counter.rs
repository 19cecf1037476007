//! Counts nodes and ends a search that is over its limits.

use std::time::Duration;

use crate::{Limits, Watch};

/// Asking the watch costs as much as several nodes, and far more in a browser.
const NODES_BETWEEN_POLLS: u64 = 256;

/// A search stops this long before its time limit, because a busy system may pause it just when
/// the answer is due. At most two fifths of a short limit are held back.
const MOVE_OVERHEAD: Duration = Duration::from_millis(20);

/// The search ran out of time or nodes, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

pub(crate) struct NodeCounter<'a> {
    watch: &'a dyn Watch,
    nodes: u64,
    next_poll: u64,
    /// `None` while only a cancellation may stop the search.
    limits: Option<Limits>,
}

impl<'a> NodeCounter<'a> {
    pub(crate) fn new(watch: &'a dyn Watch) -> Self {
        Self { watch, nodes: 0, next_poll: 0, limits: None }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// From now on, stops at this many percent of the time and nodes in `limits`.
    pub(crate) fn set_limits(&mut self, limits: Limits, percent: u32) {
        self.limits = Some(Limits {
            time: limits.time.map(|time| {
                ((time - MOVE_OVERHEAD.min(time / 5 * 2)) / 100).saturating_mul(percent)
            }),
            nodes: limits.nodes.map(|nodes| nodes.saturating_mul(percent.into()) / 100),
            ..limits
        });
        self.poll_soon();
    }

    /// Counts a node, or stops the search if a limit has been reached.
    #[inline(always)]
    pub(crate) fn visit(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.count();
        Ok(())
    }

    /// Counts a node without checking the limits.
    #[inline(always)]
    pub(crate) fn count(&mut self) {
        self.nodes += 1;
    }

    /// Polls the watch before the next node, because this one takes long.
    #[inline]
    pub(crate) fn poll_soon(&mut self) {
        self.next_poll = self.nodes;
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let most_nodes = self.limits.and_then(|limits| limits.nodes).unwrap_or(u64::MAX);
        let is_late = |limits: Limits| {
            self.watch.hurried() || self.watch.elapsed() >= limits.time.unwrap_or(Duration::MAX)
        };
        if self.nodes >= most_nodes || self.watch.cancelled() || self.limits.is_some_and(is_late) {
            return Err(Stopped);
        }
        self.next_poll = most_nodes.min(self.nodes + NODES_BETWEEN_POLLS);
        Ok(())
    }
}
