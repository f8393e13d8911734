//! The calls to the provider, and the checks on what it answers.

use std::io;
use std::time::Duration;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use openidconnect::core::{
    CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreGenderClaim,
    CoreJwsSigningAlgorithm, CoreProviderMetadata,
};
use openidconnect::{
    AdditionalClaims, AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken,
    DiscoveryError, EndpointMaybeSet, EndpointNotSet, EndpointSet, HttpRequest, HttpResponse,
    IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope,
    TokenResponse, UserInfoClaims,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use url::Url;

use crate::config::{OidcConfig, is_protected};
use crate::model::{Error, Result};

const TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: usize = 1 << 20;

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

/// One sign-in that the provider has been asked for.
pub struct Request {
    client: Client,
    algorithms: Vec<CoreJwsSigningAlgorithm>,
    nonce: Nonce,
    verifier: PkceCodeVerifier,
}

#[derive(Debug, Serialize, Deserialize)]
struct OtherClaims(Map<String, Value>);

impl AdditionalClaims for OtherClaims {}

impl Request {
    /// Returns the provider's page, and the state that its answer will name.
    pub async fn start(config: &OidcConfig, callback: Url) -> Result<(Url, String, Self)> {
        let metadata = discover(&config.issuer).await.map_err(|error| {
            tracing::warn!("cannot read the OIDC provider's description: {error:#}");
            let reason = "The sign-in provider did not answer as one. \
                          Check HERMES_WEBUI_OIDC_ISSUER; the server's log has the cause.";
            Error::ProviderUnavailable(reason.into())
        })?;
        let takes_basic = metadata
            .token_endpoint_auth_methods_supported()
            .is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let mut algorithms = metadata.id_token_signing_alg_values_supported().clone();
        algorithms.retain(|algorithm| *algorithm != CoreJwsSigningAlgorithm::None);
        let secret = config
            .client_secret
            .as_ref()
            .map(|secret| ClientSecret::new(secret.expose().to_owned()));
        let client = CoreClient::from_provider_metadata(
            metadata,
            ClientId::new(config.client_id.clone()),
            secret,
        )
        .set_auth_type(if takes_basic {
            AuthType::BasicAuth
        } else {
            AuthType::RequestBody
        })
        .set_redirect_uri(RedirectUrl::from_url(callback));
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let (page, state, nonce) = client
            .authorize_url(
                CoreAuthenticationFlow::AuthorizationCode,
                CsrfToken::new_random,
                Nonce::new_random,
            )
            .add_scopes(config.scopes.iter().cloned().map(Scope::new))
            .set_pkce_challenge(challenge)
            .url();
        Ok((
            page,
            state.into_secret(),
            Self {
                client,
                algorithms,
                nonce,
                verifier,
            },
        ))
    }

    /// The user's verified claims: those of the ID token if they `suffice`, or else the user info.
    pub async fn finish(self, code: String, suffice: impl Fn(&Value) -> bool) -> Result<Value> {
        self.claims(code, suffice).await.map_err(|error| {
            tracing::warn!("an OIDC sign-in failed: {error:#}");
            Error::Unauthenticated(
                "The provider's answer could not be verified. The server's log has the cause.",
            )
        })
    }

    async fn claims(self, code: String, suffice: impl Fn(&Value) -> bool) -> anyhow::Result<Value> {
        let exchange = self.client.exchange_code(AuthorizationCode::new(code))?;
        let tokens = exchange
            .set_pkce_verifier(self.verifier)
            .request_async(&call)
            .await?;
        let id_token = tokens.id_token().context("the provider sent no ID token")?;
        // Some providers list more audiences. Ours must still be one, and the token came for our own code.
        let verifier = self
            .client
            .id_token_verifier()
            .set_allowed_algs(self.algorithms)
            .set_other_audience_verifier_fn(|_| true);
        let subject = id_token.claims(&verifier, &self.nonce)?.subject().clone();

        let encoded = id_token.to_string();
        let payload = encoded
            .split('.')
            .nth(1)
            .context("the ID token has no claims")?;
        let claims = serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(payload)?)?;
        if suffice(&claims) || self.client.user_info_url().is_none() {
            return Ok(claims);
        }
        let request = self
            .client
            .user_info(tokens.access_token().clone(), Some(subject))?;
        let info: UserInfoClaims<OtherClaims, CoreGenderClaim> =
            request.request_async(&call).await?;
        Ok(json!(info))
    }
}

async fn discover(issuer: &str) -> anyhow::Result<CoreProviderMetadata> {
    match CoreProviderMetadata::discover_async(IssuerUrl::new(issuer.to_owned())?, &call).await {
        // People and providers disagree about the slash at the end.
        Err(DiscoveryError::Validation(_)) => {
            let other = issuer
                .strip_suffix('/')
                .map_or_else(|| format!("{issuer}/"), str::to_owned);
            Ok(CoreProviderMetadata::discover_async(IssuerUrl::new(other)?, &call).await?)
        }
        metadata => Ok(metadata?),
    }
}

async fn call(request: HttpRequest) -> io::Result<HttpResponse> {
    send(request)
        .await
        .map_err(|error| io::Error::other(format!("{error:#}")))
}

async fn send(request: HttpRequest) -> anyhow::Result<HttpResponse> {
    let request = reqwest::Request::try_from(request)?;
    ensure!(
        is_protected(request.url()),
        "{} is not an https address",
        request.url()
    );
    let client = reqwest::Client::builder()
        .redirect(reqwest::redirect::Policy::none())
        .timeout(TIMEOUT);
    // Plain HTTP is for this machine only, and so never goes through a proxy.
    let client = if request.url().scheme() == "http" {
        client.no_proxy().tls_certs_only([])
    } else {
        client
    };
    let mut answer = client.build()?.execute(request).await?;
    let mut response = HttpResponse::default();
    *response.status_mut() = answer.status();
    *response.headers_mut() = answer.headers().clone();
    while let Some(chunk) = answer.chunk().await? {
        response.body_mut().extend_from_slice(&chunk);
        ensure!(
            response.body().len() <= MAX_ANSWER_BYTES,
            "the answer is over 1 MiB"
        );
    }
    Ok(response)
}
