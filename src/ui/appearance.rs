//! The theme, the skin, the text size and the language: saving them, and serving the skins.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};

use super::actions::Done;
use crate::customize::skins::{self, Skin};
use crate::http::{App, assets};
use crate::model::{Error, Preferences, skin};

/// What has been chosen. Until then, the browser's own choice stands.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Appearance {
    theme: Option<String>,
    pub skin: Option<String>,
    font_size: Option<String>,
}

#[derive(Deserialize)]
pub struct Change {
    #[serde(flatten)]
    appearance: Appearance,
    /// Empty follows the browser.
    language: Option<String>,
}

impl Appearance {
    pub fn of(preferences: &Preferences) -> Self {
        let chosen = |name| preferences.chosen(name).map(str::to_owned);
        Self {
            theme: chosen("theme"),
            skin: chosen("skin"),
            font_size: chosen("font_size"),
        }
    }

    pub fn json(&self) -> String {
        json!(self).to_string()
    }
}

pub async fn change(State(app): State<App>, Json(change): Json<Change>) -> Done<Json<Appearance>> {
    let Appearance {
        theme,
        skin,
        font_size,
    } = change.appearance;
    let given = [
        ("theme", theme),
        ("skin", skin),
        ("font_size", font_size),
        ("language", change.language),
    ];
    let changes = given.into_iter().filter_map(|(name, value)| {
        Some((
            name.to_owned(),
            json!(Some(value?).filter(|value| !value.is_empty())),
        ))
    });
    app.chat.change_preferences(Map::from_iter(changes)).await?;
    Ok(Json(Appearance::of(&app.chat.preferences())))
}

/// Every skin that the server has, with its rules, from which the picker draws its previews.
pub async fn list(State(app): State<App>) -> Done<Json<skins::Listing>> {
    let mut listing = skins::dropped_in(&app.config.themes_dir).await?;
    let built_in = skin::BUILT_IN.map(|key| Skin::new(key, built_in(key).unwrap_or_default()));
    listing.skins.splice(..0, built_in);
    Ok(Json(listing))
}

/// It is empty for a skin that only an extension defines.
pub async fn stylesheet(
    State(app): State<App>,
    Path((version, name)): Path<(String, String)>,
) -> Done<Response> {
    let key = name
        .strip_suffix(".css")
        .ok_or(Error::NotFound("not found"))?;
    let (css, caching) = match built_in(key) {
        Some(css) => (css, assets::caching(&version)),
        None => (
            skins::rules_of(&app.config.themes_dir, key)
                .await?
                .unwrap_or_default(),
            "no-store",
        ),
    };
    let headers = [
        (header::CONTENT_TYPE, "text/css; charset=utf-8"),
        (header::CACHE_CONTROL, caching),
    ];
    Ok((headers, css).into_response())
}

/// The default skin is on every page already, and the others only change it.
fn built_in(key: &str) -> Option<String> {
    match key {
        skin::DEFAULT => Some(String::new()),
        _ if skin::BUILT_IN.contains(&key) => assets::text(&format!("themes/{key}.css")),
        _ => None,
    }
}
