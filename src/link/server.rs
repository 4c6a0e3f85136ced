//! Sockets and a clock for a hub. One thread sees to them all, and waits for none.

use super::wire::Wire;
use super::{ClientId, Hub, JoinCode, Outbound, Turn};
use crate::formats::protocol::{Presence, Reason};
use crate::locale::{Message, msg};
use crate::mind::Tick;
use mio::net::TcpListener;
use mio::{Events, Interest, Poll, Token};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const LISTENER: Token = Token(0);
/// A client is slow once this many bytes are waiting for it, besides what a newcomer is sent.
const BACKLOG: usize = 16 << 20;
/// Those that are being closed count too.
const MOST_SOCKETS: usize = 512;
/// How long one who is cut off has to read why.
const PARTING: Duration = Duration::from_secs(2);
/// How often patience and the order to stop are looked at.
const WATCH: Duration = Duration::from_millis(50);
/// A world that has fallen further behind the clock than this does not race to catch up.
const LONGEST_LAG: Duration = Duration::from_secs(1);

pub struct Server {
    hub: Hub,
    listener: TcpListener,
    address: SocketAddr,
    poll: Poll,
    wires: BTreeMap<ClientId, Wire>,
    stops: Arc<AtomicBool>,
}

/// What whoever runs a server is told.
pub enum Notice<'a> {
    Turn(&'a Turn),
    /// A client has come or gone.
    Presence(&'a Presence, Option<&'a Message>),
}

/// A server on a thread of its own, which closes when this is dropped.
pub struct Hosting {
    /// For a client on this computer, and for those on others.
    pub here: SocketAddr,
    pub elsewhere: Vec<SocketAddr>,
    pub code: Option<JoinCode>,
    stops: Arc<AtomicBool>,
}

impl Server {
    /// On any address but loopback, a hub that has no join code is given one.
    pub fn bind(mut hub: Hub, address: SocketAddr) -> Result<Self, Message> {
        if !address.ip().is_loopback() && hub.terms.code.is_none() {
            hub.terms.code = Some(JoinCode::draw()?);
        }
        let listen = || {
            let (mut listener, poll) = (TcpListener::bind(address)?, Poll::new()?);
            poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
            let (wires, stops) = Default::default();
            Ok(Self { address: listener.local_addr()?, hub, listener, poll, wires, stops })
        };
        listen().map_err(|error: io::Error| {
            msg!("link-cannot-listen", address = address.to_string(), cause = error.to_string())
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn hub(&self) -> &Hub {
        &self.hub
    }

    pub fn spawn(mut self) -> Hosting {
        let (ip, port) = (self.address.ip(), self.address.port());
        let (here, elsewhere): (IpAddr, Vec<IpAddr>) = match ip {
            IpAddr::V4(_) if ip.is_unspecified() => {
                (Ipv4Addr::LOCALHOST.into(), own_addresses(true))
            }
            IpAddr::V6(_) if ip.is_unspecified() => {
                (Ipv6Addr::LOCALHOST.into(), own_addresses(false))
            }
            _ => (ip, Vec::from_iter(Some(ip).filter(|it| !it.is_loopback()))),
        };
        let (code, stops) = (self.hub.terms.code.clone(), self.stops.clone());
        // Its clients are how the app learns that it has failed.
        std::thread::spawn(move || self.run(|_, _| ControlFlow::Continue(())));
        let elsewhere = elsewhere.into_iter().map(|ip| (ip, port).into()).collect();
        Hosting { here: (here, port).into(), elsewhere, code, stops }
    }

    /// Until the run is over, or `observe` breaks it off.
    pub fn run(
        &mut self,
        mut observe: impl FnMut(&Hub, Notice<'_>) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let period = self
            .hub
            .terms
            .speed
            .map_or(Duration::ZERO, |speed| Duration::from_secs_f64(Tick(1).seconds() / speed));
        let (began, mut due, mut events, mut is_open) =
            (Instant::now(), Duration::ZERO, Events::with_capacity(MOST_SOCKETS), true);
        while is_open || !self.wires.is_empty() {
            let wait = match self.wires.values().any(|it| it.is_readable) {
                true => Duration::ZERO,
                false if is_open && self.hub.is_ready() => {
                    due.saturating_sub(began.elapsed()).min(WATCH)
                }
                false => WATCH,
            };
            match self.poll.poll(&mut events, Some(wait)) {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            for event in &events {
                self.wires
                    .get_mut(&ClientId(event.token().0 as u64))
                    .into_iter()
                    .for_each(|it| it.is_readable = true);
            }
            let now = began.elapsed();
            if is_open {
                self.accept(now);
            }
            self.read(now);
            self.hub.expire(now);
            let mut stops = self.stops.load(Ordering::Relaxed);
            if !self.hub.is_ready() {
                due = now + period;
            } else if is_open && due <= now {
                due = due.max(now.saturating_sub(LONGEST_LAG)) + period;
                let turn = self.hub.tick(now);
                stops |= observe(&self.hub, Notice::Turn(&turn)).is_break();
            }
            for (presence, detail) in std::mem::take(&mut self.hub.news).iter().filter(|_| is_open)
            {
                stops |= observe(&self.hub, Notice::Presence(presence, detail.as_ref())).is_break();
            }
            if is_open && (stops || self.hub.is_over()) {
                self.hub.close(if self.hub.is_over() { Reason::Over } else { Reason::Closed });
                is_open = false;
            }
            self.write();
        }
        Ok(())
    }

    fn accept(&mut self, now: Duration) {
        // A failure here is one client's, or a want of sockets that will pass.
        for (mut stream, _) in std::iter::from_fn(|| self.listener.accept().ok()).take(MOST_SOCKETS)
        {
            if self.wires.len() < MOST_SOCKETS {
                let id = self.hub.connect(now);
                match self.poll.registry().register(
                    &mut stream,
                    Token(id.0 as usize),
                    Interest::READABLE | Interest::WRITABLE,
                ) {
                    Ok(()) => _ = self.wires.insert(id, Wire::new(stream)),
                    Err(_) => self.hub.dismiss(id, Reason::Lost, None),
                }
            }
        }
    }

    fn read(&mut self, now: Duration) {
        for (&id, wire) in self.wires.iter_mut().filter(|(_, it)| it.is_readable) {
            if let Err(reason) = wire.read(|line| self.hub.receive(id, line, now)) {
                self.hub.dismiss(id, reason, None);
            }
        }
    }

    fn write(&mut self) {
        for outbound in self.hub.outbound() {
            let (Outbound::Line(id, line) | Outbound::Farewell(id, _, line)) = &outbound;
            let Some(wire) = self.wires.get_mut(id) else { continue };
            match outbound {
                Outbound::Farewell(_, Reason::Over, _) => {
                    wire.close_within(self.hub.terms.patience)
                }
                Outbound::Farewell(_, reason, _) => {
                    if matches!(reason, Reason::Slow | Reason::Silent | Reason::Flooding) {
                        wire.forget_backlog();
                    }
                    wire.close_within(PARTING);
                }
                Outbound::Line(..) => {}
            }
            wire.push(line);
        }
        for (&id, wire) in &mut self.wires {
            let is_slow = wire.backlog() > BACKLOG + self.hub.briefing_size();
            wire.flush()
                .err()
                .or(is_slow.then_some(Reason::Slow))
                .into_iter()
                .for_each(|reason| self.hub.dismiss(id, reason, None));
        }
        self.wires.retain(|_, wire| !wire.is_finished());
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.stops.store(true, Ordering::Relaxed);
    }
}

fn own_addresses(is_v4: bool) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    interfaces.map(|it| it.ip()).filter(|ip| !ip.is_loopback() && ip.is_ipv4() == is_v4).collect()
}
