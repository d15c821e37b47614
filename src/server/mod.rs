//! `cagewise serve`: the page and the JSON call, for this machine alone.

mod files;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::extract::rejection::StringRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Router, middleware};
use cagewise::Cancel;
use serde_json::json;
use tokio::sync::Semaphore;

/// As much as the call itself accepts.
const MOST_BYTES: usize = 4 << 20;
/// Each call has a thread, so a long one holds up no other. One more than this is turned away, never queued.
const MOST_CALLS: usize = 32;
/// As deep as a main thread's.
const STACK_BYTES: usize = 8 << 20;

/// Takes the port on the loopback address. Port 0 is any that is free.
pub fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves until the process is stopped.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    let routes = Router::new()
        .route("/call", post(call).layer(DefaultBodyLimit::max(MOST_BYTES)))
        .merge(files::routes())
        .fallback(async || refusal(StatusCode::NOT_FOUND, "there is no such page"))
        .layer(middleware::from_fn(guard::guard))
        .with_state(Arc::new(Semaphore::new(MOST_CALLS)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

async fn call(State(calls): State<Arc<Semaphore>>, request: Result<String, StringRejection>) -> Response {
    let request = match request {
        Ok(request) => request,
        Err(bad) => {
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
