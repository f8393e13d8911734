use super::Client;
use crate::auth::Login;
use crate::config::AccessConfig;
use crate::model::{Answerer, Error, Result};

/// Who is asking. Handlers get it as a request extension.
#[derive(Clone)]
pub struct Visitor {
    /// `None` while the login is off, and for a stranger on a public route.
    pub login: Option<Login>,
    pub client: Client,
}

impl Visitor {
    /// Empty while the login is off.
    pub fn csrf_token(&self) -> String {
        self.login.as_ref().map_or("", Login::csrf_token).to_owned()
    }

    pub fn answerer(&self) -> Answerer {
        let (login, device) = (self.login.as_ref(), &self.client.device);
        Answerer {
            user: login
                .and_then(|login| login.grant.user())
                .map(str::to_owned),
            device: (login.and_then(|login| login.token_name.clone()))
                .unwrap_or_else(|| device.name()),
            address: device.address.to_string(),
        }
    }

    /// Whether this visitor may set a password, or give the agent keys. With the login off, either
    /// would let a stranger take the server over.
    pub fn may_set_up(&self, access: &AccessConfig) -> bool {
        self.login.is_some() || self.client.is_nearby() || access.onboarding_open
    }

    /// `None` while the login is off.
    pub fn manager_if_signed_in(&self) -> Result<Option<&Login>> {
        self.login.as_ref().map(|_| self.manager()).transpose()
    }

    /// The login of someone who may add and remove ways in.
    pub fn manager(&self) -> Result<&Login> {
        match &self.login {
            None => Err(Error::Conflict(
                "The login is off. Set a password first.".into(),
            )),
            Some(login) if login.is_token() => {
                Err(Error::Forbidden("An API token cannot manage logins".into()))
            }
            Some(login) => Ok(login),
        }
    }
}
