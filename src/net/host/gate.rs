//! Counts the connections, and each one's messages.

use std::{collections::HashMap, net::IpAddr, num::NonZeroU32};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

use super::{Limits, limits};
use crate::{net::Refusal, solver::Shared};

/// A connection may use this many seconds' messages at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).expect("it is not zero");
/// How many connections past a limit are kept open at once, to be told so. Any more are closed.
pub(super) const MOST_BEING_REFUSED: usize = 256;
/// The same for one address, which must not take all of those places.
const MOST_BEING_REFUSED_PER_ADDRESS: usize = 32;

pub(super) struct Gate {
    limits: Limits,
    admitted: Shared<Count>,
    being_refused: Shared<Count>,
}

#[derive(Default)]
struct Count {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection, which is counted until this is dropped.
pub(super) struct Visitor {
    pub(super) address: IpAddr,
    /// The limit that it is past.
    pub(super) refusal: Option<Refusal>,
    rate: DefaultDirectRateLimiter,
    counted_in: Shared<Count>,
}

impl Gate {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, admitted: Shared::default(), being_refused: Shared::default() }
    }

    /// `None` if the connection is to be closed without a word.
    pub(super) fn admit(&self, peer: IpAddr) -> Option<Visitor> {
        let address = limits::household(peer);
        let Limits { max_connections, max_connections_per_address, max_rate, .. } = self.limits;
        let refusal =
            self.admitted.lock().add(address, max_connections, max_connections_per_address).err();
        let counted_in = if refusal.is_some() {
            let mut count = self.being_refused.lock();
            count.add(address, MOST_BEING_REFUSED, MOST_BEING_REFUSED_PER_ADDRESS).ok()?;
            self.being_refused.clone()
        } else {
            self.admitted.clone()
        };
        let quota = Quota::per_second(max_rate).allow_burst(max_rate.saturating_mul(BURST_SECONDS));
        Some(Visitor { address, refusal, rate: RateLimiter::direct(quota), counted_in })
    }
}

impl Count {
    fn add(&mut self, address: IpAddr, most: usize, most_each: usize) -> Result<(), Refusal> {
        if self.by_address.get(&address).is_some_and(|&count| count >= most_each) {
            return Err(Refusal::TooManyConnectionsFromAddress);
        }
        if self.all >= most {
            return Err(Refusal::TooManyConnections);
        }
        self.all += 1;
        *self.by_address.entry(address).or_default() += 1;
        Ok(())
    }

    fn remove(&mut self, address: IpAddr) {
        self.all -= 1;
        if let Some(count @ 2..) = self.by_address.remove(&address) {
            self.by_address.insert(address, count - 1);
        }
    }
}

impl Visitor {
    /// Counts one message or request, and says whether it may be answered.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.refusal.map_or_else(|| self.rate.check().map_err(|_| Refusal::TooFast), Err)
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        self.counted_in.lock().remove(self.address);
    }
}
