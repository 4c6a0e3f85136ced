/// Who decides what an individual does.
#[repr(u32)]
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::FromRepr,
)]
pub enum Role {
    /// They choose for themselves.
    Mind,
    /// They do only what they are told, but still see, feel and are acted on.
    Player,
    /// They are not there, but remember and are remembered.
    Absent,
}
