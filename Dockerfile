ARG RUST_IMAGE=docker.io/library/rust:1.95-slim-trixie
ARG BASE_IMAGE=docker.io/library/debian:trixie-slim

FROM ${RUST_IMAGE} AS build
WORKDIR /source
COPY . .
# Cargo goes by file times, so without the touch it could take an older checkout for the cached one.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    touch src/main.rs \
    && cargo build --release --locked \
    && cp target/release/hermes-webui /hermes-webui

FROM ${BASE_IMAGE}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git openssh-client tini \
    && rm -rf /var/lib/apt/lists/*

# The agent's own ids, so that each side can change the other's files. They are fixed at build time
# because ssh refuses to run as a user that /etc/passwd lacks.
ARG HERMES_UID=10000
ARG HERMES_GID=10000
RUN groupadd --non-unique --gid "$HERMES_GID" hermes \
    && useradd --non-unique --no-log-init --uid "$HERMES_UID" --gid hermes --home-dir /data --shell /bin/bash hermes \
    && install --directory --owner hermes --group hermes /data /workspace /opt/data

COPY --from=build /hermes-webui /usr/local/bin/hermes-webui

USER ${HERMES_UID}:${HERMES_GID}
WORKDIR /data
ENV HOME=/data \
    LANG=C.UTF-8 \
    HERMES_WEBUI_HOST=0.0.0.0 \
    HERMES_WEBUI_STATE_DIR=/data/state \
    HERMES_WEBUI_DEFAULT_WORKSPACE=/workspace
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=15s --timeout=10s --start-period=15s CMD ["hermes-webui", "healthcheck"]
# tini reaps what git and the terminal leave behind.
ENTRYPOINT ["tini", "--", "hermes-webui"]
CMD ["serve"]
