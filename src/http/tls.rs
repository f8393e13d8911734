//! Built-in HTTPS. A renewed certificate is picked up at the next connection.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::server::TlsStream;

use crate::config::{TlsFiles, read_text};
use crate::model::locked;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);
const TLS_HANDSHAKE_BYTE: u8 = 0x16;
const NOT_HTTPS: &[u8] =
    b"HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n\
    This port speaks HTTPS. Start the address with https://.\n";

/// When each file last changed, in its content, owner or mode.
type Stamps = [Option<(i64, i64)>; 2];

pub struct Tls {
    files: TlsFiles,
    loaded: Mutex<(Stamps, TlsAcceptor)>,
}

impl Tls {
    pub fn load(files: TlsFiles) -> Result<Self> {
        Ok(Self {
            loaded: Mutex::new((stamps(&files), acceptor(&files)?)),
            files,
        })
    }

    pub async fn accept(&self, mut stream: TcpStream) -> Option<TlsStream<TcpStream>> {
        let handshake = async {
            let mut first = [0];
            if stream.peek(&mut first).await.ok()? > 0 && first[0] != TLS_HANDSHAKE_BYTE {
                // Closing with the request unread would reset the connection before the answer shows.
                let _ = stream.read(&mut vec![0; 16 << 10]).await;
                let _ = stream.write_all(NOT_HTTPS).await;
                return None;
            }
            self.current().accept(stream).await.ok()
        };
        tokio::time::timeout(HANDSHAKE_TIMEOUT, handshake)
            .await
            .ok()?
    }

    fn current(&self) -> TlsAcceptor {
        let (mut loaded, stamps) = (locked(&self.loaded), stamps(&self.files));
        if std::mem::replace(&mut loaded.0, stamps) != stamps {
            match acceptor(&self.files) {
                Ok(renewed) => loaded.1 = renewed,
                Err(error) => tracing::warn!("keeping the old certificate: {error:#}"),
            }
        }
        loaded.1.clone()
    }
}

fn stamps(files: &TlsFiles) -> Stamps {
    [&files.certificate, &files.key].map(|path| {
        path.metadata()
            .ok()
            .map(|file| (file.ctime(), file.ctime_nsec()))
    })
}

fn acceptor(files: &TlsFiles) -> Result<TlsAcceptor> {
    let chain = read(&files.certificate, "HERMES_WEBUI_TLS_CERT", |pem| {
        let chain = CertificateDer::pem_slice_iter(pem).collect::<Result<Vec<_>, _>>()?;
        ensure!(!chain.is_empty(), "it holds no PEM certificate");
        Ok(chain)
    })?;
    let key = read(&files.key, "HERMES_WEBUI_TLS_KEY", |pem| {
        PrivateKeyDer::from_pem_slice(pem)
            .ok()
            .context("it holds no PEM private key without a passphrase")
    })?;
    let mut config = ServerConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()))
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, key)
        .context(
            "HERMES_WEBUI_TLS_KEY does not go with the first certificate in HERMES_WEBUI_TLS_CERT",
        )?;
    config.alpn_protocols = vec![b"http/1.1".to_vec()];
    Ok(Arc::new(config).into())
}

fn read<T>(path: &Path, setting: &str, parse: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
    let parsed = read_text(path)
        .map_err(Into::into)
        .and_then(|text| parse(text.as_bytes()));
    parsed.with_context(|| format!("{setting}: cannot use {}", path.display()))
}
