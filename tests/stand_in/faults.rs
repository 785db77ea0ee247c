//! Making Discord misbehave, and seeing what the bot asked of it.

use std::time::{Duration, Instant};

use super::sessions::Outgoing;
use super::{ChannelId, Discord};

pub(super) type FaultHook = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

/// The kind of a REST request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// The first answer to an interaction.
    Callback,
    /// An edit of that answer, or a follow-up.
    Webhook,
    /// An ordinary message.
    ChannelMessage,
    /// An edit or a deletion of one.
    Revision,
    /// Starting a thread.
    Thread,
    /// Registering commands.
    Commands,
    /// Fetching an attachment.
    Attachment,
    /// Asking for the gateway's address, with the session limits.
    GatewayBot,
    /// Asking for the gateway's address alone.
    Gateway,
    /// Anything else.
    Other,
}

/// A REST request of the bot's.
#[derive(Clone, Debug)]
pub struct Request {
    /// What it is for.
    pub route: Route,
    /// The channel that it concerns, also through an interaction.
    pub channel: Option<ChannelId>,
    /// When it arrived.
    pub at: Instant,
}

/// What goes wrong with one REST request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 429, with the time to wait.
    RateLimited(Duration),
    /// The same, for all requests but the answers to interactions.
    GloballyLimited(Duration),
    /// 400, Invalid Form Body.
    Invalid,
    /// 400, with this code.
    Code(u32),
    /// 500.
    ServerError,
    /// 403, Missing Access.
    Forbidden,
    /// 401.
    Unauthorized,
    /// It is neither carried out nor answered.
    Hang,
    /// It is carried out and answered after this time.
    Slow(Duration),
    /// It is carried out, and then the connection breaks.
    LoseAnswer,
}

/// What is wrong with the gateway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatewayFault {
    /// A new connection is accepted, but its upgrade to a websocket is never answered.
    StallUpgrade,
    /// Heartbeats get no acknowledgement.
    IgnoreHeartbeats,
    /// Each identify and resume is answered by closing with this code.
    CloseWith(u16),
}

impl Discord {
    /// Asks `hook` about every REST request from now on. It must not call the stand-in.
    pub fn set_faults(&self, hook: impl FnMut(&Request) -> Option<Fault> + Send + 'static) {
        self.world().fault_hook = Some(Box::new(hook));
    }

    /// Spoils the next request on `route`, besides any faults already set.
    pub fn fail_next(&self, route: Route, fault: Fault) {
        let mut earlier = self.world().fault_hook.take();
        let mut fault = Some(fault);
        self.set_faults(move |request| {
            let first = earlier.as_mut().and_then(|hook| hook(request));
            first.or_else(|| fault.take_if(|_| request.route == route))
        });
    }

    /// Spoils every request on `route`, in place of any faults already set.
    pub fn fail_all(&self, route: Route, fault: Fault) {
        self.set_faults(move |request| (request.route == route).then_some(fault));
    }

    /// Breaks the gateway in one way, until [`Self::heal`].
    pub fn set_gateway_fault(&self, fault: GatewayFault) {
        self.world().gateway_fault = Some(fault);
    }

    /// Ends all faults. What already hangs goes on hanging.
    pub fn heal(&self) {
        let mut world = self.world();
        (world.fault_hook, world.gateway_fault) = (None, None);
    }

    /// Cuts every gateway connection without a word. The sessions can be resumed.
    pub fn drop_sockets(&self) {
        self.world().hang_up(|| Outgoing::Drop);
    }

    /// Closes every gateway connection with `code`.
    pub fn close_sockets(&self, code: u16) {
        self.world().hang_up(|| Outgoing::Close(code));
    }

    /// When each connection to the gateway was made.
    pub fn dials(&self) -> Vec<Instant> {
        self.world().dials.clone()
    }

    /// Every request on `route` so far, spoilt or not.
    pub fn requests(&self, route: Route) -> Vec<Request> {
        let world = self.world();
        let requests = world.requests.iter().filter(|r| r.route == route);
        requests.cloned().collect()
    }
}
