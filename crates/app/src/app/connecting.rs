//! From the wish to host or join a network table to sitting at it.

use ttt3d_core::series::Player;

use super::context::Context;
use super::effect::Effect;
use super::input::{ConnectInput, ConnectRequest};
use super::state::App;
use super::storage::StoreRequest;
use super::table::TableSession;
use crate::net::{Address, Invitation, JoinRequest, LinkInfo, NetError, PublicUrl, TableRole};
use crate::store::{SeatTicket, SeriesKey, Setting};

impl App {
    pub(super) fn connect(&mut self, input: ConnectInput) {
        match input {
            ConnectInput::Start(request) => self.start_connecting(request),
            ConnectInput::ReturnToSeat => {
                if let Some(ticket) = self.ticket()
                    && let Some(address) = Address::parse(&ticket.address)
                {
                    let role = TableRole::Guest(JoinRequest { address, password: None, token: None, round: None });
                    self.start_connecting(ConnectRequest { role, name: ticket.name.clone(), is_from_dialog: false });
                }
            }
            ConnectInput::Cancel => self.stop_connecting(),
            ConnectInput::Finished(result) => {
                if let Some(request) = self.connecting.take() {
                    self.finish_connecting(request, result);
                }
            }
        }
    }

    fn ticket(&self) -> Option<&SeatTicket> {
        self.cx.game_with_ticket.as_ref()?.ticket.as_ref()
    }

    /// Any way of joining a table leads to the seat that it has kept.
    fn start_connecting(&mut self, mut request: ConnectRequest) {
        if let TableRole::Guest(join) = &mut request.role
            && let Some(ticket) = self.ticket()
            && ticket.address == join.address.to_string()
        {
            join.token = Some(ticket.token.clone());
            join.round = Some(ticket.round);
        }
        self.cx.emit(Effect::Connect(request.role.clone(), request.name.clone()));
        self.connecting = Some(request);
    }

    pub(super) fn stop_connecting(&mut self) {
        if self.connecting.take().is_some() {
            self.cx.emit(Effect::Disconnect);
        }
    }

    /// No other table can be open here, because going to one stops the attempt to connect.
    fn finish_connecting(&mut self, request: ConnectRequest, result: Result<LinkInfo, NetError>) {
        let is_unasked = matches!(&request.role, TableRole::Guest(join) if join.password.is_none());
        let info = match result {
            Ok(info) => info,
            Err(_) if is_unasked => return,
            Err(error) => return self.cx.emit(Effect::ReportConnectError(request.role, error)),
        };
        if let LinkInfo::Joined { token, .. } = &info
            && self.ticket().is_some_and(|ticket| ticket.token == *token)
        {
            self.discard_copy_of_table_game();
        }
        let cx = &mut self.cx;
        if request.is_from_dialog {
            cx.emit(Effect::CloseDialogs);
            remember(&request, cx);
        }
        self.modes.return_to_classic(cx);
        self.modes.enter(TableSession::connected(request.role, request.name, info, cx));
    }

    /// The game goes on at the table, or has had its result there, so it is no unfinished series any more.
    fn discard_copy_of_table_game(&mut self) {
        let Some(game) = self.cx.game_with_ticket.take() else { return };
        self.cx.store(StoreRequest::DiscardSeries(SeriesKey::for_setting_aside(&game)));
        self.cx.withdraw_notice_of_table_game();
        self.modes.classic.withdraw_offer_of(&game);
    }
}

fn remember(request: &ConnectRequest, cx: &mut Context) {
    if let Some(rename) = cx.people().first_name(Player::One, &cx.settings.name_on_network(), &request.name) {
        cx.rename(rename);
    }
    cx.remember(Setting::NetworkName(request.name.clone()));
    match &request.role {
        TableRole::Host { options, setup, .. } => {
            cx.remember(Setting::Table(*options));
            cx.remember(Setting::PublicUrl(setup.public_url.as_ref().map(PublicUrl::to_string)));
        }
        TableRole::Guest(JoinRequest { address, password: Some(password), .. }) => {
            let invitation = Invitation { address: address.clone(), password: *password };
            cx.remember(Setting::LastTable(invitation.to_string()));
        }
        TableRole::Guest(_) => {}
    }
}
