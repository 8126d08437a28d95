//! All that the program asks the outside world to do.

use ttt3d_core::series::Identity;
use ttt3d_core::table::OfferKind;

use super::dialog::Dialog;
use super::job::{Job, JobId};
use super::storage::StoreRequest;
use crate::net::{Invitation, Outgoing};

#[derive(Debug)]
pub enum Effect {
    /// Its outputs come back as [`Input::Job`](super::Input::Job).
    StartJob(JobId, Job),
    CancelJob(JobId),
    /// Carried out in order. Each is answered with [`Input::Stored`](super::Input::Stored).
    Store(StoreRequest),
    Send(Outgoing),
    /// Ends the network table, or the attempt to join one.
    Disconnect,
    Sound(Sound),
    /// For somebody at this screen, who may be looking elsewhere.
    Notify(Notification),
    WithdrawNotification,
    ShowDialog(Dialog),
    /// Closes the dialogs that could hide a running clock.
    CloseDialogs,
    FocusBoard,
    Copy(String),
    CopyInvitation(Invitation),
    /// Answered with [`Input::Paste`](super::Input::Paste).
    ReadClipboard,
    SwitchLanguage(&'static str),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    Turn(Identity),
    /// With who has made it.
    Offer(Identity, OfferKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Result,
}
