//! The Providers panel, and the first run, which walks through the same parts.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::home::HomeNotice;
use crate::agent::manage::Manager;
use crate::agent::manage::providers::{Access, Key, Provider, Providers};
use crate::agent::{Health, Trouble};
use crate::http::{App, Managed, MaySetUp, Problem};
use crate::model::Result;
use crate::ui::actions::Done;
use crate::ui::render;

/// The first is checked by itself, and shows only if it fails.
const STEPS: [(Step, &str, &str); 4] = [
    (Step::Connection, "connection", "connection-title"),
    (Step::Provider, "provider", "providers-provider"),
    (Step::Model, "model", "providers-model"),
    (Step::Finish, "finish", "setup-finish"),
];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Connection,
    Provider,
    Model,
    Finish,
}

#[derive(Deserialize)]
pub struct Place {
    step: Option<String>,
    provider: Option<String>,
}

/// What the shared parts show.
struct Parts {
    providers: Providers,
    has_dashboard: bool,
    /// What keeps chat, or the dashboard, from working.
    trouble: Option<Trouble>,
    may_set_up: bool,
    /// The provider whose models are offered, or else all.
    only: Option<String>,
}

#[derive(Template)]
#[template(path = "manage/providers.html")]
struct Panel {
    home: HomeNotice,
    parts: Parts,
}

#[derive(Template)]
#[template(path = "manage/setup.html")]
struct Wizard {
    home: HomeNotice,
    parts: Parts,
    step: Step,
    workspace: String,
    offers_password: bool,
}

pub async fn panel(
    State(app): State<App>,
    Managed(manager): Managed,
    may: Result<MaySetUp, Problem>,
) -> Done<Html<String>> {
    let parts = Parts::load(&app, &manager, may.is_ok(), None).await?;
    Ok(Html(render(&Panel {
        home: HomeNotice::of(&manager).await,
        parts,
    })?))
}

pub async fn wizard(
    State(app): State<App>,
    Managed(manager): Managed,
    may: Result<MaySetUp, Problem>,
    Query(place): Query<Place>,
) -> Done<Html<String>> {
    let parts = Parts::load(&app, &manager, may.is_ok(), place.provider).await?;
    let reached = if !parts.has_dashboard || !parts.may_set_up {
        Step::Connection
    } else if parts.providers.can_answer() {
        Step::Finish
    } else if parts.choosable().is_empty() || place.step.is_none() {
        Step::Provider
    } else {
        Step::Model
    };
    let wanted = STEPS[1..]
        .iter()
        .find(|(step, name, _)| place.step.as_deref() == Some(*name) && *step <= reached);
    Ok(Html(render(&Wizard {
        home: HomeNotice::of(&manager).await,
        step: wanted.map_or(reached, |(step, ..)| *step),
        workspace: app.chat.workspace_for_new_chat().await?,
        offers_password: !app.auth.ways().await?.any(),
        parts,
    })?))
}

impl Parts {
    async fn load(
        app: &App,
        manager: &Manager,
        may_set_up: bool,
        only: Option<String>,
    ) -> Result<Self> {
        let has_dashboard = manager.has_dashboard().await;
        let survey = app.chat.agent().survey();
        let providers = match has_dashboard {
            true => manager.providers().await?,
            false => Providers {
                default: None,
                all: Vec::new(),
            },
        };
        let of_chat = survey
            .problem()
            .filter(|_| survey.api.health != Health::NoModel);
        let of_dashboard = survey.dashboard.url.and(survey.dashboard.trouble);
        Ok(Self {
            trouble: of_chat.or(of_dashboard),
            only: only.filter(|id| providers.find(id).is_some_and(|it| it.is_ready)),
            providers,
            has_dashboard,
            may_set_up,
        })
    }

    /// Those that work, and those that were set up but do not.
    fn listed(&self) -> Vec<&Provider> {
        self.those(|it| {
            it.is_ready || self.providers.is_default(it) || it.key().is_some_and(Key::is_saved)
        })
    }

    fn choosable(&self) -> Vec<&Provider> {
        self.those(|it| it.is_ready && self.only.as_ref().is_none_or(|id| *id == it.id))
    }

    fn by_key(&self) -> Vec<(&Provider, &Key)> {
        let all = self.providers.all.iter();
        let mut all: Vec<_> = all.filter_map(|it| Some((it, it.key()?))).collect();
        all.sort_by_cached_key(|(provider, _)| provider.name.to_lowercase());
        all
    }

    fn by_login(&self) -> Vec<&Provider> {
        self.those(|it| matches!(it.access, Access::DeviceLogin) && !it.is_ready)
    }

    /// Its models, and the default one even if it does not list that.
    fn models_of<'a>(&'a self, provider: &'a Provider) -> Vec<(&'a str, bool)> {
        let default = self.providers.default.as_ref();
        let default = default
            .filter(|_| self.providers.is_default(provider))
            .map(|default| &default.model);
        let unlisted = default.filter(|model| !provider.models.contains(model));
        let all = unlisted.into_iter().chain(&provider.models);
        all.map(|model| (model.as_str(), Some(model) == default))
            .collect()
    }

    fn default_in_words(&self) -> Option<String> {
        let default = self.providers.default.as_ref()?;
        let provider = self.providers.default_provider();
        let provider = provider.map_or(&default.provider, |it| &it.name);
        Some(format!("{} ({provider})", default.model))
    }

    fn can_remove(&self, provider: &Provider) -> bool {
        match &provider.access {
            Access::Key(key) => key.is_saved(),
            Access::DeviceLogin => provider.is_ready,
            Access::Server { is_removable, .. } => {
                *is_removable && !self.providers.is_default(provider)
            }
            Access::Other => false,
        }
    }

    fn summary(&self, provider: &Provider) -> String {
        let access = match &provider.access {
            _ if !provider.is_ready => return t!("providers-not-ready"),
            Access::Key(key) if key.is_saved() => t!("providers-key-is-saved"),
            Access::DeviceLogin => t!("providers-signed-in"),
            Access::Server { url, .. } if !url.is_empty() => url.clone(),
            _ => t!("providers-set-elsewhere"),
        };
        let models = t!("providers-model-count", count = provider.models.len());
        format!("{access} · {models}")
    }

    fn those(&self, is_wanted: impl Fn(&Provider) -> bool) -> Vec<&Provider> {
        let all = self.providers.all.iter();
        all.filter(|provider| is_wanted(provider)).collect()
    }
}

impl Wizard {
    /// Each one's name and title, and `done`, `current` or `later`.
    fn steps(&self) -> [(&'static str, &'static str, &'static str); 4] {
        STEPS.map(|(step, name, title)| match step == self.step {
            true => (name, title, "current"),
            false if step < self.step => (name, title, "done"),
            false => (name, title, "later"),
        })
    }
}
