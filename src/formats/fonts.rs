//! The fonts that are there on any machine.

/// The regular and the bold, and then those for what they lack: DejaVu has Arabic, Hebrew and more.
pub fn bundled() -> [&'static [u8]; 4] {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, dejavu::sans::regular(), dejavu::sans::bold()]
}
