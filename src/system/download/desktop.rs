//! Downloads with ureq, each on a thread of its own.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};
use url::{Host, Url};

use super::DownloadError;
use crate::system::background::Task;

const MAX_REDIRECTS: usize = 5;

/// An http or https address in its standard form.
pub fn resolve(address: &str) -> Result<String, DownloadError> {
    parse(address).map(String::from)
}

/// The path in a `file:` address, which is what a browser shows for a page on the disk.
pub fn path_of_file_address(address: &str) -> Option<PathBuf> {
    Url::parse(address).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

fn parse(address: &str) -> Result<Url, DownloadError> {
    let url = Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or(DownloadError::BadAddress)
}

pub struct Transfer {
    agent: Agent,
    received: Arc<AtomicU64>,
    task: Option<Task<Result<Vec<u8>, DownloadError>>>,
}

impl Transfer {
    pub fn start(address: &str, max_bytes: u64) -> Self {
        let (agent, received) = (agent(), Arc::new(AtomicU64::new(0)));
        let task = Task::start({
            let (agent, received, url) = (agent.clone(), received.clone(), parse(address));
            move || read(request(&agent, url?)?, max_bytes, &received)
        });
        Self { agent, received, task: Some(task) }
    }

    pub fn received(&self) -> u64 {
        self.received.load(Ordering::Relaxed)
    }

    pub fn poll(&mut self) -> Option<Result<Vec<u8>, DownloadError>> {
        let result = self.task.take_if(|task| task.is_finished())?.wait();
        Some(result.unwrap_or(Err(DownloadError::Unreachable(String::new()))))
    }
}

impl Drop for Transfer {
    /// Closing the sockets ends the thread, even while it waits for a reply.
    fn drop(&mut self) {
        self.agent.clone().shutdown();
    }
}

fn agent() -> Agent {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but it is easy to cross-compile")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(provider));
    Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("rebote/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .max_redirects(0)
        .build()
        .new_agent()
}

/// Redirects are followed here, since ureq would follow one from https to http.
fn request(agent: &Agent, mut url: Url) -> Result<Body, DownloadError> {
    for _ in 0..=MAX_REDIRECTS {
        let mut request = agent.get(url.as_str());
        // A proxy would take such an address to mean its own machine.
        if is_this_machine(&url) {
            request = request.config().proxy(None).build();
        }
        let reply = request.call().map_err(from_ureq)?;
        let location = reply.headers().get("location").map(|value| String::from_utf8_lossy(value.as_bytes()));
        match (reply.status().as_u16(), location) {
            (200 | 203, _) => return Ok(reply.into_body()),
            (301..=303 | 307 | 308, Some(location)) => url = redirected(&url, &location)?,
            (status, _) => return Err(DownloadError::Status(status)),
        }
    }
    Err(DownloadError::TooManyRedirects)
}

fn is_this_machine(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    })
}

fn redirected(from: &Url, location: &str) -> Result<Url, DownloadError> {
    let to = from.join(location).ok().filter(|to| to.scheme() == "https" || to.scheme() == from.scheme());
    to.ok_or(DownloadError::UnsafeRedirect)
}

fn read(body: Body, max_bytes: u64, received: &AtomicU64) -> Result<Vec<u8>, DownloadError> {
    if body.content_length().is_some_and(|length| length > max_bytes) {
        return Err(DownloadError::TooLarge);
    }
    let (mut reader, mut bytes, mut buffer) = (body.into_reader(), Vec::new(), vec![0; 64 << 10]);
    loop {
        match reader.read(&mut buffer) {
            Ok(0) => return Ok(bytes),
            Ok(length) if (bytes.len() + length) as u64 > max_bytes => return Err(DownloadError::TooLarge),
            Ok(length) => bytes.extend_from_slice(&buffer[..length]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) => return Err(DownloadError::Cut),
        }
        received.store(bytes.len() as u64, Ordering::Relaxed);
    }
}

fn from_ureq(error: ureq::Error) -> DownloadError {
    match error {
        ureq::Error::Rustls(error) => DownloadError::Untrusted(error.to_string()),
        ureq::Error::Io(error) if error.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
            DownloadError::Untrusted(error.to_string())
        }
        ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => DownloadError::Cut,
        ureq::Error::Io(error) => DownloadError::Unreachable(error.to_string()),
        // These quote the address, which may have a password in it.
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => DownloadError::BadAddress,
        other => DownloadError::Unreachable(other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_transfer_closes_its_connection() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let transfer = Transfer::start(&format!("http://{}/", listener.local_addr().unwrap()), 9);
        let (mut stream, _) = listener.accept().unwrap();
        // The limit only stops a hung test.
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        stream.read_exact(&mut [0]).unwrap();
        drop(transfer);
        stream.read_to_end(&mut Vec::new()).unwrap();
    }

    #[test]
    fn a_redirect_never_leaves_https_or_takes_a_password_to_another_host() {
        let follow = |from, to| redirected(&parse(from).unwrap(), to).map(String::from).ok();
        assert_eq!(follow("http://example.org/", "https://example.org/").unwrap(), "https://example.org/");
        assert_eq!(follow("https://a:b@example.org/c/d", "e").unwrap(), "https://a:b@example.org/c/e");
        assert_eq!(
            follow("https://a:b@example.org/", "//www.example.org/").unwrap(),
            "https://www.example.org/"
        );
        assert_eq!(follow("https://example.org/", "http://example.org/"), None);
        assert_eq!(follow("http://example.org/", "file:///pack.zip"), None);
    }
}
