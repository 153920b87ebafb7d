//! Keeps other sites from reading the page, and the page from reaching other sites.

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const OWN_NAMES: [&str; 2] = ["127.0.0.1", "localhost"];
const HTTP_PORT: &str = "80";

const HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Listening on loopback is not enough: any site can make its own name lead to 127.0.0.1.
pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    if host.is_some_and(|host| is_own(host, port)) {
        (HEADERS, next.run(request).await).into_response()
    } else {
        let refusal = format!("This game answers only at http://127.0.0.1:{port}/\n");
        (StatusCode::FORBIDDEN, HEADERS, refusal).into_response()
    }
}

fn is_own(host: &str, port: u16) -> bool {
    let (name, given_port) = host.rsplit_once(':').unwrap_or((host, HTTP_PORT));
    OWN_NAMES.iter().any(|own| name.eq_ignore_ascii_case(own)) && given_port == port.to_string()
}
