//! The page's own files.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, File, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

pub fn routes() -> Router {
    let files = PAGE.files().chain(PAGE.dirs().flat_map(Dir::files));
    files.fold(Router::new(), |routes, file: &'static File| {
        let path = file.path().to_string_lossy();
        let kind = mime_guess::from_path(&*path).first_or_text_plain();
        let response = (
            [(CONTENT_TYPE, format!("{kind}; charset=utf-8"))],
            file.contents(),
        );
        routes.route(
            &format!("/{}", path.trim_end_matches("index.html")),
            get(response),
        )
    })
}
