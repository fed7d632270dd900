//! Connection limits, and each connection's rate limit.

use std::{collections::HashMap, net::IpAddr, num::NonZeroU32, sync::Arc};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use http::HeaderMap;
use parking_lot::Mutex;

use super::{Limits, address};
use crate::net::Refusal;

/// The rate limit allows a burst of this many seconds' messages.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).expect("it is not zero");
/// How many connections over a limit are kept open to be sent a refusal. Any more are just closed.
pub(super) const MOST_BEING_REFUSED: usize = 256;
/// The same per address, so that one address cannot take all those slots.
const MOST_BEING_REFUSED_PER_ADDRESS: usize = 32;

pub(super) struct Gate {
    limits: Limits,
    admitted: Arc<Mutex<Count>>,
    being_refused: Arc<Mutex<Count>>,
}

#[derive(Default)]
struct Count {
    all: usize,
    by_source: HashMap<Source, usize>,
}

/// The key under which a connection is counted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Client(IpAddr),
    /// A trusted proxy, until its first request names the client.
    Proxy(IpAddr),
}

/// One connection. A proxy's connection counts for the client of its latest request.
pub(super) struct Peer {
    gate: Arc<Gate>,
    /// The peer, if it is a trusted proxy.
    proxy: Option<IpAddr>,
    visitor: Option<Arc<Visitor>>,
}

/// One client on one connection, which is counted until this is dropped.
pub(super) struct Visitor {
    source: Source,
    /// The limit that it exceeds.
    refusal: Option<Refusal>,
    /// Whether the connection is a proxy's, which may carry other clients later.
    pub(super) is_forwarded: bool,
    rate: DefaultDirectRateLimiter,
    counted_in: Arc<Mutex<Count>>,
}

impl Gate {
    pub(super) fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, admitted: Arc::default(), being_refused: Arc::default() })
    }

    /// `None` if the connection is to be closed with no response.
    pub(super) fn open(self: &Arc<Self>, peer: IpAddr) -> Option<Peer> {
        let is_trusted = address::is_trusted(peer, &self.limits.trusted_proxies);
        let source =
            if is_trusted { Source::Proxy(peer) } else { Source::Client(address::household(peer)) };
        let visitor = self.admit(source, false)?;
        let proxy = (is_trusted && visitor.refusal.is_none()).then_some(peer);
        Some(Peer { gate: self.clone(), proxy, visitor: Some(visitor) })
    }

    fn admit(&self, source: Source, is_forwarded: bool) -> Option<Arc<Visitor>> {
        let Limits { max_connections, max_connections_per_address, max_rate, .. } = self.limits;
        let most_each = match source {
            Source::Client(_) => max_connections_per_address,
            // A proxy carries many clients, but its idle connections must not fill the host.
            Source::Proxy(_) => max_connections_per_address.max(max_connections / 2),
        };
        let refusal = self.admitted.lock().add(source, max_connections, most_each).err();
        let counted_in = if refusal.is_some() {
            let mut count = self.being_refused.lock();
            count.add(source, MOST_BEING_REFUSED, MOST_BEING_REFUSED_PER_ADDRESS).ok()?;
            self.being_refused.clone()
        } else {
            self.admitted.clone()
        };
        let quota = Quota::per_second(max_rate).allow_burst(max_rate.saturating_mul(BURST_SECONDS));
        let rate = RateLimiter::direct(quota);
        Some(Arc::new(Visitor { source, refusal, is_forwarded, rate, counted_in }))
    }
}

impl Peer {
    pub(super) fn is_admitted(&self) -> bool {
        self.visitor.as_ref().is_some_and(|visitor| visitor.refusal.is_none())
    }

    /// Who has sent the request with `headers`. `None` if the connection is to be closed.
    pub(super) fn visitor_of(&mut self, headers: &HeaderMap) -> Option<Arc<Visitor>> {
        if let Some(proxy) = self.proxy {
            let forwarded = address::forwarded_for(headers);
            let source = Source::Client(address::household(forwarded.unwrap_or(proxy)));
            let is_same = self.visitor.as_ref().is_some_and(|last| last.source == source);
            // Each forwarded request resets the rate limit, as one address may be a whole school.
            if forwarded.is_some() || !is_same {
                // Release the previous client's slot before taking one for the next.
                self.visitor = None;
                self.visitor = self.gate.admit(source, forwarded.is_some());
            }
        }
        self.visitor.clone()
    }
}

impl Count {
    fn add(&mut self, source: Source, most: usize, most_each: usize) -> Result<(), Refusal> {
        if self.by_source.get(&source).is_some_and(|&count| count >= most_each) {
            return Err(Refusal::TooManyConnectionsFromAddress);
        }
        if self.all >= most {
            return Err(Refusal::TooManyConnections);
        }
        self.all += 1;
        *self.by_source.entry(source).or_default() += 1;
        Ok(())
    }

    fn remove(&mut self, source: Source) {
        self.all -= 1;
        if let Some(count @ 2..) = self.by_source.remove(&source) {
            self.by_source.insert(source, count - 1);
        }
    }
}

impl Visitor {
    pub(super) fn address(&self) -> IpAddr {
        let (Source::Client(address) | Source::Proxy(address)) = self.source;
        address
    }

    /// Counts one message or request, and says whether it may be answered.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.refusal.map_or_else(|| self.rate.check().map_err(|_| Refusal::TooFast), Err)
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        self.counted_in.lock().remove(self.source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_is_no_proxy_cannot_name_another_address() {
        let [proxy, stranger, named] = [1, 2, 3].map(|last| IpAddr::from([192, 0, 2, last]));
        let gate = Gate::new(Limits { trusted_proxies: vec![proxy], ..Limits::default() });
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", named.to_string().parse().unwrap());
        let counted_as = |peer| gate.open(peer).unwrap().visitor_of(&headers).unwrap().address();
        assert_eq!([proxy, stranger].map(counted_as), [named, stranger]);
    }

    #[test]
    fn by_default_a_school_gets_in_and_no_address_fills_the_host() {
        for peer in [[192, 0, 2, 1], [127, 0, 0, 2]] {
            let gate = Gate::new(Limits::default());
            let open = |peer: [u8; 4]| gate.open(peer.into()).filter(Peer::is_admitted);
            let held: Vec<Peer> = std::iter::from_fn(|| open(peer)).collect();
            // A browser opens six connections for the site, and one for the game.
            assert!(held.len() >= 300 * 7);
            assert!(open([192, 0, 2, 2]).is_some());
        }
    }
}
