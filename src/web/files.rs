//! The page's own files.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! files {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("page/", $path)))),*] };
}

pub fn routes() -> Router {
    let files = files![
        "index.html",
        "icon.svg",
        "style.css",
        "dom.js",
        "main.js",
        "message.js",
        "picker.js",
        "players.js",
        "server.js",
        "stage.js",
        "time.js",
        "board/board.js",
        "board/gestures.js",
        "board/inks.js",
        "board/paint.js",
        "board/plane.js",
        "board/rotation.js",
        "board/scene.js",
        "board/sphere.js",
        "board/strokes.js",
        "board/surface.js",
        "board/view.js",
    ];
    files
        .into_iter()
        .fold(Router::new(), |routes, (path, text)| {
            let kind = mime_guess::from_path(path).first_or_text_plain();
            let response = ([(CONTENT_TYPE, format!("{kind}; charset=utf-8"))], text);
            let route = format!("/{}", path.trim_end_matches("index.html"));
            routes.route(&route, get(response))
        })
}
