//! The OpenAPI description, which is read off the handlers' own types.

use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::Response;
use axum::{Extension, Json};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use super::profile::Profile;
use super::request::{Body, Query, RawBody};
use super::speech::Recording;
use super::uploads::Received;
use super::{Large, Reply};
use crate::config::Config;
use crate::http::{self, App, MayUseTerminal, Visitor};

#[derive(Default)]
pub struct Description(pub Vec<Recipe>);

pub struct Recipe {
    pub method: Method,
    pub path: &'static str,
    pub tag: &'static str,
    pub summary: &'static str,
    pub gives: Gives,
    pub describe: fn(&mut Operation),
}

#[derive(Clone, Copy)]
pub enum Gives {
    Json,
    Events,
    File,
}

pub struct Operation<'a> {
    json: Value,
    replies: &'a mut SchemaGenerator,
}

/// What a handler's argument or result adds to its description.
pub trait Part {
    fn describe(_: &mut Operation) {}
}

pub trait Described<Arguments> {
    fn describe(operation: &mut Operation);
}

macro_rules! describe_handlers {
    ($(($($argument:ident),*)),*) => {$(
        impl<H, R, $($argument: Part),*> Described<($($argument,)*)> for H
        where
            H: FnOnce($($argument),*) -> R,
            R: Future<Output: Part>,
        {
            fn describe(operation: &mut Operation) {
                $($argument::describe(operation);)*
                R::Output::describe(operation);
            }
        }
    )*};
}

describe_handlers!((), (A), (A, B), (A, B, C), (A, B, C, D), (A, B, C, D, E));

impl Description {
    pub fn to_json(&self, config: &Config) -> Value {
        let settings = SchemaSettings::draft2020_12().for_serialize();
        let mut replies = settings
            .with(|settings| settings.definitions_path = "/components/schemas".into())
            .into_generator();
        let mut paths = json!({});
        for recipe in &self.0 {
            paths[recipe.path.replace("{*", "{")][recipe.method.as_str().to_lowercase()] =
                recipe.to_json(&mut replies);
        }
        let mut schemas = replies.take_definitions(true);
        let text = json!({ "type": "string" });
        let fields = json!({ "error": text, "code": text });
        let error = json!({ "type": "object", "required": ["error"], "properties": fields });
        schemas.insert("Error".to_owned(), error);
        json!({
            "openapi": "3.1.0",
            "info": {
                "title": "Hermes WebUI",
                "version": env!("CARGO_PKG_VERSION"),
                "description": "A reply that is described only as an object has its fields in docs/api.md.",
            },
            "servers": [{ "url": ".." }],
            "security": [{ "cookie": [] }, { "token": [] }, {}],
            "paths": paths,
            "components": {
                "schemas": schemas,
                "securitySchemes": {
                    "cookie": { "type": "apiKey", "in": "cookie", "name": config.login.cookie_name },
                    "token": { "type": "http", "scheme": "bearer" },
                },
            },
        })
    }
}

impl Recipe {
    fn to_json(&self, replies: &mut SchemaGenerator) -> Value {
        let object = json!({ "schema": { "type": "object" } });
        let (what, content) = match self.gives {
            Gives::Json => ("Done", json!({ "application/json": object })),
            Gives::Events => (
                "Server-sent events",
                json!({ "text/event-stream": {}, "application/json": object }),
            ),
            Gives::File => ("The file", json!({ "*/*": {} })),
        };
        let in_path = self
            .path
            .split('/')
            .filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'))
            .map(|name| name.trim_start_matches('*'));
        let text = json!({ "type": "string" });
        let parameter =
            |name: &str| json!({ "name": name, "in": "path", "required": true, "schema": text });
        let error = json!({ "schema": { "$ref": "#/components/schemas/Error" } });
        let mut json = json!({
            "summary": self.summary,
            "tags": [self.tag],
            "parameters": in_path.map(parameter).collect::<Value>(),
            "responses": {
                "200": { "description": what, "content": content },
                "default": { "description": "Refused", "content": { "application/json": error } },
            },
        });
        if http::is_public(&self.method, self.path) {
            json["security"] = json!([]);
        }
        let mut operation = Operation { json, replies };
        (self.describe)(&mut operation);
        operation.json
    }
}

impl Operation<'_> {
    fn takes(&mut self, media_type: &str, schema: Value) {
        self.json["requestBody"] = json!({ "content": { media_type: { "schema": schema } } });
    }

    fn gives<T: JsonSchema>(&mut self) {
        let schema = self.replies.subschema_for::<T>();
        if schema.as_bool().is_none() {
            self.json["responses"]["200"]["content"]["application/json"]["schema"] =
                schema.to_value();
        }
    }
}

fn request_schema<T: JsonSchema>() -> Value {
    T::json_schema(
        &mut SchemaSettings::draft2020_12()
            .with(|settings| settings.inline_subschemas = true)
            .into_generator(),
    )
    .to_value()
}

impl<T: JsonSchema> Part for Body<T> {
    fn describe(operation: &mut Operation) {
        operation.takes("application/json", request_schema::<T>());
    }
}

impl<T: JsonSchema> Part for RawBody<T> {
    fn describe(operation: &mut Operation) {
        <Body<T> as Part>::describe(operation);
    }
}

impl<T: JsonSchema> Part for Query<T> {
    fn describe(operation: &mut Operation) {
        let schema = request_schema::<T>();
        let parameter = |(name, mut field): (String, Value)| {
            // A query has no null.
            if let Some(first) = field["type"].get(0).cloned() {
                field["type"] = first;
            }
            let is_required = schema["required"]
                .as_array()
                .is_some_and(|names| names.contains(&json!(name)));
            json!({ "name": name, "in": "query", "required": is_required, "schema": field })
        };
        if let Some(parameters) = operation.json["parameters"].as_array_mut() {
            parameters.extend(
                schema["properties"]
                    .as_object()
                    .cloned()
                    .unwrap_or_default()
                    .into_iter()
                    .map(parameter),
            );
        }
    }
}

impl Part for Received {
    fn describe(operation: &mut Operation) {
        let text = json!({ "type": "string" });
        let fields = json!({ "session_id": text, "path": text, "file": { "type": "string", "format": "binary" } });
        operation.takes(
            "multipart/form-data",
            json!({ "type": "object", "required": ["session_id", "file"], "properties": fields }),
        );
    }
}

impl Part for Recording {
    fn describe(operation: &mut Operation) {
        let fields = json!({ "file": { "type": "string", "format": "binary" } });
        operation.takes(
            "multipart/form-data",
            json!({ "type": "object", "required": ["file"], "properties": fields }),
        );
    }
}

impl<T: JsonSchema> Part for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.gives::<T>();
    }
}

impl<T: JsonSchema> Part for Large<T> {
    fn describe(operation: &mut Operation) {
        operation.gives::<T>();
    }
}

impl<T: Part> Part for Reply<T> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
    }
}

impl Part for (StatusCode, Json<Value>) {}
impl Part for Extension<Visitor> {}
impl Part for HeaderMap {}
impl Part for crate::http::Managed {}
impl Part for crate::http::MaySetUp {}
impl Part for MayUseTerminal {}
impl<T> Part for Path<T> {}
impl Part for Profile {}
impl Part for Request {}
impl Part for Response {}
impl Part for State<App> {}
impl Part for Uri {}
