//! From the wish to host or join a network table to sitting at it.

use super::effect::Effect;
use super::input::{ConnectInput, ConnectRequest};
use super::state::App;
use super::table::TableSession;
use crate::net::{LinkInfo, NetError, TableRole};
use crate::store::Setting;

impl App {
    pub(super) fn connect(&mut self, input: ConnectInput) {
        match input {
            ConnectInput::Start(request) => {
                self.cx.emit(Effect::Connect(request.role.clone(), request.name.clone()));
                self.connecting = Some(request);
            }
            ConnectInput::Cancel => self.stop_connecting(),
            ConnectInput::Finished(result) => {
                if let Some(request) = self.connecting.take() {
                    self.finish_connecting(request, result);
                }
            }
        }
    }

    pub(super) fn stop_connecting(&mut self) {
        if self.connecting.take().is_some() {
            self.cx.emit(Effect::Disconnect);
        }
    }

    /// No other table can be open here, because going to one stops the attempt to connect.
    fn finish_connecting(&mut self, request: ConnectRequest, result: Result<LinkInfo, NetError>) {
        let cx = &mut self.cx;
        let info = match result {
            Ok(info) => info,
            Err(error) => return cx.emit(Effect::ReportConnectError(request.role, error)),
        };
        if request.is_from_dialog {
            cx.emit(Effect::CloseDialogs);
            cx.remember(Setting::NetworkName(request.name.clone()));
            if let TableRole::Host { options, .. } = request.role {
                cx.remember(Setting::Table(options));
            }
        }
        self.modes.return_to_classic(cx);
        self.modes.enter(TableSession::connected(request.role, request.name, info, cx));
    }
}
