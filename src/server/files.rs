//! The page's files, embedded in the binary.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../web/page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed!(
    "board.js" "dom.js" "engine.js" "enter.js" "game.js" "hints.js" "icon.svg" "index.html" "jobs.js" "json.js"
    "layout.css" "learn.js" "main.js" "manifest.json" "play.js" "puzzle.js" "saved.js" "solve.js" "theme.css" "walk.js"
);

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |routes, &(name, text)| {
        let file = get(([(header::CONTENT_TYPE, media_type(name))], text));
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
        _ => "application/json",
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_of_the_page_is_embedded() {
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page")).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            assert!(name.starts_with('.') || super::FILES.iter().any(|file| file.0 == name), "{name} is not in FILES");
        }
    }
}
