//! The routes that put the engine to work, each within its bounds.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use cagewise::Cancel;
use serde_json::json;
use tokio::sync::Semaphore;

#[derive(Clone, Copy)]
struct Job {
    /// What a request must be.
    wanted: &'static str,
    /// As much as the library itself accepts.
    most_mebibytes: usize,
    /// Each request has a thread, so a long one holds up no other. One more than this is turned away, never queued.
    most_at_once: usize,
}

const CALL: Job = Job { wanted: "UTF-8 text", most_mebibytes: 4, most_at_once: 32 };
/// Few at once, since a photo takes hundreds of megabytes.
const PICTURE: Job = Job { wanted: "a picture", most_mebibytes: 50, most_at_once: 2 };

/// `patience` is the time that a client has for a request's body.
pub fn routes(patience: Duration) -> Router {
    Router::new()
        .route("/call", CALL.route(patience, |request: String, cancel| cagewise::call_until(&request, cancel)))
        .route("/picture", PICTURE.route(patience, |file: Bytes, _| read_picture(&file)))
}

#[cfg(feature = "pictures")]
fn read_picture(file: &[u8]) -> String {
    const { assert!(PICTURE.most_mebibytes << 20 == cagewise::picture::MAX_BYTES) };
    cagewise::call_on_picture(file)
}

#[cfg(not(feature = "pictures"))]
fn read_picture(_: &[u8]) -> String {
    error("this cagewise cannot read pictures: install it with the Cargo feature “pictures”")
}

impl Job {
    fn route<Body>(self, patience: Duration, work: fn(Body, Cancel) -> String) -> MethodRouter
    where
        Body: FromRequest<()> + Send + 'static,
        Body::Rejection: Send,
    {
        let running = Arc::new(Semaphore::new(self.most_at_once));
        post(move |request| self.answer(request, patience, running, work))
            .layer(DefaultBodyLimit::max(self.most_mebibytes << 20))
    }

    async fn answer<Body: FromRequest<()> + Send + 'static>(
        self,
        request: Request,
        patience: Duration,
        running: Arc<Semaphore>,
        work: fn(Body, Cancel) -> String,
    ) -> Response {
        let body = match tokio::time::timeout(patience, Body::from_request(request, &())).await {
            Ok(Ok(body)) => body,
            Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive in time"),
            Ok(Err(bad)) => {
                let message = format!("a request is {} of at most {} MiB", self.wanted, self.most_mebibytes);
                return refusal(bad.into_response().status(), &message);
            }
        };
        let Ok(permit) = running.try_acquire_owned() else {
            return refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy with other puzzles: try again soon");
        };
        // This future is dropped when the client hangs up, and a call's work ends with it.
        let waiting = CancelOnDrop(Cancel::new());
        let cancel = waiting.0.clone();
        let work = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work(body, cancel)
        });
        match work.await {
            Ok(answer) => as_json(StatusCode::OK, answer),
            Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed on this request"),
        }
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub fn refusal(status: StatusCode, message: &str) -> Response {
    as_json(status, error(message))
}

fn error(message: &str) -> String {
    json!({"error": {"message": message}}).to_string()
}

fn as_json(status: StatusCode, body: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}
