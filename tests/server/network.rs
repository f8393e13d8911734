//! Proxies, prefixes, TLS, IPv6 and the log. `tests/browser/proxies.test.js` has real proxies.

use reqwest::{Certificate, Method};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

const NEW_CERTIFICATE: &str = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout key.pem -out cert.pem 2>/dev/null; cat cert.pem";

#[tokio::test]
async fn with_the_login_off_a_proxy_is_refused_with_the_fix() {
    let server = Server::without_agent(&[("ALLOWED_HOSTS", "listed.example")]).await;
    for sign in [
        "x-forwarded-for",
        "x-forwarded-proto",
        "x-real-ip",
        "forwarded",
        "via",
        "cf-connecting-ip",
        "tailscale-user-login",
    ] {
        let proxied = Caller::new(&[(sign, "127.0.0.1")]);
        for path in ["/", "/api/sessions", "/health"] {
            let (status, answer) = proxied.get(&server, path).await;
            assert!(
                status == 403 && answer.to_string().contains("HERMES_WEBUI_PASSWORD"),
                "{sign} {path}"
            );
        }
    }
    let listed = Caller::new(&[
        ("host", "listed.example"),
        ("x-forwarded-for", "100.64.0.7"),
    ]);
    assert_eq!(listed.status(&server).await, 200);

    let insecure =
        Server::without_agent(&[("ALLOWED_HOSTS", "listed.example"), ("ALLOW_INSECURE", "1")])
            .await;
    let (status, answer) = listed
        .with(&[("tailscale-funnel-request", "?1")])
        .get(&insecure, "/api/sessions")
        .await;
    assert!(
        status == 403 && text(&answer["error"]).contains("Funnel"),
        "{answer}"
    );
}

#[tokio::test]
async fn visitors_of_a_proxy_are_throttled_apart_only_once_it_is_believed() {
    for (is_believed, status) in [("0", 429), ("1", 200)] {
        let server =
            Server::without_agent(&[("PASSWORD", "secret"), ("TRUST_FORWARDED_FOR", is_believed)])
                .await;
        let attempt = async |hops: &str, password: &str| {
            let visitor = Caller::new(&[("x-forwarded-for", hops)]);
            visitor
                .post(&server, "/api/auth/login", json!({ "password": password }))
                .await
                .0
        };
        for claim in 1..=5 {
            assert_eq!(
                attempt(&format!("198.51.100.{claim}, 203.0.113.9"), "guess").await,
                401
            );
        }
        assert_eq!(
            (
                attempt("203.0.113.9", "secret").await,
                attempt("100.64.0.7", "secret").await
            ),
            (429, status)
        );
    }
}

#[tokio::test]
async fn a_base_path_is_taken_off_where_a_request_has_it() {
    let server =
        Server::without_agent(&[("BASE_PATH", "apps/hermes/"), ("PASSWORD", "secret")]).await;
    for (path, status, location) in [
        ("/apps/hermes/health", 200, ""),
        ("/health", 200, ""),
        ("/apps/hermes?a=b", 308, "/apps/hermes/?a=b"),
        (
            "/apps/hermes/session/a",
            302,
            "../login?next=%2Fsession%2Fa",
        ),
        ("/apps/hermes/api/sessions", 401, ""),
        (
            "/apps/hermeshealth",
            302,
            "../login?next=%2Fapps%2Fhermeshealth",
        ),
    ] {
        let response = server.request(Method::GET, path).send().await.unwrap();
        let to = response
            .headers()
            .get("location")
            .map_or("", |to| to.to_str().unwrap());
        assert_eq!(
            (response.status().as_u16(), to),
            (status, location),
            "{path}"
        );
    }
}

#[tokio::test]
async fn tls_is_served_and_a_renewed_certificate_needs_no_restart() {
    let files = TempDir::new().unwrap();
    let folder = Folder::new(&files);
    let (first, path) = (folder.sh(NEW_CERTIFICATE), |name| {
        format!("{}/{name}", folder.path())
    });
    std::fs::write(
        path("cert.pem"),
        format!("\u{feff}{}", first.replace('\n', "\r\n")),
    )
    .unwrap();
    let settings = [
        ("TLS_CERT", &*path("cert.pem")),
        ("TLS_KEY", &path("key.pem")),
        ("PASSWORD", "secret"),
    ];
    let mut server = Server::without_agent(&settings).await;
    let url = format!("{}/api/auth/login", server.url);
    let sign_in_trusting = async |pem: &str| {
        let client = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([Certificate::from_pem(pem.as_bytes()).unwrap()]);
        client
            .build()
            .unwrap()
            .post(&url)
            .json(&json!({ "password": "secret" }))
            .send()
            .await
    };
    assert!(
        sign_in_trusting(&first).await.unwrap().headers()["set-cookie"]
            .to_str()
            .unwrap()
            .contains("; Secure")
    );
    let (status, answer) = Server::answer(http().get(url.replace("https", "http"))).await;
    assert!(
        status == 400 && text(&answer).contains("https://"),
        "{answer}"
    );

    let second = folder.sh(NEW_CERTIFICATE);
    assert!(sign_in_trusting(&second).await.is_ok() && sign_in_trusting(&first).await.is_err());
    folder.sh("echo half written > key.pem");
    assert!(sign_in_trusting(&second).await.is_ok());

    let port = server.url.rsplit(':').next().unwrap().to_owned();
    assert!(
        server
            .run_beside(&["healthcheck", "--port", &port], "")
            .await
            .0
    );
    server.kill().await;
    assert!(
        !server
            .run_beside(&["healthcheck", "--port", &port], "")
            .await
            .0
    );
    let (started, said) = server.run_beside(&["serve"], "").await;
    assert!(!started && said.contains("HERMES_WEBUI_TLS_KEY"), "{said}");
}

#[tokio::test]
async fn ipv6_is_served_alone_or_beside_ipv4() {
    let server = Server::without_agent(&[("HOST", "::1")]).await;
    assert!(server.url.starts_with("http://[::1]:"));
    assert_eq!(
        Caller::new(&[("origin", &server.url)])
            .post(&server, "/api/session/new", json!({}))
            .await
            .0,
        200
    );

    let both =
        Server::without_agent(&[("HOST", "[::]"), ("TRUSTED_AUTH_HEADER", "remote-user")]).await;
    for url in [both.url.clone(), both.url.replace("127.0.0.1", "[::1]")] {
        let request = http()
            .get(format!("{url}/api/sessions"))
            .header("remote-user", "owner");
        assert_eq!(Server::answer(request).await.0, 200, "{url}");
    }
}

#[tokio::test]
async fn each_request_is_logged_as_json_under_the_id_that_its_reply_has_and_without_secrets() {
    let server = Server::without_agent(&[
        ("LOG_FORMAT", "json"),
        ("LOG_LEVEL", "debug"),
        ("PASSWORD", "hunter2"),
    ])
    .await;
    let request = server
        .request(Method::POST, "/api/auth/login?code=hunter3")
        .bearer_auth("hunter4");
    let response = request
        .json(&json!({ "password": "hunter2" }))
        .send()
        .await
        .unwrap();
    let id = response.headers()["x-request-id"].to_str().unwrap();

    let log = server.process.log();
    let lines: Vec<Value> = log
        .lines()
        .filter(|line| !line.contains("is ready at"))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let line = lines.iter().find(|line| line["request_id"] == id).unwrap();
    assert_eq!(
        (text(&line["method"]), text(&line["path"]), &line["status"]),
        ("POST", "/api/auth/login", &json!(200))
    );
    assert!(
        lines
            .iter()
            .any(|line| line["message"] == "signed in" && line["span"]["request_id"] == id),
        "{log}"
    );
    assert!(!log.contains("hunter"), "{log}");
}
