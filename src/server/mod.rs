//! `cagewise serve`: the page and the JSON call, for this machine alone.

mod files;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Router, middleware};
use cagewise::Cancel;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tokio::sync::Semaphore;

/// As much as the call itself accepts.
const MOST_BYTES: usize = 4 << 20;
/// Each call has a thread, so a long one holds up no other. One more than this is turned away, never queued.
const MOST_CALLS: usize = 32;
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
        .route("/call", post(call).layer(DefaultBodyLimit::max(MOST_BYTES)))
        .merge(files::routes())
        .fallback(async || refusal(StatusCode::NOT_FOUND, "there is no such page"))
        .layer(middleware::from_fn(guard::guard))
        .with_state((Arc::new(Semaphore::new(MOST_CALLS)), patience));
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

async fn call(State((calls, patience)): State<(Arc<Semaphore>, Duration)>, request: Request) -> Response {
    let request = match tokio::time::timeout(patience, String::from_request(request, &())).await {
        Ok(Ok(request)) => request,
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive in time"),
        Ok(Err(bad)) => {
            return refusal(bad.status(), &format!("a request is UTF-8 text of at most {} MiB", MOST_BYTES >> 20));
        }
    };
    let Ok(permit) = calls.try_acquire_owned() else {
        return refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy with other puzzles: try again soon");
    };
    // This future is dropped when the client hangs up, and the work ends with it.
    let waiting = CancelOnDrop(Cancel::new());
    let cancel = waiting.0.clone();
    let work = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        cagewise::call_until(&request, cancel)
    });
    match work.await {
        Ok(answer) => as_json(StatusCode::OK, answer),
        Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed on this request"),
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn refusal(status: StatusCode, message: &str) -> Response {
    as_json(status, json!({"error": {"message": message}}).to_string())
}

fn as_json(status: StatusCode, body: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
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
