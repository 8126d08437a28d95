//! All that the program asks the outside world to do.

use ttt3d_core::series::Identity;
use ttt3d_core::table::OfferKind;
use ttt3d_core::table::view::SeatView;

use super::dialog::Dialog;
use super::job::{AnyJob, JobId};
use super::storage::StoreRequest;
use crate::net::{Hosting, NetError, Outgoing, TableRole};

#[derive(Debug)]
pub enum Effect {
    /// Its outputs come back as [`Input::Job`](super::Input::Job).
    StartJob(JobId, AnyJob),
    CancelJob(JobId),
    /// Requests are carried out in order. Each is answered with [`Input::Stored`](super::Input::Stored).
    Store(StoreRequest),
    /// Opens the sockets of a network table, for a user of this name.
    /// It is answered with [`ConnectInput::Finished`](super::ConnectInput::Finished).
    Connect(TableRole, String),
    /// Says why that has failed: in the dialog that asked for it, if there is one.
    ReportConnectError(TableRole, NetError),
    Send(Outgoing),
    /// Ends the network table, or the attempt to join one.
    Disconnect,
    Sound(Sound),
    /// Calls somebody at this screen, who may be looking elsewhere.
    Notify(Notification),
    WithdrawNotification,
    ShowDialog(Dialog),
    /// Closes the dialogs that could hide the table and its clocks.
    CloseDialogs,
    FocusBoard,
    /// Says how much time each player has left.
    TellTime(Vec<SeatView>),
    Copy(String),
    CopyInvitation(Hosting),
    /// It is answered with [`Input::Paste`](super::Input::Paste).
    ReadClipboard,
    SwitchLanguage(&'static str),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    Turn(Identity),
    /// This player has made an offer.
    Offer(Identity, OfferKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Result,
}
