//! The page's files, embedded in the binary.

use axum::Router;
use axum::http::header;
use axum::routing::get;
use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    PAGE.files().fold(Router::new(), |routes, file| {
        let name = file.path().to_string_lossy();
        let file = get(([(header::CONTENT_TYPE, media_type(&name))], file.contents()));
        let routes = if name == "index.html" { routes.route("/", file.clone()) } else { routes };
        routes.route(&format!("/{name}"), file)
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/json",
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_of_the_page_is_embedded() {
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page")).unwrap() {
            let name = file.unwrap().file_name();
            assert!(super::PAGE.contains(&name), "Cargo does not notice a new file: touch {} for {name:?}", file!());
        }
    }
}
