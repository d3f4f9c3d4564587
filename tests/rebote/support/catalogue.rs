//! Small catalogues, and a server on loopback that can misbehave as real hosts do.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rebote::pack::zip_up;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub const INDEX: &str = "catalogue.json";

/// A pack's zip. Its name is its id with a capital, and `more` is added to its manifest, like `depends.stars = '1'`.
pub fn pack_zip(id: &str, version: &str, more: &str, files: &[(&str, &[u8])]) -> Vec<u8> {
    let manifest = manifest(id, version, more);
    zip_up([("pack.toml", manifest.as_bytes())].into_iter().chain(files.iter().copied())).unwrap()
}

fn manifest(id: &str, version: &str, more: &str) -> String {
    let name = id[..1].to_uppercase() + &id[1..];
    let api = if more.contains("api =") { "" } else { "api = 1\n" };
    format!("id = '{id}'\nname = '{name}'\nversion = '{version}'\n{api}{more}\n")
}

/// Where [`Site`] puts a pack's zip.
pub fn zip_path(id: &str, version: &str) -> String {
    format!("packs/{id}-{version}.zip")
}

/// A catalogue's files. A test may edit either field, so that they disagree.
#[derive(Clone, Default)]
pub struct Site {
    pub listings: Vec<Value>,
    pub zips: BTreeMap<String, Vec<u8>>,
}

impl Site {
    /// Each pack is an id, a version and more lines for its manifest.
    pub fn of(packs: &[(&str, &str, &str)]) -> Self {
        packs.iter().fold(Self::default(), |site, (id, version, more)| site.with(id, version, more, &[]))
    }

    pub fn with(mut self, id: &str, version: &str, more: &str, files: &[(&str, &[u8])]) -> Self {
        let (zip, file) = (pack_zip(id, version, more, files), zip_path(id, version));
        let mut listing: Value = toml::from_str(&manifest(id, version, more)).unwrap();
        listing["sha256"] =
            Sha256::digest(&zip).iter().map(|byte| format!("{byte:02x}")).collect::<String>().into();
        (listing["file"], listing["size"]) = (file.clone().into(), zip.len().into());
        self.listings.push(listing);
        self.zips.insert(file, zip);
        self
    }

    pub fn index(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&json!({ "format": 1, "name": "Night sky", "packs": self.listings }))
            .unwrap()
    }

    fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.zips.clone().into_iter().chain([(INDEX.to_owned(), self.index())])
    }

    pub fn write_to(&self, folder: &Path) {
        fs::create_dir_all(folder.join("packs")).unwrap();
        self.files().for_each(|(path, bytes)| fs::write(folder.join(path), bytes).unwrap());
    }
}

/// The name and the bytes of every file under a folder, to show that nothing in it has changed.
pub fn snapshot(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path.display().to_string(), bytes)]),
        Err(_) => snapshot(&path),
    });
    files.collect()
}

/// How the server answers a request for one path.
#[derive(Clone)]
pub enum Reply {
    Body(Vec<u8>),
    Status(u16),
    Redirect(String),
    /// The whole file, in ten parts with a pause before each.
    Slow(Vec<u8>),
    /// Half of the file, and then the connection is closed.
    Cut(Vec<u8>),
    /// Half of the file, and then nothing until the client hangs up.
    Stalled(Vec<u8>),
    /// Nothing at all until the client hangs up.
    Silent,
    /// A byte now and then, for ever.
    Trickle,
    /// Bytes for ever, with no length given.
    Endless,
    /// A header that gives this length, and then nothing until the client hangs up.
    Claims(u64),
}

#[derive(Default)]
struct State {
    replies: BTreeMap<String, Reply>,
    /// The path and the headers of each request.
    requests: Vec<(String, String)>,
    open_connections: usize,
    is_stopped: bool,
}

/// Serves a site at the root of a port of its own, until it is dropped. Paths have no leading slash.
pub struct Server {
    socket: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start(site: &Site) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { socket: listener.local_addr().unwrap(), state: Arc::default() };
        server.publish(site);
        let state = server.state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !state.lock().unwrap().is_stopped) {
                let state = state.clone();
                std::thread::spawn(move || {
                    state.lock().unwrap().open_connections += 1;
                    // A client may hang up at any time.
                    let _ = answer(stream, &state);
                    state.lock().unwrap().open_connections -= 1;
                });
            }
        });
        server
    }

    /// Like `http://127.0.0.1:4000/`.
    pub fn address(&self) -> String {
        format!("http://{}/", self.socket)
    }

    /// Serves this site in place of all that was there.
    pub fn publish(&self, site: &Site) {
        self.state.lock().unwrap().replies =
            site.files().map(|(path, bytes)| (path, Reply::Body(bytes))).collect();
    }

    pub fn reply(&self, path: &str, reply: Reply) {
        self.state.lock().unwrap().replies.insert(path.to_owned(), reply);
    }

    /// The paths that have been asked for, in order.
    pub fn requests(&self) -> Vec<String> {
        self.state.lock().unwrap().requests.iter().map(|(path, _)| path.clone()).collect()
    }

    /// The headers of all the requests.
    pub fn headers(&self) -> String {
        self.state.lock().unwrap().requests.iter().map(|(_, headers)| headers.as_str()).collect()
    }

    pub fn open_connections(&self) -> usize {
        self.state.lock().unwrap().open_connections
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.state.lock().unwrap().is_stopped = true;
        // The listener notices only when it has a connection to accept.
        let _ = TcpStream::connect(self.socket);
    }
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let headers: String = lines.map(|line| line + "\n").collect();
    let path = headers.split(' ').nth(1).unwrap_or_default().trim_start_matches('/').replace("%2B", "+");
    let reply = state.lock().unwrap().replies.get(&path).cloned().unwrap_or(Reply::Status(404));
    state.lock().unwrap().requests.push((path, headers));

    let length = |bytes: u64| format!("Content-Length: {bytes}\r\n");
    let (status, header) = match &reply {
        Reply::Silent => return stream.read(&mut [0]).map(drop),
        Reply::Status(status) => (*status, length(0)),
        Reply::Redirect(to) => (302, format!("Location: {to}\r\n{}", length(0))),
        Reply::Body(bytes) | Reply::Slow(bytes) | Reply::Cut(bytes) | Reply::Stalled(bytes) => {
            (200, length(bytes.len() as u64))
        }
        Reply::Claims(bytes) => (200, length(*bytes)),
        Reply::Trickle | Reply::Endless => (200, String::new()),
    };
    stream.write_all(format!("HTTP/1.1 {status} Reply\r\nConnection: close\r\n{header}\r\n").as_bytes())?;
    let mut after_pause = |bytes: &[u8]| {
        std::thread::sleep(Duration::from_millis(50));
        stream.write_all(bytes)
    };
    match &reply {
        Reply::Slow(bytes) => bytes.chunks(bytes.len().div_ceil(10)).try_for_each(after_pause)?,
        Reply::Trickle => std::iter::repeat(b" ").try_for_each(|byte| after_pause(byte))?,
        Reply::Endless => drop(io::copy(&mut io::repeat(b' '), &mut stream)?),
        Reply::Body(bytes) => stream.write_all(bytes)?,
        Reply::Cut(bytes) | Reply::Stalled(bytes) => stream.write_all(&bytes[..bytes.len() / 2])?,
        _ => {}
    }
    if matches!(reply, Reply::Stalled(_) | Reply::Claims(_)) {
        stream.read(&mut [0]).map(drop)?;
    }
    Ok(())
}
