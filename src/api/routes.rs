//! Registers each route once, for the router and for the OpenAPI description.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::handler::Handler;
use axum::http::Method;
use axum::routing::{MethodFilter, any, get, on};
use axum::{Json, Router};

use super::left_out;
use super::openapi::{Described, Description, Gives, Recipe};
use crate::http::{App, MAX_BODY_BYTES};

pub struct Routes {
    router: Router<App>,
    description: Description,
    tag: &'static str,
    max_body_bytes: usize,
}

impl Routes {
    pub fn new() -> Self {
        Self {
            router: Router::new(),
            description: Description::default(),
            tag: "",
            max_body_bytes: MAX_BODY_BYTES,
        }
    }

    /// Names the routes that follow.
    pub fn section(self, tag: &'static str) -> Self {
        Self {
            tag,
            max_body_bytes: MAX_BODY_BYTES,
            ..self
        }
    }

    /// For the rest of the section.
    pub fn with_body_limit(self, max_body_bytes: usize) -> Self {
        Self {
            max_body_bytes,
            ..self
        }
    }

    pub fn get<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::GET, Gives::Json, path, handler, summary)
    }

    pub fn post<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::POST, Gives::Json, path, handler, summary)
    }

    pub fn put<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::PUT, Gives::Json, path, handler, summary)
    }

    pub fn patch<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::PATCH, Gives::Json, path, handler, summary)
    }

    pub fn delete<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::DELETE, Gives::Json, path, handler, summary)
    }

    pub fn stream<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::GET, Gives::Events, path, handler, summary)
    }

    pub fn download<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::GET, Gives::File, path, handler, summary)
    }

    pub fn post_for_file<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        self.add(Method::POST, Gives::File, path, handler, summary)
    }

    /// For each usual method, with a reply of any type.
    pub fn proxy<H: Handler<T, App> + Described<A>, T: 'static, A>(
        self,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        let methods = [
            Method::GET,
            Method::POST,
            Method::PUT,
            Method::PATCH,
            Method::DELETE,
        ];
        methods.into_iter().fold(self, |routes, method| {
            routes.add(method, Gives::File, path, handler.clone(), summary)
        })
    }

    pub fn finish(self, app: App) -> Router {
        let description = Arc::new(self.description);
        let describe = move |State(app): State<App>| {
            std::future::ready(Json(description.to_json(&app.config)))
        };
        self.router
            .route("/api/openapi.json", get(describe))
            .route("/api/{*rest}", any(left_out::refuse))
            .method_not_allowed_fallback(left_out::refuse)
            .with_state(app)
    }

    fn add<H: Handler<T, App> + Described<A>, T: 'static, A>(
        mut self,
        method: Method,
        gives: Gives,
        path: &'static str,
        handler: H,
        summary: &'static str,
    ) -> Self {
        let filter = MethodFilter::try_from(method.clone()).expect("the method is a usual one");
        self.router = self.router.route(
            path,
            on(filter, handler).layer(DefaultBodyLimit::max(self.max_body_bytes)),
        );
        self.description.0.push(Recipe {
            method,
            path,
            tag: self.tag,
            summary,
            gives,
            describe: H::describe,
        });
        self
    }
}
