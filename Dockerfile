FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
# PostgreSQL's certificate is checked against the system's authorities.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
RUN useradd --system --uid 10001 crosscap && install -d -o crosscap -m 700 /data
COPY --from=build /source/target/release/crosscap /usr/local/bin/crosscap
USER crosscap
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/games.db
VOLUME /data
ENTRYPOINT ["crosscap"]
CMD ["serve"]
