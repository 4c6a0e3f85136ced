//! One client's socket, which never blocks, as lines in and lines out.

use crate::formats::protocol::{LONGEST, Reason};
use mio::net::TcpStream;
use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::net::Shutdown;
use std::time::{Duration, Instant};

/// No more than this is read of one client before the others and the world have had their turn.
const MOUTHFUL: usize = 32 << 10;

pub(super) struct Wire {
    pub stream: TcpStream,
    /// Whether there may be something to read.
    pub is_readable: bool,
    partial: Vec<u8>,
    unsent: VecDeque<u8>,
    /// Once it is being closed, when that is done whatever is left unsent.
    closes: Option<Instant>,
    is_broken: bool,
    is_drained: bool,
}

impl Wire {
    pub fn new(stream: TcpStream) -> Self {
        // Without it messages are only later.
        let _ = stream.set_nodelay(true);
        let (partial, unsent, closes, is_broken, is_drained) = Default::default();
        Self { stream, is_readable: true, partial, unsent, closes, is_broken, is_drained }
    }

    /// Gives each whole line of a mouthful to `take`.
    pub fn read(&mut self, mut take: impl FnMut(&[u8])) -> Result<(), Reason> {
        let mut bytes = [0; MOUTHFUL];
        let count = match self.stream.read(&mut bytes) {
            Ok(count @ 1..) => count,
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                self.is_readable = error.kind() == ErrorKind::Interrupted;
                return Ok(());
            }
            _ => {
                (self.is_readable, self.is_drained) = (false, true);
                return Err(Reason::Lost);
            }
        };
        // What comes after a farewell is still read, or the system would reset the connection and lose that.
        for piece in
            bytes[..count].split_inclusive(|&byte| byte == b'\n').filter(|_| self.closes.is_none())
        {
            self.partial.extend(piece.strip_suffix(b"\n").unwrap_or(piece));
            if self.partial.len() > LONGEST {
                self.partial = Vec::new();
                return Err(Reason::TooLong);
            }
            if piece.ends_with(b"\n") {
                take(&std::mem::take(&mut self.partial));
            }
        }
        Ok(())
    }

    pub fn push(&mut self, line: &[u8]) {
        self.unsent.extend(line);
    }

    /// In bytes.
    pub fn backlog(&self) -> usize {
        self.unsent.len()
    }

    /// Drops all that is unsent, but for the rest of a line that may have been begun.
    pub fn forget_backlog(&mut self) {
        self.unsent
            .truncate(self.unsent.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    }

    pub fn close_within(&mut self, time: Duration) {
        self.closes = Some(Instant::now() + time);
    }

    pub fn flush(&mut self) -> Result<(), Reason> {
        let had_any = !self.unsent.is_empty();
        while !self.unsent.is_empty() && !self.is_broken {
            match self.stream.write(self.unsent.as_slices().0) {
                Ok(count @ 1..) => _ = self.unsent.drain(..count),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => self.is_broken = true,
            }
        }
        if had_any && self.closes.is_some() {
            self.is_broken |= self.stream.shutdown(Shutdown::Write).is_err();
        }
        if self.is_broken { Err(Reason::Lost) } else { Ok(()) }
    }

    pub fn is_finished(&self) -> bool {
        self.closes.is_some_and(|at| {
            self.is_broken || self.is_drained && self.unsent.is_empty() || at <= Instant::now()
        })
    }
}
