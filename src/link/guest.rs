//! A connection to a host, on threads of its own. It answers each tick as it comes.

use crate::formats::protocol::{self, Form, Hello, LONGEST, Reason, Report, Request, USUAL_PORT};
use crate::locale::{Message, msg, plain_digits};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;

/// For a host to answer, and for one whose world has started to say anything.
const CONNECTING: Duration = Duration::from_secs(8);
const SILENCE: Duration = Duration::from_secs(30);
/// While so many reports are waiting no more are read, and the host will find this client slow.
const MOST_WAITING: usize = 20_000;

/// It says goodbye when it is dropped.
pub struct Guest {
    requests: Sender<Request>,
    reports: Receiver<Result<Report, Message>>,
}

impl Guest {
    /// `address` is a name or a number, with a port unless that is the usual one. `wake` is called when there is news.
    pub fn join(address: &str, hello: Hello, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, outgoing), (incoming, reports)) =
            (mpsc::channel(), mpsc::sync_channel(MOST_WAITING));
        let (guest, address) =
            (Self { requests: requests.clone(), reports }, plain_digits(address.trim()));
        guest.send(Request::Hello(hello));
        std::thread::spawn(move || {
            let cannot_reach = |error: io::Error| {
                msg!("link-cannot-reach", address = &address, cause = error.to_string())
            };
            let outcome =
                connect(&address).and_then(|it| Ok((it.try_clone()?, it))).map_err(cannot_reach);
            let outcome = outcome.and_then(|(out, stream)| {
                std::thread::spawn(move || write(out, &outgoing));
                read(&stream, &requests, &incoming, &wake)
            });
            // If nobody is listening, there is nobody to tell.
            let _ = outcome.map_err(|reason| incoming.send(Err(reason)));
            wake();
        });
        guest
    }

    pub fn send(&self, request: Request) {
        // If the connection has ended, that is among the reports.
        let _ = self.requests.send(request);
    }

    /// The next, if it has come. An error is the last.
    pub fn report(&self) -> Option<Result<Report, Message>> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.send(Request::Bye {});
    }
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let all: Vec<SocketAddr> = match address.parse::<IpAddr>() {
        Ok(ip) => vec![(ip, USUAL_PORT).into()],
        Err(_) if address.contains(':') => address.to_socket_addrs()?.collect(),
        Err(_) => (address, USUAL_PORT).to_socket_addrs()?.collect(),
    };
    let first = Err(io::ErrorKind::NotFound.into());
    let stream = all.iter().fold(first, |found, it| {
        found.or_else(|_: io::Error| TcpStream::connect_timeout(it, CONNECTING))
    })?;
    stream.set_nodelay(true).map(|()| stream)
}

fn write(mut stream: TcpStream, requests: &Receiver<Request>) {
    for request in requests {
        // The reader finds out for itself if the connection has failed.
        let _ = stream.write_all(&Form::Json.write(&request));
        if request == (Request::Bye {}) {
            let _ = stream.shutdown(Shutdown::Both);
            return;
        }
    }
}

fn read(
    stream: &TcpStream,
    requests: &Sender<Request>,
    reports: &SyncSender<Result<Report, Message>>,
    wake: &dyn Fn(),
) -> Result<(), Message> {
    let (mut reader, mut line, lost) =
        (BufReader::new(stream), Vec::new(), || Reason::Lost.description());
    stream.set_read_timeout(Some(SILENCE)).map_err(|_| lost())?;
    loop {
        line.clear();
        reader
            .by_ref()
            .take(LONGEST as u64 + 1)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&count| count > 0)
            .ok_or_else(lost)?;
        let report =
            protocol::read(&line).map_err(|(_, cause)| msg!("link-strange-host", cause = cause))?;
        let is_last = matches!(report, Report::Bye { .. });
        match report {
            // It may be long before the world starts.
            Report::Welcome(_) => stream.set_read_timeout(None).map_err(|_| lost())?,
            Report::Tick { t, check } => {
                requests.send(Request::Ready { t }).map_err(|_| lost())?;
                if check.is_none() {
                    stream.set_read_timeout(Some(SILENCE)).map_err(|_| lost())?;
                }
            }
            _ => {}
        }
        if reports.send(Ok(report)).is_err() || is_last {
            return Ok(());
        }
        wake();
    }
}
