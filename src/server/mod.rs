//! `cagewise serve`: the page and the JSON call, for this machine alone.

mod calls;
mod files;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use axum::http::StatusCode;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

use self::calls::refusal;

/// As deep as a main thread's.
const STACK_BYTES: usize = 8 << 20;
/// The time that a client has for a request's head, and again for its body. An idle connection is closed after it too.
const PATIENCE: Duration = Duration::from_secs(10);
/// The pause after a connection cannot be accepted, as when there are too many.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Takes the port on the loopback address. Port 0 is any that is free.
pub fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves until the process is stopped.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    serve_with(listener, PATIENCE)
}

fn serve_with(listener: TcpListener, patience: Duration) -> io::Result<()> {
    let routes = Router::new()
        .merge(calls::routes(patience))
        .merge(files::routes())
        .fallback(async || refusal(StatusCode::NOT_FOUND, "there is no such page"))
        .layer(middleware::from_fn(guard::guard));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build()?;
    // `axum::serve` has no timeouts.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    tokio::spawn(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone())));
                }
                Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
            }
        }
    })
}

#[test]
fn a_client_that_falls_silent_is_cut_off() {
    use std::io::{Read, Write};

    let listener = listen(0).unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(|| serve_with(listener, Duration::from_millis(500)));
    let answer_to = |start: &str| {
        let (mut stream, mut answer) = (std::net::TcpStream::connect(address).unwrap(), String::new());
        stream.write_all(start.as_bytes()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert_eq!(answer_to("POST /call HT"), "");
    assert!(answer_to("POST /call HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{").contains(" 408 "));
}
