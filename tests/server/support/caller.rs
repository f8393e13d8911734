use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{Events, Server};

/// Someone who sends the same headers with every request: a cookie, a token, or what a proxy adds.
#[derive(Clone, Default)]
pub struct Caller(Vec<(String, String)>);

impl Caller {
    pub fn new(headers: &[(&str, &str)]) -> Self {
        Self::default().with(headers)
    }

    pub fn with(&self, headers: &[(&str, &str)]) -> Self {
        let more = headers
            .iter()
            .map(|(name, value)| (name.to_string(), value.to_string()));
        Self(self.0.iter().cloned().chain(more).collect())
    }

    pub async fn with_password(server: &Server, password: &str) -> Self {
        Self::default()
            .sign_in(server, "/api/auth/login", json!({ "password": password }))
            .await
    }

    /// The caller with the cookie that this post gives.
    pub async fn sign_in(&self, server: &Server, path: &str, body: Value) -> Self {
        let response = self
            .request(server, Method::POST, path)
            .json(&body)
            .send()
            .await
            .unwrap();
        assert_eq!(response.status(), 200, "{path}");
        let cookie = response.headers()["set-cookie"].to_str().unwrap();
        self.with(&[("cookie", cookie.split(';').next().unwrap())])
    }

    /// A caller with a new API token, and that token's id.
    pub async fn new_token(&self, server: &Server) -> (Self, Value) {
        let (_, made) = self
            .post(server, "/api/auth/tokens", json!({ "name": "nightly" }))
            .await;
        let header = format!("Bearer {}", super::text(&made["token"]));
        (Self::new(&[("authorization", &header)]), made["id"].clone())
    }

    pub fn header(&self, name: &str) -> &str {
        &self.0.iter().find(|(known, _)| known == name).unwrap().1
    }

    pub fn request(&self, server: &Server, method: Method, path: &str) -> RequestBuilder {
        self.0
            .iter()
            .fold(server.request(method, path), |request, (name, value)| {
                request.header(name, value)
            })
    }

    pub async fn get(&self, server: &Server, path: &str) -> (u16, Value) {
        Server::answer(self.request(server, Method::GET, path)).await
    }

    pub async fn post(&self, server: &Server, path: &str, body: Value) -> (u16, Value) {
        Server::answer(self.request(server, Method::POST, path).json(&body)).await
    }

    /// The status of a private route.
    pub async fn status(&self, server: &Server) -> u16 {
        self.get(server, "/api/sessions").await.0
    }

    pub async fn watch(&self, server: &Server) -> Events {
        let path = format!("/ui/live?browser={}", super::unique());
        Events::open(self.request(server, Method::GET, &path)).await
    }
}
