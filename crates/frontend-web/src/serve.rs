//! From an HTTP request to the guard, and then to a file or the router.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use reliquary_frontend_api::{self as api, Router};

use crate::assets;
use crate::guard::Guard;

/// Art is shown only through `<img>` and `blob:` URLs, where no script runs.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) fn application(router: Arc<Router>, guard: Guard) -> axum::Router {
    axum::Router::new().fallback(answer).with_state((router, Arc::new(guard)))
}

async fn answer(State((router, guard)): State<(Arc<Router>, Arc<Guard>)>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let response = match guard.admit(&head.headers, head.uri.path()) {
        Err(reason) => json(api::Response::error(403, reason)),
        Ok(path) => match assets::find(path).filter(|_| matches!(head.method, Method::GET | Method::HEAD)) {
            Some((media_type, bytes)) => ([(header::CONTENT_TYPE, media_type)], bytes).into_response(),
            None => json(route(router, head.method, path.to_owned(), body).await),
        },
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response).into_response()
}

async fn route(router: Arc<Router>, method: Method, path: String, body: Body) -> api::Response {
    let limit = Router::body_limit(&path);
    let Ok(body) = to_bytes(body, limit).await else { return api::Response::too_large(limit) };
    tracing::debug!(%method, path, "request");
    tokio::task::spawn_blocking(move || router.handle(method.as_str(), &path, &body)).await.unwrap_or_else(
        |_| api::Response::error(500, "The game failed on that request. The last save stands."),
    )
}

fn json(response: api::Response) -> Response {
    let status = StatusCode::from_u16(response.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, [(header::CONTENT_TYPE, "application/json")], response.body).into_response()
}
